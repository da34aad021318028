type Vector = readonly [x: number, y: number];

export const EPSILON = 1e-9;

/** The part of a convex outline where `side`, which is linear, is not below 0. */
export function halfOf(outline: readonly Vector[], side: (point: Vector) => number): Vector[] {
  return outline.flatMap((from, i): Vector[] => {
    const to = outline[(i + 1) % outline.length] as Vector;
    const [a, b] = [side(from), side(to)];
    const kept = a >= -EPSILON ? [from] : [];
    if (Math.min(a, b) >= -EPSILON || Math.max(a, b) <= EPSILON) return kept;
    const share = a / (a - b);
    return [...kept, [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]];
  });
}
