import { LIMB_PLACES, SIZES, unitOf } from '../../film/stand-in-layout.js';
import type { Box } from '../../project/catalogue.js';
import { boxAround, cornersOf } from '../../scene/bounds.js';
import { IDENTITY, invert, multiply, type Matrix } from '../../scene/matrix.js';
import type { Scene, SceneNode, StandInNode } from '../../scene/scene.js';
import { grown, NOWHERE } from '../area.js';
import type { DrawContext, Drawing } from '../context.js';
import { flashed } from '../flash.js';
import type { Layers } from '../layer.js';
import { movedTo, transformBox, visibleBox, within } from '../placing.js';
import { paintBackdrop, paintBackdropLabels } from './backdrop.js';
import { paintBadge } from './badges.js';
import { paintLoneFace } from './face.js';
import { paintFigure, type WornFace } from './figure.js';
import { inUnits } from './pose.js';
import { paintProp } from './prop.js';
import type { Setting } from './setting.js';

/** How far from a figure's face a 表情 may lie and still be worn. */
const WEARING_DISTANCE = 30;
/** How far a badge, hair or a raised hand can stick out from a stand-in's box or from one of its parts. */
const OVERHANG = 150;
const BADGE_HEIGHTS = { figure: 292, face: 84, prop: SIZES.prop[1] / 2 + 28 };

const backmostOf = ([first]: readonly SceneNode[]): SceneNode | undefined =>
  first?.type === 'group' ? backmostOf(first.content) : first;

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
    private readonly view?: Matrix,
  ) {
    this.setting = { atMs, unit: unitOf(size) };
    this.backmost = backmostOf(nodes);
    this.putFacesOn(nodes);
  }

  /** There is none for a face that a figure draws. */
  drawingOf(context: DrawContext, node: StandInNode, labels: boolean, layers: Layers): Drawing | undefined {
    if (this.worn.has(node)) return undefined;
    const reach = node.look === 'scene' ? visibleBox(context) : this.reachOf(node);
    const paint = (target: DrawContext): void =>
      within(target, movedTo([0, 0], this.setting.unit), () => this.paint(target, node));
    const body = flashed({ reach, paint }, node.flash, layers);
    return {
      reach,
      paint: (target: DrawContext): void => {
        within(target, IDENTITY, () => body.paint(target));
        if (labels) this.paintLabels(target, node);
      },
    };
  }

  /** What only a preview shows of it. */
  paintLabels(context: DrawContext, node: StandInNode): void {
    if (this.worn.has(node)) return;
    const { look, form, action } = node;
    within(context, movedTo([0, 0], this.setting.unit), () => {
      if (look === 'scene') paintBackdropLabels(context, node, this.setting, this.fromFrame(node));
      else paintBadge(context, [form, this.faceOf.get(node)?.node.form, action?.name], [0, -BADGE_HEIGHTS[look]]);
    });
  }

  private paint(context: DrawContext, node: StandInNode): void {
    if (node.look === 'figure') paintFigure(context, node, this.setting, this.faceOf.get(node));
    else if (node.look === 'face') paintLoneFace(context, node, this.setting);
    else if (node.look === 'prop') paintProp(context, node, this.setting);
    else paintBackdrop(context, node, this.setting, this.fromFrame(node));
  }

  /** Any but the backmost backdrop would hide what lies behind it if it went on without end. */
  private fromFrame(node: StandInNode): Matrix | undefined {
    return node === this.backmost && this.view ? invert(multiply(this.view, node.matrix)) : undefined;
  }

  /** A face in another group than its figure's gets other effects, and so is drawn by itself. */
  private putFacesOn(nodes: readonly SceneNode[]): void {
    for (const node of nodes) if (node.type === 'group') this.putFacesOn(node.content);
    const standIns = nodes.filter((node): node is StandInNode => node.type === 'stand-in' && node.opacity > 0);
    const faces = standIns.filter(({ look }) => look === 'face');
    if (faces.length === 0) return;
    for (const figure of standIns.filter(({ look }) => look === 'figure')) this.putFaceOn(figure, faces);
  }

  private reachOf({ box, parts }: StandInNode): Box {
    const margin = OVERHANG * this.setting.unit;
    const around = grown(NOWHERE, margin);
    return boxAround([
      ...cornersOf(grown(box, margin)),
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
