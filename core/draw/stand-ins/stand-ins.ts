import { LIMB_PLACES, unitOf } from '../../film/stand-in-layout.js';
import type { Box } from '../../project/catalogue.js';
import { invert, multiply, type Matrix } from '../../scene/matrix.js';
import type { Scene, SceneNode, StandInNode } from '../../scene/scene.js';
import type { DrawContext, Drawing } from '../context.js';
import { boxAround, cornersOf, movedTo, transformBox, visibleBox, within } from '../placing.js';
import { paintBackdrop } from './backdrop.js';
import { paintLoneFace } from './face.js';
import { paintFigure, type WornFace } from './figure.js';
import { inUnits } from './pose.js';
import { paintProp } from './prop.js';
import type { Setting } from './setting.js';

/** How far from a figure's face a 表情 may lie and still be worn. */
const WEARING_DISTANCE = 30;
/** How far a badge, hair or a raised hand can stick out from a stand-in's box or from one of its parts. */
const OVERHANG = 150;

/** Draws the stand-ins among some nodes. They are taken together because a face on a figure is drawn as one with it. */
export class StandIns {
  private readonly setting: Setting;
  private readonly backmost?: SceneNode;
  private readonly faceOf = new Map<StandInNode, WornFace>();
  private readonly worn = new Set<StandInNode>();

  /** `view` is left out for nodes that do not stand on the stage itself. */
  constructor(
    nodes: readonly SceneNode[],
    { atMs, size }: Scene,
    labels: boolean,
    private readonly view?: Matrix,
  ) {
    this.setting = { atMs, unit: unitOf(size), labels };
    this.backmost = nodes[0];
    const standIns = nodes.filter((node): node is StandInNode => node.type === 'stand-in' && node.opacity > 0);
    const faces = standIns.filter(({ look }) => look === 'face');
    if (faces.length === 0) return;
    for (const figure of standIns.filter(({ look }) => look === 'figure')) this.putFaceOn(figure, faces);
  }

  /** There is none for a face that a figure draws. */
  drawingOf(context: DrawContext, node: StandInNode): Drawing | undefined {
    if (this.worn.has(node)) return undefined;
    return {
      reach: node.look === 'scene' ? visibleBox(context) : this.reachOf(node),
      paint: (target) => within(target, movedTo([0, 0], this.setting.unit), () => this.paint(target, node)),
    };
  }

  private paint(context: DrawContext, node: StandInNode): void {
    if (node.look === 'figure') paintFigure(context, node, this.setting, this.faceOf.get(node));
    else if (node.look === 'face') paintLoneFace(context, node, this.setting);
    else if (node.look === 'prop') paintProp(context, node, this.setting);
    else {
      // Any other backdrop would hide what lies behind it if it went on without end.
      const view = node === this.backmost ? this.view : undefined;
      paintBackdrop(context, node, this.setting, view && invert(multiply(view, node.matrix)));
    }
  }

  private reachOf({ box, parts }: StandInNode): Box {
    const margin = OVERHANG * this.setting.unit;
    const around = boxAround([[0, 0]], margin);
    return boxAround([
      ...cornersOf(boxAround(cornersOf(box), margin)),
      ...parts.flatMap(({ matrix }) => cornersOf(transformBox(matrix, around))),
    ]);
  }

  private putFaceOn(figure: StandInNode, faces: readonly StandInNode[]): void {
    const { unit } = this.setting;
    const [x, y] = LIMB_PLACES.face;
    const part = figure.parts.find(({ limb }) => limb === 'face') ?? figure.parts.find(({ limb }) => limb === 'head');
    const toPlace = invert(multiply(figure.matrix, part?.matrix ?? movedTo([x * unit, y * unit])));
    for (const node of faces) {
      const matrix = inUnits(multiply(toPlace, node.matrix), unit);
      if (this.worn.has(node) || Math.hypot(matrix[4], matrix[5]) > WEARING_DISTANCE) continue;
      this.worn.add(node);
      this.faceOf.set(figure, { node, matrix });
    }
  }
}
