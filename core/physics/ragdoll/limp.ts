// The pose of a character that has collapsed, and its blend with the animation.
import { lengthOf } from '../../math/portable.js';
import type { Rig } from '../../rig/rig.js';
import type { Binding } from '../data.js';
import { frameFrom, frameIn, mix, mixFrames, type Bone, type Frame } from './frames.js';

/** How one bone follows the ragdoll. */
interface Grip {
  readonly bone: number;
  /** The bone in whose frame it is blended, so that limbs keep their lengths. -1 is the stage. */
  readonly anchor: number;
  /** The body that carries it, and where it lies in that. Without one it goes on animating on its anchor. */
  readonly held?: { readonly body: number; readonly rest: Bone };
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
}

export const weightOf = (progress: number): number => progress * progress * (3 - 2 * progress);

/**
 * A bone with no body is held as it stood at the hand-over, or a body lying on the floor would go on running with its
 * toes. One that hangs on no body at all, such as a foot under an IK target, goes with the nearest.
 */
export function gripsOf(
  rig: Rig,
  bindings: readonly Binding[],
  carriers: readonly { readonly binding: Binding; readonly frame: Frame }[],
  bones: readonly Bone[],
): Grip[] {
  const grips: Grip[] = [];
  const strays: Grip[] = [];
  const byBone = new Map<number, { grip: Grip; isStray: boolean }>();
  const animated = new Set(bindings.flatMap(({ bone, drive }) => (drive === 'animation' ? [bone] : [])));
  const holding = (body: number, bone: number): Grip['held'] => ({
    body,
    rest: { ...frameFrom(carriers[body]!.frame, bones[bone]!), form: bones[bone]!.form },
  });
  for (let bone = 0; bone < rig.boneCount; bone++) {
    const parent = rig.parents[bone]!;
    const above = byBone.get(parent);
    const own = carriers.findIndex(({ binding }) => binding.bone === bone);
    let [grip, isStray]: [Grip, boolean] = [{ bone, anchor: parent }, above?.isStray ?? false];
    if (own >= 0) [grip, isStray] = [{ bone, anchor: above?.grip.held ? parent : -1, held: holding(own, bone) }, false];
    else if (!animated.has(bone) && above?.grip.held) grip = { ...grip, held: holding(above.grip.held.body, bone) };
    else if (!above) {
      const isAbove = carriers.some(({ binding }) => bone < binding.bone && binding.bone < rig.ends[bone]!);
      const isAnimated = [...animated].some((top) => top <= bone && bone < rig.ends[top]!);
      if (isAbove || isAnimated || carriers.length === 0) continue;
      const { x, y } = bones[bone]!;
      const ways = carriers.map(({ frame }) => lengthOf(frame.x - x, frame.y - y));
      const nearest = ways.indexOf(Math.min(...ways));
      [grip, isStray] = [{ bone, anchor: carriers[nearest]!.binding.bone, held: holding(nearest, bone) }, true];
    }
    byBone.set(bone, { grip, isStray });
    (isStray ? strays : grips).push(grip);
  }
  return [...grips, ...strays];
}

/** The bones that the ragdoll moves, by their index, so far into its step. A share above 1 looks ahead. */
export function limpBones(limp: LimpPose, share: number, animated: readonly Bone[]): (Bone | undefined)[] {
  const weight = weightOf(Math.min(1, Math.max(0, mix(...limp.progress, share))));
  const bodies = limp.before.map((frame, i) => mixFrames(frame, limp.after[i]!, share));
  const simulated: Frame[] = [];
  const shown: (Bone | undefined)[] = animated.map(() => undefined);
  for (const { bone, anchor, held } of limp.grips) {
    const own = animated[bone]!;
    let inner: Frame = anchor < 0 ? own : frameFrom(animated[anchor]!, own);
    let { form } = own;
    if (held) {
      const frame = (simulated[bone] = frameIn(bodies[held.body]!, held.rest));
      const wanted = anchor < 0 ? frame : frameFrom(simulated[anchor]!, frame);
      // Hips that rose only as fast as the body turns upright would sweep the legs through the floor.
      const y = mix(inner.y, wanted.y, anchor < 0 && limp.rising ? weight * weight : weight);
      inner = { ...mixFrames(inner, wanted, weight), y };
      const part = (i: number): number => mix(own.form[i]!, held.rest.form[i]!, weight);
      form = [part(0), part(1), part(2), part(3)];
    }
    shown[bone] = { ...(anchor < 0 ? inner : frameIn(shown[anchor]!, inner)), form };
  }
  return shown;
}
