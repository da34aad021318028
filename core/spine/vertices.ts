import type { Vertices } from '../rig/data.js';
import type { Bones } from './bones.js';
import type { Place } from './place.js';

const INFLUENCE_SIZE = 4;

/** Two numbers for each vertex, or else for each a count and then that many of bone, x, y and weight. */
export function verticesAt(place: Place, count: number, { sorted }: Bones): Vertices {
  const numbers = place.numbers();
  if (numbers.length === count * 2) return { count, points: numbers };
  const misfit = (): never => place.fail(`「vertices」里的 ${numbers.length} 个数对不上 ${count} 个顶点`);
  // Each weighted vertex has a bone at least, so a shorter list is a plain one of the wrong length.
  if (numbers.length < count * (1 + INFLUENCE_SIZE)) misfit();
  const points: number[] = [];
  const weights = { counts: [] as number[], bones: [] as number[], shares: [] as number[] };
  for (let at = 0; at < numbers.length;) {
    const influences = numbers[at] ?? 0;
    if (!Number.isInteger(influences) || influences < 0) place.item(at).expect('带动这个顶点的骨骼的根数');
    const end = ++at + influences * INFLUENCE_SIZE;
    if (end > numbers.length) misfit();
    weights.counts.push(influences);
    for (; at < end; at += INFLUENCE_SIZE) {
      weights.bones.push(sorted[numbers[at] ?? -1] ?? place.item(at).expect(`骨骼的序号（0 到 ${sorted.length - 1}）`));
      points.push(numbers[at + 1] ?? 0, numbers[at + 2] ?? 0);
      weights.shares.push(numbers[at + 3] ?? 0);
    }
  }
  return weights.counts.length === count ? { count, points, weights } : misfit();
}
