// Lays what a finished step published over a character's animated skeleton.
import type { ActorId } from '../../film/film.js';
import { deflect } from '../../physics/ragdoll/flinch.js';
import { bonesOn, matrixFor } from '../../physics/ragdoll/frames.js';
import { limpBones, type LimpPose } from '../../physics/ragdoll/limp.js';
import type { Pose } from '../../rig/rig.js';
import type { Skeleton } from '../../rig/skeleton.js';
import { invert, type Matrix } from '../matrix.js';
import { placementOf } from '../placement.js';
import { shareOf } from '../steps.js';
import type { World } from '../world.js';

export function showRagdoll(world: World, id: ActorId, skeleton: Skeleton, pose: Pose, atMs: number): void {
  const { flinch, limp } = world.live(id);
  if (flinch) deflect(skeleton, flinch.bones, shareOf(flinch, atMs));
  if (limp) layLimp(skeleton, limp, shareOf(limp, atMs), placementOf(world, id, atMs).matrix);
  if (flinch ?? limp) skeleton.followPaths(pose);
}

/** `matrix` is the actor's. */
export function layLimp(skeleton: Skeleton, limp: LimpPose, share: number, matrix: Matrix): void {
  const back = invert(matrix);
  limpBones(limp, share, bonesOn(matrix, skeleton.world)).forEach((bone, i) => {
    if (bone) skeleton.place(i, ...matrixFor(back, bone));
  });
}
