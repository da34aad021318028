// A solved skeleton kept for a time, and what lies between two of them.
import { blend } from '../../../rig/blending.js';
import { A, B, C, D, MATRIX_SIZE } from '../../../rig/bones.js';
import { copyPose, type Pose, type Rig } from '../../../rig/rig.js';
import type { Figure } from '../figure.js';

export class KeyPose {
  atMs = 0;
  readonly world: Float64Array;
  readonly pose: Pose;

  constructor(rig: Rig) {
    this.world = new Float64Array(rig.boneCount * MATRIX_SIZE);
    this.pose = rig.newPose();
  }

  take({ skeleton, pose }: Figure, atMs: number): void {
    this.atMs = atMs;
    this.world.set(skeleton.world);
    copyPose(pose, this.pose);
  }
}

function axisLength(matrices: Float64Array, x: number, y: number): number {
  const [across, up] = [matrices[x] ?? 0, matrices[y] ?? 0];
  return Math.sqrt(across * across + up * up);
}

/** Mixed number by number, a bone that turns would shrink on the way. */
function restoreLength(into: Float64Array, from: KeyPose, to: KeyPose, share: number, x: number, y: number): void {
  const wanted = axisLength(from.world, x, y) * (1 - share) + axisLength(to.world, x, y) * share;
  const length = axisLength(into, x, y);
  if (length === 0) return;
  into[x] = ((into[x] ?? 0) * wanted) / length;
  into[y] = ((into[y] ?? 0) * wanted) / length;
}

/** Stands a figure between two key poses, with no clip sampled and no constraint solved. */
export function interpolate(from: KeyPose, to: KeyPose, atMs: number, { rig, skeleton, pose }: Figure): void {
  const share = atMs >= to.atMs ? 1 : (atMs - from.atMs) / (to.atMs - from.atMs);
  const { world } = skeleton;
  for (let i = 0; i < world.length; i++) world[i] = (from.world[i] ?? 0) * (1 - share) + (to.world[i] ?? 0) * share;
  for (let at = 0; share > 0 && share < 1 && at < world.length; at += MATRIX_SIZE) {
    restoreLength(world, from, to, share, at + A, at + C);
    restoreLength(world, from, to, share, at + B, at + D);
  }
  copyPose(from.pose, pose);
  blend(rig, pose, to.pose, share);
}
