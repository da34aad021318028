// Where the playhead stands, in times, frames and lines.
import type { ScriptPreview } from './preview.js';

/** A frame's time is seldom exact in floating point, and must still lead back to that frame. */
const SLACK = 1e-6;

/** The frame that is on screen at a time. */
export const frameAt = (ms: number, fps: number): number => Math.floor((ms * fps) / 1000 + SLACK);

/** The first frame in which what happens at a time has happened. */
export const frameShowing = (ms: number, fps: number): number => Math.max(0, Math.ceil((ms * fps) / 1000 - SLACK));

const padded = (value: number, digits: number): string => String(value).padStart(digits, '0');

/** Such as 1:05, or 1:00:05 from an hour on. */
export function clockOfSeconds(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? String(minutes) : `${Math.floor(minutes / 60)}:${padded(minutes % 60, 2)}`;
  return `${head}:${padded(seconds % 60, 2)}`;
}

/** Such as 1:05.033. */
export function clockOf(ms: number): string {
  const whole = Math.round(ms);
  return `${clockOfSeconds(Math.floor(whole / 1000))}.${padded(whole % 1000, 3)}`;
}

/** When a line first runs. A blank line, a comment and a body that never runs have no time. */
export function startOfLine({ sources, startsMs }: ScriptPreview, line: number): number | undefined {
  for (const [index, [first, , last]] of sources.entries()) {
    if (first > line) break;
    const startMs = startsMs[index];
    if (last >= line && typeof startMs === 'number') return startMs;
  }
  return undefined;
}
