// Turns the world at one time into a Scene.
import type { ActorId } from '../film/film.js';
import { limbNamed } from '../film/stand-in-layout.js';
import { formatColour } from '../text/colour.js';
import type { ShapeForm } from '../vocabulary/kinds.js';
import { boxOf } from './bounds.js';
import { clockAt, insetTimeOf } from './clock.js';
import { invert, multiply, type Matrix } from './matrix.js';
import { lineageOf, placementOf } from './placement.js';
import { readNumber, readNumbers, readProperty, textOf, writtenValue } from './reading.js';
import type { PieceNode, Scene, SceneNode, StandInNode, StandInPart, TextNode } from './scene.js';
import { drawingOrder, familyOf } from './staging.js';
import { endOf, progressOf } from './track.js';
import { viewOf } from './view.js';
import type { Clock, World } from './world.js';

type Placed = Pick<SceneNode, 'actor' | 'name' | 'matrix' | 'opacity' | 'box'>;

export class Composer {
  private readonly parts = new Map<ActorId, ActorId[]>();
  /** The 碎片源 whose sources are being composed, so that a source attached to its own piece ends the descent. */
  private readonly following = new Set<ActorId>();

  constructor(
    private readonly world: World,
    private readonly insetScene: (inset: number, atMs: number) => Scene | undefined,
  ) {
    world.film.actors.forEach(({ part }, id) => {
      if (part) this.parts.set(part.root, [...(this.parts.get(part.root) ?? []), id]);
    });
  }

  scene(atMs: number): Scene {
    const { world } = this;
    const { subtitle } = world.setOf(world.stage);
    const order = drawingOrder(world, world.stage);
    const whole = order.filter((id) => !lineageOf(world, id).some((actor) => world.live(actor).inPieces));
    const nodes = whole.flatMap((id) => this.node(id, atMs) ?? []);
    const last = nodes.at(-1);
    const pinned = last?.actor === subtitle && last.type === 'text' ? last : undefined;
    const heard = order.filter(
      (id) => world.actor(id).standIn?.look === 'sound' && isAnnounced(clockAt(world, id, atMs)),
    );
    return {
      atMs,
      size: world.film.size,
      view: viewOf(world, world.stage, atMs),
      nodes: pinned ? nodes.slice(0, -1) : nodes,
      subtitle: pinned,
      sounds: heard.map((id) => ({ name: world.actor(id).name, form: world.live(id).form })),
    };
  }

  /** Some actors and what is attached to them, from back to front, whether or not they are on the stage. */
  group(ids: readonly ActorId[], atMs: number): SceneNode[] {
    const { world } = this;
    const members = new Set(
      ids.flatMap((id) =>
        [...familyOf(world, id)].filter((member) => member === id || world.live(member).stage !== undefined),
      ),
    );
    const stage = [...members].map((id) => world.live(id).stage).find((on) => on !== undefined);
    const order = stage === undefined ? [] : drawingOrder(world, stage).filter((id) => members.has(id));
    return [...new Set([...order, ...members])].flatMap((id) => this.node(id, atMs) ?? []);
  }

  private ownOpacity(id: ActorId, atMs: number): number {
    return writtenValue(this.world, id, '可见') ? readNumber(this.world, id, '透明度', atMs) : 0;
  }

  private node(id: ActorId, atMs: number): SceneNode | undefined {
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
    if (standIn)
      return standIn.look === 'sound' ? undefined : this.standIn(placed, standIn.look, standIn.template, atMs);
    switch (kind) {
      case '形状':
        if (readProperty(world, id, '渲染模式', atMs) !== 'visible') return undefined;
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
          scene: inset === undefined ? undefined : this.insetScene(inset, toMs(insetTimeOf(world, id, atMs))),
        };
      case '碎片':
        return this.piece(placed, atMs);
      default:
        return undefined;
    }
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
    const parts = (this.parts.get(placed.actor) ?? []).map((id): StandInPart => {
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
    };
  }

  private piece(placed: Placed, atMs: number): PieceNode | undefined {
    const { world } = this;
    const cutter = world.actor(placed.actor).piece?.cutter;
    const { piece } = world.live(placed.actor);
    const cut = cutter === undefined ? undefined : world.live(cutter).cut;
    if (cutter === undefined || !piece || !cut || this.following.has(cutter)) return undefined;
    let toPiece: Matrix = [1, 0, 0, 1, -piece.origin[0], -piece.origin[1]];
    let content = cut.snapshot;
    if (writtenValue(world, cutter, '贴图模式') === '持续跟随') {
      // The pieces follow how the source looks, not where it goes.
      toPiece = multiply(multiply(toPiece, cut.matrix), invert(placementOf(world, cut.sources[0], atMs).matrix));
      this.following.add(cutter);
      content = this.group(cut.sources, atMs);
      this.following.delete(cutter);
    }
    return {
      ...placed,
      type: 'piece',
      outline: piece.outline,
      content: content.map((node) => ({ ...node, matrix: multiply(toPiece, node.matrix) })),
    };
  }
}

/** A sound without a file has no end, so it is named only as it starts. */
const isAnnounced = ({ playing, elapsedMs }: Clock): boolean => playing && elapsedMs < 3000;

/** Sums of seconds fall a hair short of a whole millisecond, and what happens at that millisecond must have happened. */
const toMs = (seconds: number): number => Math.round(seconds * 1e9) / 1e6;
