// Where rows and clips stand in the timeline, in CSS pixels, and what lies under a point.
import type { Clip } from '../film/film.js';
import { spansIn, type CueSpan } from './graph/cue-tracks.js';
import { firstIndex, occurrencesIn, type Lane, type Occurrence } from './lanes.js';
import type { Row } from './rows.js';

export const RULER_HEIGHT = 30;
export const LANE_HEIGHT = 20;
export const SOUND_HEIGHT = 22;
export const MARKS_HEIGHT = 11;
export const CUE_HEIGHT = 15;
const ROW_PADDING = 2;
const END_MARGIN = 16;
/** Room before time 0, so that a mark there shows whole. */
const START_MARGIN = 8;
/** Browsers cannot scroll much further. */
const WIDEST_CONTENT = 8_000_000;
const WIDEST_FRAME = 64;
const MARK_REACH = 5;
const CLIP_REACH = 2;
const END_REACH = 6;

/** Heights are measured from the ruler's lower edge. */
export interface PlacedRow extends Row {
  readonly top: number;
  readonly bottom: number;
  readonly lanesTop: number;
  readonly soundTop: number;
  readonly marksTop: number;
  readonly cuesTop: number;
}

export function placeRows(rows: readonly Row[]): PlacedRow[] {
  let bottom = 0;
  return rows.map((row) => {
    const top = bottom;
    const [lanes, sound] = [row.lanes.length * LANE_HEIGHT, row.sounds.length > 0 ? SOUND_HEIGHT : 0];
    const marks = row.marks.length > 0 ? MARKS_HEIGHT : 0;
    const content = lanes + sound + marks + row.cues.length * CUE_HEIGHT;
    const height = Math.max(content, LANE_HEIGHT) + 2 * ROW_PADDING;
    const soundTop = top + Math.floor((height - content) / 2);
    const lanesTop = soundTop + sound;
    bottom += height;
    return { ...row, top, bottom, lanesTop, soundTop, marksTop: lanesTop + lanes, cuesTop: lanesTop + lanes + marks };
  });
}

/** The part of the timeline that is in view. Its x and y count from the canvas's corner. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  readonly pxPerMs: number;
}

/** The width of the column of names. */
export const gutterOf = (width: number): number => Math.round(Math.min(120, Math.max(72, width * 0.16)));

const originOf = (width: number): number => gutterOf(width) + START_MARGIN;

export const xOfTime = (view: Viewport, ms: number): number => originOf(view.width) + ms * view.pxPerMs - view.left;
export const timeOfX = (view: Viewport, x: number): number => (x + view.left - originOf(view.width)) / view.pxPerMs;

export const contentWidth = ({ width, pxPerMs }: Viewport, durationMs: number): number =>
  Math.floor(originOf(width) + durationMs * pxPerMs + END_MARGIN);

/** The least scale fits the whole film into the width. */
export function scaleLimits(width: number, durationMs: number, fps: number): { least: number; most: number } {
  const spanMs = Math.max(durationMs, 1000);
  const least = Math.max(1, width - originOf(width) - END_MARGIN) / spanMs;
  return { least, most: Math.max(least, Math.min((WIDEST_FRAME * fps) / 1000, WIDEST_CONTENT / spanMs)) };
}

/** The scroll position that puts a time at x. */
export const leftFor = (view: Viewport, ms: number, x: number): number =>
  Math.max(0, view.left + xOfTime(view, ms) - x);

export function rowsInView(rows: readonly PlacedRow[], { top, height }: Viewport): PlacedRow[] {
  return rows.slice(
    firstIndex(rows, (row) => row.bottom > top),
    firstIndex(rows, (row) => row.top >= top + height - RULER_HEIGHT),
  );
}

export function rowAt(rows: readonly PlacedRow[], view: Viewport, y: number): PlacedRow | undefined {
  return y < RULER_HEIGHT ? undefined : rows[firstIndex(rows, (row) => row.bottom > y - RULER_HEIGHT + view.top)];
}

function near(lanes: readonly Lane[], ms: number, reachMs: number): Occurrence[] {
  const stretch = { fromMs: ms - reachMs, toMs: ms + reachMs, grainMs: 0 };
  return lanes.flatMap((lane) => [...occurrencesIn(lane, stretch)]);
}

/** The clip whose end is under a point. Most of a short clip stays for clicking, and so does the clip after it. */
export function endAt(rows: readonly PlacedRow[], view: Viewport, x: number, y: number): Occurrence | undefined {
  const row = rowAt(rows, view, y);
  const lane = row?.lanes[Math.floor((y - RULER_HEIGHT + view.top - row.lanesTop) / LANE_HEIGHT)];
  if (!lane || x < gutterOf(view.width)) return undefined;
  return near([lane], timeOfX(view, x), END_REACH / view.pxPerMs).find(({ clip, startMs, endMs }) => {
    const [width, past] = [(endMs - startMs) * view.pxPerMs, x - xOfTime(view, endMs)];
    const isWhole = endMs - startMs === clip.endMs - clip.startMs;
    return isWhole && width >= END_REACH && past <= CLIP_REACH && -past <= Math.min(END_REACH, width / 3);
  });
}

/** How far down the lane or the strip that holds a clip lies. */
export function depthOf(rows: readonly PlacedRow[], clip: Clip): number | undefined {
  const holds = (lane: Lane): boolean => near([lane], clip.startMs, 0).some((found) => found.clip === clip);
  for (const { lanes, marks, lanesTop, marksTop } of rows) {
    const index = lanes.findIndex(holds);
    if (index >= 0) return lanesTop + index * LANE_HEIGHT;
    if (marks.some(holds)) return marksTop;
  }
  return undefined;
}

/** The clip under a point, or all the marks there in the order of the text. */
export function occurrencesAt(rows: readonly PlacedRow[], view: Viewport, x: number, y: number): Occurrence[] {
  const row = rowAt(rows, view, y);
  if (!row || x < gutterOf(view.width)) return [];
  const [ms, depth] = [timeOfX(view, x), y - RULER_HEIGHT + view.top];
  if (row.cues.length > 0 && depth >= row.cuesTop) return [];
  if (row.lanes.length === 0 || depth >= row.marksTop) {
    return near(row.marks, ms, MARK_REACH / view.pxPerMs).sort(
      (a, b) => a.startMs - b.startMs || a.clip.source - b.clip.source,
    );
  }
  const lane = row.lanes[Math.floor((depth - row.lanesTop) / LANE_HEIGHT)];
  const found = near(lane ? [lane] : [], ms, CLIP_REACH / view.pxPerMs);
  const under = found.find(({ startMs, endMs }) => startMs <= ms && ms < endMs);
  return under ? [under] : found.slice(0, 1);
}

/** The state, section or lasting notify under a point, or all the instant notifies there. */
export function cuesAt(rows: readonly PlacedRow[], view: Viewport, x: number, y: number): CueSpan[] {
  const row = rowAt(rows, view, y);
  const lane = row?.cues[Math.floor((y - RULER_HEIGHT + view.top - row.cuesTop) / CUE_HEIGHT)];
  if (!lane || x < gutterOf(view.width)) return [];
  const [ms, reachMs] = [timeOfX(view, x), lane[0]?.is === 'notify' ? MARK_REACH / view.pxPerMs : 0];
  const found = [...spansIn(lane, { fromMs: ms - reachMs, toMs: ms + reachMs, grainMs: 0 })];
  return found.sort((a, b) => Math.abs(a.startMs - ms) - Math.abs(b.startMs - ms));
}
