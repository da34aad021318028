// Arithmetic that every engine rounds alike.

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Starts and ends at rest, so that a fade has no jolt at either end. */
export const eased = (progress: number): number => progress * progress * (3 - 2 * progress);

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
