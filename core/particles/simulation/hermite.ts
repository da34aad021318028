// The cubic between two values with given slopes, for t from 0 to 1. Slopes are by t.

export function hermiteAt(from: number, fromSlope: number, to: number, toSlope: number, t: number): number {
  const rise = to - from;
  return from + t * (fromSlope + t * (3 * rise - 2 * fromSlope - toSlope + t * (fromSlope + toSlope - 2 * rise)));
}

export function hermiteSlopeAt(from: number, fromSlope: number, to: number, toSlope: number, t: number): number {
  const rise = to - from;
  return fromSlope + t * (2 * (3 * rise - 2 * fromSlope - toSlope) + 3 * t * (fromSlope + toSlope - 2 * rise));
}
