// The bones that only the animation drives. Their kinematic bodies push things aside, and nothing pushes back.
import type { Space } from '../interfaces.js';
import { capsuleOf, poseOf, specOf, type Move, type Owner } from './doll.js';

const nameOf = (id: number, row: number): string => `pusher ${id} ${row}`;

/** Makes those that are missing. */
export function drivePushers(space: Space, owner: Owner, { from, to }: Move): void {
  owner.table.rows.forEach(({ binding }, row) => {
    if (binding.drive !== 'animation') return;
    const [body, bone] = [nameOf(owner.id, row), from[binding.bone]!];
    if (!space.published.stateOf(body))
      space.control.put(body, specOf(owner, capsuleOf(binding, bone, bone)), poseOf(bone));
    space.poses.submit(body, poseOf(to[binding.bone]!));
  });
}

export function removePushers({ control }: Space, { id, table }: Pick<Owner, 'id' | 'table'>): void {
  table.rows.forEach((_, row) => control.remove(nameOf(id, row)));
}
