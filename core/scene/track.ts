// A numeric property over time: a base, and the changes that are still under way. Tracks never change in place,
// so a checkpoint can share them.
import type { Pace } from '../film/operations.js';
import { cos, sin } from '../math/portable.js';
import { TWEENS } from '../vocabulary/tweens.js';

/** A change's place in time. */
export interface Timing extends Pace {
  readonly startMs: number;
  /** When the loop that started it is stopped, which freezes it. */
  readonly cutMs: number;
}

interface Term extends Timing {
  /** What it has added once it is done. For an orbit, the arm from the centre. */
  readonly amount: readonly number[];
  /** Whether it is a 变更为, which a later one replaces. */
  readonly sets?: boolean;
  /** The arm turned by a quarter, and the angle that the orbit sweeps. */
  readonly orbit?: { readonly across: readonly number[]; readonly radians: number };
}

export interface Track {
  readonly base: readonly number[];
  readonly terms: readonly Term[];
}

export const still = (base: readonly number[]): Track => ({ base, terms: [] });

export const endOf = ({ startMs, durationMs, cutMs }: Timing): number => Math.min(startMs + durationMs, cutMs);

export function progressOf({ startMs, durationMs, cutMs, tween }: Timing, atMs: number): number {
  const elapsed = Math.min(atMs, cutMs) - startMs;
  return elapsed >= durationMs ? 1 : TWEENS[tween].ease(Math.max(0, elapsed) / durationMs);
}

function addTerm(sum: number[], term: Term, atMs: number, sign = 1): void {
  const progress = progressOf(term, atMs);
  const angle = term.orbit ? term.orbit.radians * progress : 0;
  const [along, across] = term.orbit ? [cos(angle) - 1, sin(angle)] : [progress, 0];
  for (let i = 0; i < sum.length; i++) {
    sum[i] = (sum[i] ?? 0) + sign * (along * (term.amount[i] ?? 0) + across * (term.orbit?.across[i] ?? 0));
  }
}

export function valueOf({ base, terms }: Track, atMs: number): readonly number[] {
  if (terms.length === 0) return base;
  const sum = [...base];
  for (const term of terms) addTerm(sum, term, atMs);
  return sum;
}

/** The track that has this value now, and goes on by these terms. */
function through(value: readonly number[], terms: readonly Term[], atMs: number): Track {
  const running = terms.filter((term) => endOf(term) > atMs);
  const base = [...value];
  for (const term of running) addTerm(base, term, atMs, -1);
  return { base, terms: running };
}

/** A 变更为, from the value that shows at its start. A component whose target is undefined is left alone. */
export function setTrack(
  track: Track,
  from: readonly number[],
  target: readonly (number | undefined)[],
  timing: Timing,
): Track {
  const now = valueOf(track, timing.startMs);
  const terms = track.terms.flatMap((term) => {
    if (!term.sets) return [term];
    const amount = term.amount.map((part, i) => (target[i] === undefined ? part : 0));
    return amount.some((part) => part !== 0) ? [{ ...term, amount }] : [];
  });
  if (timing.durationMs === 0)
    return through(
      now.map((part, i) => target[i] ?? part),
      terms,
      timing.startMs,
    );
  const start = now.map((part, i) => (target[i] === undefined ? part : (from[i] ?? part)));
  const amount = start.map((part, i) => (target[i] ?? part) - part);
  return through(start, [...terms, { ...timing, amount, sets: true }], timing.startMs);
}

/** A track that is one 变更为. Physics makes several a step for every body, so its term is spelled out. */
export function lineTrack(from: readonly number[], to: readonly number[], timing: Timing): Track {
  const { startMs, durationMs, cutMs, tween } = timing;
  const amount = to.map((part, i) => part - (from[i] ?? 0));
  return { base: from, terms: [{ startMs, durationMs, cutMs, tween, amount, sets: true }] };
}

export function addToTrack(track: Track, amount: readonly number[], timing: Timing, orbit?: Term['orbit']): Track {
  const term = { ...timing, amount, orbit };
  const value = [...valueOf(track, timing.startMs)];
  addTerm(value, term, timing.startMs);
  return through(value, [...track.terms, term], timing.startMs);
}

/** Jumps to a value, and carries on with what is under way, mapped as a direction. */
export function moveTrack(
  track: Track,
  value: readonly number[],
  atMs: number,
  map: (direction: readonly number[]) => readonly number[] = (direction) => direction,
): Track {
  const terms = track.terms.map((term) => ({
    ...term,
    amount: map(term.amount),
    orbit: term.orbit && { ...term.orbit, across: map(term.orbit.across) },
  }));
  return through(value, terms, atMs);
}

/** The area under a track of one number. Between its knots it is at most quadratic, so Simpson's rule is exact. */
export function areaUnder(track: Track, fromMs: number, toMs: number): number {
  const knots = track.terms.flatMap((term) => [term.startMs + term.durationMs / 2, endOf(term)]);
  const stops = [...knots.filter((knot) => knot > fromMs && knot < toMs).sort((a, b) => a - b), toMs];
  const height = (atMs: number): number => Math.max(0, valueOf(track, atMs)[0] ?? 0);
  let [area, start] = [0, fromMs];
  for (const end of stops) {
    area += ((end - start) * (height(start) + 4 * height((start + end) / 2) + height(end))) / 6;
    start = end;
  }
  return area;
}
