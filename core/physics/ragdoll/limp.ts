// The pose of a character that has collapsed, and its blend with the animation.
import { eased, mix } from '../../math/numbers.js';
import { clamp, lengthOf, shortRadians } from '../../math/portable.js';
import type { Binding } from '../data.js';
import { placeOf, type Doll } from './doll.js';
import { areaOf, frameFrom, frameIn, mixFrames, pointOn, type Bone, type Frame } from './frames.js';
import type { Table } from './table.js';

/** How one bone follows the ragdoll. */
interface Grip {
  readonly bone: number;
  /** The bone in whose frame it is blended, so that limbs keep their lengths. -1 is the stage. */
  readonly anchor: number;
  /** The body that carries it, and where it lies in that. Without one it goes on animating on its anchor. */
  readonly held?: { readonly body: number; readonly rest: Bone };
  /** On the bone of a body whose joint has limits: the body above it, and how far it turns from that either way. */
  readonly joint?: { readonly above: number; readonly reach: number };
}

/** What a step publishes. Bodies are in the order of the bindings that have one. */
export interface LimpPose {
  /** Anchors first. */
  readonly grips: readonly Grip[];
  readonly before: readonly Frame[];
  readonly after: readonly Frame[];
  /** How far the hand-over has come at both ends of the step, from 0 to 1. */
  readonly progress: readonly [before: number, after: number];
  /** Whether it is on its way back to the animation. */
  readonly rising: boolean;
  /** About how far the hips are turned from the animation's. It keeps a body that is upside down to one way round. */
  readonly roll: number;
  /** The limbs of which the lowest is kept on the ground while it gets up. */
  readonly grounded: readonly Binding[];
}

/**
 * A bone with no body is held as it stood at the hand-over, or a body lying on the floor would go on running with its
 * toes. One that hangs on no body at all, such as a foot under an IK target, goes with the nearest.
 */
export function gripsOf(table: Table, doll: Doll, bones: readonly Bone[]): Grip[] {
  const { parents, boneCount } = table.rig;
  const frames = doll.map((member) => placeOf(member, bones));
  const animated = table.rows.flatMap(({ binding }) => (binding.drive === 'animation' ? [binding.bone] : []));
  const grips = new Map<number, Grip>();
  const hold = (bone: number, anchor: number, body: number): void => {
    const { binding, parent: above, reach } = doll[body]!;
    const joint = binding.bone === bone && above >= 0 && reach !== undefined ? { above, reach } : undefined;
    const rest = { ...frameFrom(frames[body]!, bones[bone]!), form: bones[bone]!.form };
    grips.set(bone, { bone, anchor, held: { body, rest }, joint });
  };
  for (let bone = 0; bone < boneCount && doll.length > 0; bone++) {
    const [parent, own] = [parents[bone]!, doll.findIndex(({ binding }) => binding.bone === bone)];
    const above = grips.get(parent);
    if (own >= 0) hold(bone, doll[doll[own]!.parent]?.binding.bone ?? -1, own);
    else if (above?.held && !animated.includes(bone)) hold(bone, parent, above.held.body);
    else if (above) grips.set(bone, { bone, anchor: parent });
    else if (
      !doll.some(({ binding }) => table.holds(bone, binding.bone)) &&
      !animated.some((top) => table.holds(top, bone))
    ) {
      const ways = frames.map(({ x, y }) => lengthOf(x - bones[bone]!.x, y - bones[bone]!.y));
      const nearest = Math.max(0, ways.indexOf(Math.min(...ways)));
      hold(bone, doll[nearest]!.binding.bone, nearest);
    }
  }
  const depthOf = ({ anchor }: Grip): number => (anchor < 0 ? 0 : 1 + depthOf(grips.get(anchor)!));
  return [...grips.values()].sort((a, b) => depthOf(a) - depthOf(b));
}

/** The bones that the ragdoll moves, by their index, so far into its step. A share above 1 looks ahead. */
export function limpBones(limp: LimpPose, share: number, animated: readonly Bone[]): (Bone | undefined)[] {
  const weight = eased(Math.min(1, Math.max(0, mix(...limp.progress, share))));
  const bodies = limp.before.map((frame, i) => mixFrames(frame, limp.after[i]!, share));
  const simulated: Bone[] = [];
  const shown: (Bone | undefined)[] = animated.map(() => undefined);
  for (const { bone, anchor, held, joint } of limp.grips) {
    const own = animated[bone]!;
    let inner: Frame = anchor < 0 ? own : frameFrom(animated[anchor]!, own);
    let { form } = own;
    if (held) {
      const frame = (simulated[bone] = { ...frameIn(bodies[held.body]!, held.rest), form: held.rest.form });
      const wanted = anchor < 0 ? frame : frameFrom(simulated[anchor]!, frame);
      const roll = anchor < 0 ? limp.roll : 0;
      // A hard landing forces a joint past its limits for a step or two, which the picture leaves out.
      const bend = joint ? shortRadians(bodies[held.body]!.angle - bodies[joint.above]!.angle) : 0;
      const excess = joint ? bend - clamp(bend, -joint.reach, joint.reach) : 0;
      const angle = inner.angle + weight * (roll + shortRadians(wanted.angle - excess - inner.angle - roll));
      inner = { x: mix(inner.x, wanted.x, weight), y: mix(inner.y, wanted.y, weight), angle };
      const part = (i: number): number => mix(own.form[i]!, held.rest.form[i]!, weight);
      form = [part(0), part(1), part(2), part(3)];
    }
    shown[bone] = { ...(anchor < 0 ? inner : frameIn(shown[anchor]!, inner)), form };
  }
  if (limp.grounded.length === 0) return shown;
  const lowest = (bones: readonly (Bone | undefined)[]): number =>
    Math.max(...limp.grounded.map((binding) => bottomOf(binding, bones[binding.bone]!)));
  const drop = mix(lowest(animated), lowest(simulated), weight) - lowest(shown);
  return shown.map((bone) => bone && { ...bone, y: bone.y + drop });
}

function bottomOf({ from, to, radius }: Binding, bone: Bone): number {
  return Math.max(pointOn(bone, from)[1], pointOn(bone, to)[1]) + radius * Math.sqrt(Math.abs(areaOf(bone)));
}
