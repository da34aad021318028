// Whose physics constraints matter to more than the picture.
import type { ActorId, Film } from '../../../film/film.js';
import { perRig, rigOf } from '../../../rig/rig.js';

/** So many characters can sway at full rate without holding up a frame. */
const FEW = 8;

/** The bones that a physics constraint moves: itself, through a parent, or through a later constraint. */
const swayedBones = perRig(({ data, ends, boneCount }): Uint8Array => {
  const swayed = new Uint8Array(boneCount);
  for (const constraint of data.constraints) {
    // A path's vertices can be weighted to any bone.
    const follows =
      constraint.is === 'physics' || (constraint.is === 'path' ? swayed.includes(1) : swayed[constraint.target] === 1);
    if (follows || constraint.bones.some((bone) => swayed[bone] === 1))
      for (const bone of constraint.bones) swayed.fill(1, bone, ends[bone]);
  }
  return swayed;
});

/** The actors that have physics constraints, and those of them with a swayed bone that a script or an effect can read. */
export function swayersOf({ actors, assets }: Film): { all: ActorId[]; read: ActorId[] } {
  const all: ActorId[] = [];
  const read = new Set<ActorId>();
  actors.forEach(({ asset = -1, part, child = -1 }, id) => {
    const { rigging, children } = assets[asset] ?? {};
    if (!rigging?.rig.constraints.some(({ is }) => is === 'physics')) return;
    const swayed = swayedBones(rigOf(rigging.rig));
    const bones = part
      ? [children?.[child]?.bone]
      : (rigging.animation?.responses ?? []).map(({ effect }) => effect?.bone);
    if (!part) all.push(id);
    if (bones.some((bone) => swayed[bone ?? -1] === 1)) read.add(part?.root ?? id);
  });
  return { all, read: all.filter((id) => read.has(id)) };
}

/** Whether a preview should leave the swaying that nothing reads to its drafts. */
export function hasSwayingCrowd(film: Film): boolean {
  return [film, ...film.insets].map(swayersOf).some(({ all, read }) => all.length - read.length > FEW);
}
