// Lays what a finished step published over a character's animated skeleton.
import type { ActorId } from '../../film/film.js';
import { deflect } from '../../physics/ragdoll/flinch.js';
import { bonesOn, matrixFor } from '../../physics/ragdoll/frames.js';
import { limpBones } from '../../physics/ragdoll/limp.js';
import type { Skeleton } from '../../rig/skeleton.js';
import { invert } from '../matrix.js';
import { placementOf } from '../placement.js';
import { shareOf } from '../steps.js';
import type { World } from '../world.js';

export function showRagdoll(world: World, id: ActorId, skeleton: Skeleton, atMs: number): void {
  const { flinch, limp } = world.live(id);
  if (flinch) deflect(skeleton, flinch.bones, shareOf(flinch, atMs));
  if (!limp) return;
  const { matrix } = placementOf(world, id, atMs);
  const back = invert(matrix);
  limpBones(limp, shareOf(limp, atMs), bonesOn(matrix, skeleton.world)).forEach((bone, i) => {
    if (bone) skeleton.place(i, ...matrixFor(back, bone));
  });
}
