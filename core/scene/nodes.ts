// The node of one actor, at one time.
import type { ActorId } from '../film/film.js';
import { limbNamed, lookOfKind, standInBox } from '../film/stand-in-layout.js';
import type { Box, Vector } from '../project/catalogue.js';
import { boxOfPatches } from '../rig/patches.js';
import { formatColour } from '../text/colour.js';
import type { ShapeForm } from '../vocabulary/kinds.js';
import { imageAt } from './art.js';
import { boxAround, boxOf, cornersOf, textBox } from './bounds.js';
import { flashOf } from './characters/acting.js';
import type { Drafting } from './characters/rate/drafting.js';
import { effectLayers } from './characters/responses.js';
import { insetMsOf } from './clock.js';
import { IDENTITY, invert, multiply, transformPoint, type Matrix } from './matrix.js';
import { particleLayers } from './particles/layers.js';
import { lineageOf, placementOf } from './placement.js';
import { readNumber, readNumbers, readProperty, textOf, writtenValue } from './reading.js';
import type { ArtLayer, PieceNode, Scene, SceneNode, StandInNode, StandInPart, TextNode } from './scene.js';
import { poseIn } from './stored.js';
import { endOf, progressOf } from './track.js';
import type { World } from './world.js';

type Placed = Pick<SceneNode, 'actor' | 'name' | 'matrix' | 'opacity' | 'box'>;

/** The pictures that a node can hold. */
export interface Contents {
  inset(inset: number, atMs: number): Scene | undefined;
  /** Some actors as they look now, for the 碎片源 that follows them. Undefined where that would never end. */
  followed(cutter: ActorId, sources: readonly ActorId[], atMs: number): SceneNode[] | undefined;
}

export const cornersOnStage = ({ box, matrix }: Placed): Vector[] =>
  cornersOf(box).map((corner) => transformPoint(matrix, corner));

/** A lone skin is the usual case in a crowd, and has the answer already. */
function boxAroundLayers(layers: readonly ArtLayer[]): Box {
  const [first] = layers;
  return layers.length === 1 && first?.matrix === IDENTITY ? first.box : boxAround(layers.flatMap(cornersOnStage));
}

export class Nodes {
  /** `captured` are being drawn for a mask or a cut, which they serve even while they are hidden from the picture. */
  constructor(
    private readonly world: World,
    private readonly contents: Contents,
    private readonly captured: readonly ActorId[] = [],
    private readonly drafting?: Drafting,
  ) {}

  /** The node of an actor's layers that lie together. An actor without art has itself as its one layer. */
  of(id: ActorId, layers: readonly ActorId[], atMs: number): SceneNode | undefined {
    const { world } = this;
    const { name, kind, standIn } = world.actor(id);
    const opacity = lineageOf(world, id).reduce((product, actor) => product * this.ownOpacity(actor, atMs), 1);
    if (opacity === 0) return undefined;
    const placed: Placed = {
      actor: id,
      name,
      matrix: placementOf(world, id, atMs).matrix,
      opacity,
      box: boxOf(world, id, atMs),
    };
    const { form, inset } = world.live(id);
    const look = standIn?.look ?? (world.formOf(id)?.broken ? lookOfKind(kind) : undefined);
    if (look === 'sound' || (look && !layers.includes(id))) return undefined;
    if (look)
      return this.standIn({ ...placed, box: standInBox(look, world.film.size) }, look, standIn?.template ?? name, atMs);
    switch (kind) {
      case '形状':
        if (readProperty(world, id, '渲染模式', atMs) !== 'visible' && !this.captured.includes(id)) return undefined;
        return {
          ...placed,
          type: 'shape',
          form: form as ShapeForm,
          colour: formatColour(readNumbers(world, id, '颜色', atMs)),
        };
      case '字幕':
        return this.text(placed, atMs);
      case '画中画':
        return {
          ...placed,
          type: 'inset',
          scene: inset === undefined ? undefined : this.contents.inset(inset, insetMsOf(world, id, atMs)),
        };
      case '碎片':
        return this.piece(placed, atMs);
      default: {
        const compose = (): ArtLayer[] => layers.flatMap((layer) => this.layer(placed, layer, atMs) ?? []);
        const drawn = this.drafting ? [...this.drafting.layersOf(placed, layers, compose)] : compose();
        if (layers.includes(id))
          drawn.push(
            ...effectLayers(world, id, placed.matrix, atMs),
            ...particleLayers(world, id, placed.matrix, atMs),
          );
        if (drawn.length === 0) return undefined;
        const box = boxAroundLayers(drawn);
        return {
          actor: id,
          name,
          matrix: placed.matrix,
          opacity,
          box,
          type: 'art',
          layers: drawn,
          flash: flashOf(world, id, atMs),
        };
      }
    }
  }

