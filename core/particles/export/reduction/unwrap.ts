/** The same angles with whole turns added, so that each is reached from the one before by the shorter way. */
export function unwrap(degrees: ArrayLike<number>): Float64Array {
  let previous = degrees[0] ?? 0;
  return Float64Array.from(degrees, (angle) => (previous = angle + 360 * Math.round((previous - angle) / 360)));
}
