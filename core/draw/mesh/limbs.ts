// Which patches of a skin move alike, for 运动模糊.
import type { Patch } from '../../rig/patch.js';
import { cornersOf } from '../../scene/bounds.js';
import { transformDirection, transformPoint, type Matrix } from '../../scene/matrix.js';
import { extentOf } from './extent.js';

export interface Limb {
  readonly patches: Patch[];
  /** From a pixel to its velocity, in pixels a frame. */
  readonly flow: Matrix;
}

const AT_REST: Matrix = [0, 0, 0, 0, 0, 0];
/** Speeds closer than this, in pixels a frame and as a share, give streaks that look the same. */
const [ALIKE, ALIKE_SHARE] = [2, 0.2];

/** The affine flow nearest, by least squares, to the way that the vertices go in half a frame. */
function fittedFlow(now: ArrayLike<number>, later: ArrayLike<number>, toPixels: Matrix): Matrix {
  const rows = Array.from({ length: now.length >> 1 }, (_, i) => [
    ...transformPoint(toPixels, [now[2 * i]!, now[2 * i + 1]!]),
    ...transformDirection(toPixels, [2 * (later[2 * i]! - now[2 * i]!), 2 * (later[2 * i + 1]! - now[2 * i + 1]!)]),
  ]);
  const means = [0, 1, 2, 3].map((i) => rows.reduce((sum, row) => sum + row[i]!, 0) / rows.length);
  const spread = (i: number, j: number): number =>
    rows.reduce((sum, row) => sum + (row[i]! - means[i]!) * (row[j]! - means[j]!), 0);
  const [xx, xy, yy] = [spread(0, 0), spread(0, 1), spread(1, 1)];
  const fitted = (i: number): [number, number, number] => {
    const across = (spread(0, i) * yy - spread(1, i) * xy) / (xx * yy - xy * xy);
    const down = (spread(1, i) * xx - spread(0, i) * xy) / (xx * yy - xy * xy);
    return [across, down, means[i]! - across * means[0]! - down * means[1]!];
  };
  const [[a, c, e], [b, d, f]] = [fitted(2), fitted(3)];
  const flow: Matrix = [a, b, c, d, e, f];
  return flow.every(Number.isFinite) ? flow : AT_REST;
}

/** From back to front. A patch that is gone half a frame later goes with the one behind it. */
export function limbsOf(patches: readonly Patch[], later: readonly Patch[], toPixels: Matrix): Limb[] {
  // An attachment keeps its `uvs` from pose to pose.
  const laterPoints = new Map(later.map(({ uvs, points }) => [uvs, points]));
  const limbs: Limb[] = [];
  for (const patch of patches) {
    const last = limbs.at(-1);
    const points = laterPoints.get(patch.uvs);
    const flow = points ? fittedFlow(patch.points, points, toPixels) : (last?.flow ?? AT_REST);
    const goesWith = ({ flow: other }: Limb): boolean =>
      cornersOf(extentOf(patch.points, toPixels)).every((corner) => {
        const [[x, y], [otherX, otherY]] = [transformPoint(flow, corner), transformPoint(other, corner)];
        return Math.hypot(x - otherX, y - otherY) < ALIKE + ALIKE_SHARE * Math.hypot(x, y);
      });
    if (last && goesWith(last)) last.patches.push(patch);
    else limbs.push({ patches: [patch], flow });
  }
  return limbs;
}
