// The bones of a frame, as an export would have them.
import type { ParticleFile } from '../../particles/data.js';
import type { Frame } from '../../particles/frame.js';

export type BoneVisitor = (x: number, y: number, rotation: number, ofTrail: boolean) => void;

/** Trail bones are siblings, so each is visited by itself and none has a link to its neighbour. */
export function visitBones(file: ParticleFile, frame: Frame, visit: BoneVisitor): void {
  for (const { system, count, x, y, rotation, trails } of frame.systems) {
    const resources = file.systems[system]?.trails ?? [];
    for (let i = 0; i < count; i++) {
      const resource = trails.resource[i] ?? -1;
      const bones = resource < 0 ? 0 : (resources[resource]?.boneCount ?? 0);
      for (let at = i * trails.stride, end = at + bones; at < end; at++)
        visit(trails.x[at] ?? 0, trails.y[at] ?? 0, trails.rotation[at] ?? 0, true);
      visit(x[i] ?? 0, y[i] ?? 0, rotation[i] ?? 0, false);
    }
  }
}

export function countsOf(file: ParticleFile, frame: Frame): { particles: number; trailBones: number } {
  const counts = { particles: 0, trailBones: 0 };
  visitBones(file, frame, (_x, _y, _rotation, ofTrail) => counts[ofTrail ? 'trailBones' : 'particles']++);
  return counts;
}
