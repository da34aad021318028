// How far live playback may go in one tick.
import { timeOfFrame } from '../../core/film/film.js';
import { STEPS_PER_SECOND } from '../../core/scene/steps.js';

/** The steps that a tick takes whatever they cost, at the film's own speed. */
const [FEWEST_STEPS, MOST_STEPS] = [2, 4];
/** Further steps make up for dropped frames only while they are this cheap in all. */
const CATCH_UP_MS = 16;

export interface Tick {
  readonly fps: number;
  readonly speed: number;
  /** The frame on show, and the one that the wall clock asks for. */
  readonly from: number;
  readonly to: number;
}

/**
 * Simulates frame by frame, and gives the last frame reached. Slow drawing drops frames and never holds the clock;
 * steps that cost more than the time that they cover do, as catching up would make each tick longer than the last.
 */
export function frameWithinReach({ fps, speed, from, to }: Tick, simulate: (atMs: number) => void): number {
  const stepsAFrame = STEPS_PER_SECOND / fps;
  const cap = Math.min(MOST_STEPS, Math.max(FEWEST_STEPS, Math.ceil(stepsAFrame))) * Math.max(1, speed);
  const surely = from + Math.max(1, Math.floor(cap / stepsAFrame));
  const end = performance.now() + CATCH_UP_MS;
  let frame = from;
  while (frame < to && (frame < surely || performance.now() < end)) simulate(timeOfFrame(++frame, fps));
  return frame;
}
