/** The pace is taken over the recent past, since a film's scenes differ in how long they take to draw. */
const WINDOW_MS = 15_000;
/** Less than this says too little about the pace. */
const LEAST_MS = 1000;
const SAMPLE_MS = 250;

export interface Progress {
  readonly done: number;
  readonly total: number;
  /** Left out until there is enough to go by. */
  readonly leftMs?: number;
}

/** Estimates the time that a job has left. The host tells the time, by any steady clock. */
export class Pace {
  private readonly samples: { readonly atMs: number; readonly done: number }[] = [];

  constructor(private readonly total: number) {}

  at(done: number, nowMs: number): Progress {
    const { samples, total } = this;
    if (nowMs - (samples.at(-1)?.atMs ?? -Infinity) >= SAMPLE_MS) samples.push({ atMs: nowMs, done });
    while (nowMs - (samples[1]?.atMs ?? nowMs) > WINDOW_MS) samples.shift();
    const [since] = samples;
    if (done >= total) return { done, total, leftMs: 0 };
    if (!since || nowMs - since.atMs < LEAST_MS || done <= since.done) return { done, total };
    return { done, total, leftMs: Math.round(((total - done) * (nowMs - since.atMs)) / (done - since.done)) };
  }
}

/** As `0:07` or `1:02:03`, rounded up. */
export function clockOf(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number): string => `${value}`.padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
