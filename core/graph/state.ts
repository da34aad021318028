// All that an animator's logic remembers.

/** The numbers that every state starts with. The values of the parameters follow them. */
export const [STEP, SECONDS, TRAVEL_X, TRAVEL_Y, FACING, VALUES] = [0, 1, 2, 3, 4, 5] as const;

export interface State {
  readonly numbers: Float64Array;
  /** What they hold never changes, so copies of a state share it. Any of them may be missing. */
  readonly keepsakes: unknown[];
}

export const cloneState = ({ numbers, keepsakes }: State): State => ({
  numbers: numbers.slice(),
  keepsakes: keepsakes.slice(),
});

export function copyState(from: State, into: State): void {
  into.numbers.set(from.numbers);
  for (let i = 0; i < from.keepsakes.length; i++) into.keepsakes[i] = from.keepsakes[i];
}
