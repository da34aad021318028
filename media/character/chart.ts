import { calloutsOf, type Callout } from '../../core/panel/character/callouts.js';
import { cornersOfParts } from '../../core/panel/character/figure.js';
import { jointsAt, jointsOf, type Joint } from '../../core/panel/character/joints.js';
import type { Vector } from '../../core/project/catalogue.js';
import type { RigData } from '../../core/rig/data.js';
import { boxAround, cornersOf } from '../../core/scene/bounds.js';
import { transformPoint } from '../../core/scene/matrix.js';
import { palette } from '../timeline/palette.js';
import { labelOf, paintAxes, paintJoint, paintLabel, paintLeader, paintMeshes, paintOrigin } from './paint.js';
import type { Studio } from './studio.js';

const holds = ({ box }: Callout, [x, y]: Vector): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/** The bones, their names and the meshes over the picture, and what is at a point of them. */
export class Chart {
  private joints: readonly Joint[] = [];
  private callouts: readonly Callout[] = [];
  /** What the names were laid out for. They hold still while the clip plays, as moving text cannot be read. */
  private laidFor: readonly unknown[] = [];

  constructor(private readonly studio: Studio) {}

  /** The names that were drawn last. */
  get labelled(): string[] {
    return this.callouts.map(({ name }) => name);
  }

  namesAt(point: Vector): string[] {
    const callout = this.callouts.find((each) => holds(each, point));
    return callout ? [callout.name] : jointsAt(this.joints, point).map(({ child }) => child.name);
  }

  /** The context is in CSS pixels. */
  paint(context: CanvasRenderingContext2D, rig: RigData): void {
    const { lens, parts, overlays, selected, pointed } = this.studio;
    const [toScreen, room, shown, colours] = [lens.toScreen.value, lens.room.value, overlays.value, palette.value];
    const isMarked = (name: string): boolean => name === selected.value || name === pointed.value;
    Object.assign(context, { lineJoin: 'round', lineCap: 'round' });
    paintOrigin(context, toScreen, room, colours);
    if (shown.includes('meshes')) paintMeshes(context, parts.value, toScreen);
    this.joints = jointsOf(parts.value, rig, toScreen);
    this.layOut(context);
    const byName = new Map(this.joints.map((joint) => [joint.child.name, joint]));
    for (const callout of this.callouts) {
      const joint = byName.get(callout.name);
      if (joint) paintLeader(context, callout, joint.at, isMarked(callout.name), colours);
    }
    if (shown.includes('bones')) for (const joint of this.joints) paintJoint(context, joint, false);
    if (shown.includes('axes')) for (const joint of this.joints) paintAxes(context, joint);
    for (const joint of this.joints.filter(({ child }) => isMarked(child.name))) {
      paintJoint(context, joint, true);
      paintAxes(context, joint);
    }
    for (const callout of this.callouts)
      paintLabel(
        context,
        callout,
        labelOf(context, callout.name, room[0], colours)[0],
        isMarked(callout.name),
        colours,
      );
  }

  private layOut(context: CanvasRenderingContext2D): void {
    const { lens, extent, parts, overlays, selected, playback } = this.studio;
    const [toScreen, room, playing] = [lens.toScreen.value, lens.room.value, playback.playing.value];
    const wanted = [toScreen, extent.value, overlays.value, selected.value, playing || parts.value];
    if (wanted.every((each, i) => each === this.laidFor[i])) return;
    this.laidFor = wanted;
    const named = this.joints
      .filter(({ child }) => overlays.value.includes('names') || child.name === selected.value)
      .map(({ child: { name }, at, weight }) => ({
        name,
        at,
        width: labelOf(context, name, room[0], palette.value)[1],
        weight: name === selected.value ? Infinity : weight,
      }));
    const corners = playing && extent.value ? cornersOf(extent.value) : cornersOfParts(parts.value);
    const points = [...corners.map((corner) => transformPoint(toScreen, corner)), ...named.map(({ at }) => at)];
    this.callouts = calloutsOf(named, boxAround(points), room);
  }
}