  private ownOpacity(id: ActorId, atMs: number): number {
    const { world } = this;
    const posedAway = world.actor(id).child !== undefined && poseIn(world, id, world.formOf(id)).visible === false;
    const visible = writtenValue(world, id, '可见') === true || this.captured.includes(id);
    return visible && !posedAway ? readNumber(world, id, '透明度', atMs) : 0;
  }

  private layer(root: Placed, id: ActorId, atMs: number): ArtLayer | undefined {
    const { world } = this;
    const lineage = lineageOf(world, id);
    const opacity = lineage
      .slice(0, lineage.indexOf(root.actor))
      .reduce((product, part) => product * this.ownOpacity(part, atMs), 1);
    if (opacity === 0) return undefined;
    const matrix = id === root.actor ? IDENTITY : multiply(invert(root.matrix), placementOf(world, id, atMs).matrix);
    const placed = { actor: id, name: world.actor(id).name, matrix, opacity };
    const lettering = world.childOf(id)?.text;
    if (lettering) {
      const { fontSize, colour, outlineWidth, outlineColour, width } = lettering;
      const { text, wholeText } = textOf(world, id, '文本', atMs);
      const box = textBox(wholeText, fontSize, outlineWidth, width);
      return text
        ? {
            ...placed,
            box,
            type: 'text',
            text,
            wholeText,
            fontSize,
            colour,
            outlineWidth,
            outlineColour,
            wrapWidth: width,
          }
        : undefined;
    }
    if (id === root.actor && world.assetOf(id)?.rigging?.rig.slots.length) {
      const patches = world.posing.patchesOf(id, atMs, (part) => this.ownOpacity(part, atMs));
      return patches.length > 0 ? { ...placed, box: boxOfPatches(patches), type: 'skin', patches } : undefined;
    }
    const { art } = id === root.actor ? (world.formOf(id) ?? {}) : poseIn(world, id, world.formOf(id));
    const image = art && imageAt(world, root.actor, art, atMs);
    return image && { ...placed, box: art.box, type: 'picture', image };
  }

  private text(placed: Placed, atMs: number): TextNode | undefined {
    const { world } = this;
    const { text, wholeText } = textOf(world, placed.actor, '内容', atMs);
    if (text === '') return undefined;
    return {
      ...placed,
      type: 'text',
      text,
      wholeText,
      fontSize: readNumber(world, placed.actor, '字体大小', atMs),
      colour: formatColour(readNumbers(world, placed.actor, '字体颜色', atMs)),
      outlineWidth: readNumber(world, placed.actor, '轮廓宽度', atMs),
      outlineColour: formatColour(readNumbers(world, placed.actor, '轮廓颜色', atMs)),
    };
  }

  private standIn(placed: Placed, look: StandInNode['look'], template: string, atMs: number): StandInNode {
    const { world } = this;
    const { form, speech, action } = world.live(placed.actor);
    const line = speech.find(({ endMs }) => atMs < endMs);
    const toOwn = invert(placed.matrix);
    const parts = world.partsOf(placed.actor).map((id): StandInPart => {
      const name = world.actor(id).part?.name ?? '';
      return {
        name,
        limb: look === 'figure' ? limbNamed(name) : undefined,
        matrix: multiply(toOwn, placementOf(world, id, atMs).matrix),
        opacity: this.ownOpacity(id, atMs),
        text: textOf(world, id, '文本', atMs).text,
      };
    });
    return {
      ...placed,
      type: 'stand-in',
      look,
      template,
      form,
      text: textOf(world, placed.actor, '文本', atMs).text,
      speakingMs: line && atMs - line.startMs,
      action: action && atMs < endOf(action) ? { name: action.name, progress: progressOf(action, atMs) } : undefined,
      parts,
      flash: flashOf(world, placed.actor, atMs),
    };
  }

  private piece(placed: Placed, atMs: number): PieceNode | undefined {
    const { world } = this;
    const cutter = world.actor(placed.actor).piece?.cutter;
    const { piece } = world.live(placed.actor);
    const cut = cutter === undefined ? undefined : world.live(cutter).cut;
    if (cutter === undefined || !piece || !cut) return undefined;
    let toPiece: Matrix = [1, 0, 0, 1, -piece.origin[0], -piece.origin[1]];
    let content: readonly SceneNode[] | undefined = cut.snapshot;
    if (writtenValue(world, cutter, '贴图模式') === '持续跟随') {
      // The pieces follow how the source looks, not where it goes.
      toPiece = multiply(multiply(toPiece, cut.matrix), invert(placementOf(world, cut.sources[0], atMs).matrix));
      content = this.contents.followed(cutter, cut.sources, atMs);
    }
    return (
      content && {
        ...placed,
        type: 'piece',
        outline: piece.outline,
        content: content.map((node) => ({ ...node, matrix: multiply(toPiece, node.matrix) })),
      }
    );
  }
}
