// What physics adds to a character that goes on animating: turns of its joints, which can stretch no limb.
import { mix } from '../../math/numbers.js';
import type { Skeleton } from '../../rig/skeleton.js';
import type { Point } from '../interfaces.js';

/** How far a body is from where the animation has it, in the rig's axes and relative to the body above it. */
export interface Deflection {
  readonly turn: number;
  /** Only a body with none above it can be pushed aside. */
  readonly shift: Point;
  readonly weight: number;
}

/** What a step publishes, parents first. */
export type FlinchPose = readonly {
  readonly bone: number;
  readonly before: Deflection;
  readonly after: Deflection;
}[];

export const AT_REST: Deflection = { turn: 0, shift: [0, 0], weight: 0 };

/** With `isWhole` the weights are left out, which gives the pose of the bodies themselves. */
export function deflect(skeleton: Skeleton, flinch: FlinchPose, share: number, isWhole = false): void {
  const { world } = skeleton;
  for (const { bone, before, after } of flinch) {
    const weight = isWhole ? 1 : mix(before.weight, after.weight, Math.min(1, share));
    const [x, y] = [mix(before.shift[0], after.shift[0], share), mix(before.shift[1], after.shift[1], share)];
    if (x !== 0 || y !== 0) {
      const [a = 1, b = 0, c = 0, d = 1, ownX = 0, ownY = 0] = world.subarray(bone * 6, bone * 6 + 6);
      skeleton.place(bone, a, b, c, d, ownX + weight * x, ownY + weight * y);
    }
    skeleton.turn(bone, weight * mix(before.turn, after.turn, share));
  }
}
