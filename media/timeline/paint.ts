// Draws the part of the timeline that is in view.
import { timeOfFrame } from '../../core/film/film.js';
import { spansIn, type CueLane, type CueSpan } from '../../core/panel/graph/cue-tracks.js';
import { firstIndex, occurrencesIn, type Lane, type Occurrence, type Stretch } from '../../core/panel/lanes.js';
import { clockOfSeconds, frameAt } from '../../core/panel/playhead.js';
import type { ScriptPreview } from '../../core/panel/preview.js';
import { captionOf, toneOf, type Row } from '../../core/panel/rows.js';
import { ticksBetween, type Tick } from '../../core/panel/ruler.js';
import {
  CUE_HEIGHT,
  gutterOf,
  LANE_HEIGHT,
  MARKS_HEIGHT,
  rowsInView,
  RULER_HEIGHT,
  SOUND_HEIGHT,
  timeOfX,
  xOfTime,
  type PlacedRow,
  type Viewport,
} from '../../core/panel/timeline-layout.js';
import type { Waveforms } from '../sound/waveforms.js';
import { words } from '../words.js';
import type { Palette } from './palette.js';

export interface Picture {
  readonly script: ScriptPreview;
  readonly rows: readonly PlacedRow[];
  readonly view: Viewport;
  readonly palette: Palette;
  readonly waveforms: Waveforms;
  /** The line whose clips are outlined. */
  readonly line?: number;
}

const CLIP_HEIGHT = LANE_HEIGHT - 2;
const HATCH_GAP = 7;
const DEEPEST_PILE = 40;
/** No clip is wide enough in view for more characters than this. */
const LONGEST_CAPTION = 200;

const CUE_TONES = { state: 'change', section: 'action', lasting: 'speech', notify: 'speech' } as const;

export const titleOf = ({ kind, name }: Row): string => (kind === 'actor' ? name : words.rows[kind]);

class Painter {
  private readonly gutter: number;
  private readonly stretch: Stretch;
  private readonly view: Viewport;
  private readonly palette: Palette;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly picture: Picture,
  ) {
    const view = (this.view = picture.view);
    this.palette = picture.palette;
    this.gutter = gutterOf(view.width);
    this.stretch = {
      fromMs: timeOfX(view, this.gutter - MARKS_HEIGHT),
      toMs: timeOfX(view, view.width + MARKS_HEIGHT),
      grainMs: 2 / view.pxPerMs,
    };
  }

  /** The ruler and the names are drawn last, over whatever has scrolled under them. */
  paint(): void {
    const { view, stretch, palette } = this;
    const { fps, durationMs } = this.picture.script.film;
    const rows = rowsInView(this.picture.rows, view);
    const pxPerFrame = timeOfFrame(1, fps) * view.pxPerMs;
    const ticks = ticksBetween(frameAt(stretch.fromMs, fps), frameAt(stretch.toMs, fps), fps, pxPerFrame);
    this.pen.textBaseline = 'middle';
    this.fill(palette.background, 1, 0, 0, view.width, view.height);
    for (const tick of ticks) {
      if (tick.labelled || pxPerFrame >= 12) this.fill(palette.text, 0.05, this.xOfTick(tick), 0, 1, view.height);
    }
    this.fill(palette.text, 0.05, xOfTime(view, durationMs), 0, view.width, view.height);
    this.shotEdges();
    for (const row of rows) this.row(row);
    this.fill(palette.background, 1, 0, 0, this.gutter, view.height);
    for (const row of rows) this.name(row);
    this.ruler(ticks);
    this.fill(palette.border, 1, this.gutter - 1, 0, 1, view.height);
    this.fill(palette.border, 1, 0, RULER_HEIGHT - 1, view.width, 1);
  }

  private yOf(depth: number): number {
    return depth - this.view.top + RULER_HEIGHT;
  }

  private xOfTick({ frame }: Tick): number {
    return Math.round(xOfTime(this.view, timeOfFrame(frame, this.picture.script.film.fps)));
  }

  private fill(colour: string, alpha: number, x: number, y: number, width: number, height: number): void {
    this.pen.fillStyle = colour;
    this.pen.globalAlpha = alpha;
    this.pen.fillRect(x, y, width, height);
    this.pen.globalAlpha = 1;
  }

  private write(text: string, x: number, y: number, room: number, colour: string, font = '11px'): void {
    const { pen } = this;
    pen.font = `${font} ${this.palette.font}`;
    pen.fillStyle = colour;
    let shown = text.slice(0, LONGEST_CAPTION);
    const width = pen.measureText(shown).width;
    if (width > room) {
      const signs = [...shown];
      let count = Math.ceil((signs.length * room) / width);
      do shown = `${signs.slice(0, --count).join('')}…`;
      while (count > 0 && pen.measureText(shown).width > room);
      if (count <= 0) return;
    }
    pen.fillText(shown, x, y);
  }

  /** Shots reach down through all rows, so that they can be told apart wherever the rows are scrolled to. */
  private shotEdges(): void {
    const [first] = this.picture.rows;
    const lane = first?.kind === 'shots' ? first.lanes[0] : undefined;
    for (const { startMs } of occurrencesIn(lane ?? [], { ...this.stretch, grainMs: 12 * this.stretch.grainMs })) {
      this.fill(this.palette.shot, 0.45, Math.round(xOfTime(this.view, startMs)), 0, 1, this.view.height);
    }
  }

  private row(row: PlacedRow): void {
    const first = Math.max(0, Math.floor((this.view.top - row.lanesTop) / LANE_HEIGHT));
    const lanes = row.lanes.slice(first, first + Math.ceil(this.view.height / LANE_HEIGHT) + 1);
    for (const [index, lane] of lanes.entries()) {
      const y = this.yOf(row.lanesTop + (first + index) * LANE_HEIGHT) + 1;
      for (const occurrence of occurrencesIn(lane, this.stretch)) this.clip(occurrence, y);
    }
    if (row.sounds.length > 0) this.waveform(row);
    const y = this.yOf(row.marksTop) + MARKS_HEIGHT / 2;
    for (const lane of row.marks) {
      for (const mark of occurrencesIn(lane, this.stretch)) this.mark(this.chosenUnder(mark, lane) ?? mark, y);
    }
    for (const [index, lane] of row.cues.entries()) this.cues(lane, this.yOf(row.cuesTop + index * CUE_HEIGHT));
  }

  private cues(lane: CueLane, y: number): void {
    const spans = [...spansIn(lane, this.stretch)];
    for (const [index, span] of spans.entries()) {
      if (span.is === 'notify') this.notify(span, y + CUE_HEIGHT / 2, spans[index + 1]);
      else this.cueSpan(span, y + 1);
    }
  }

  /** It is flat and has no outline, so that it is not taken for a command whose end can be dragged. */
  private cueSpan(span: CueSpan, y: number): void {
    const { view, palette } = this;
    const [colour, height] = [palette[CUE_TONES[span.is]], CUE_HEIGHT - 2];
    const left = Math.max(Math.round(xOfTime(view, span.startMs)), this.gutter - 4);
    const right = Math.min(Math.round(xOfTime(view, span.endMs)), view.width + 4) - 1;
    this.fill(colour, 0.16, left, y, Math.max(1, right - left), height);
    this.fill(colour, 0.9, left, y, right - left < 6 ? 1 : 2, height);
    const { againMs = [] } = span;
    for (let i = 0, fromMs = this.stretch.fromMs; fromMs <= this.stretch.toMs;) {
      i = firstIndex(againMs, (ms) => ms >= fromMs, i);
      const ms = againMs[i] ?? Infinity;
      if (ms <= this.stretch.toMs) this.fill(colour, 0.45, Math.round(xOfTime(view, ms)), y, 1, height);
      fromMs = ms + 2 * this.stretch.grainMs;
    }
    const fades = Math.max(left + 2, xOfTime(view, span.fadesMs ?? Infinity));
    if (fades < right) this.fill(palette.background, 0.5, fades, y, right - fades, height);
    if (span.interrupted) this.fill(palette.camera, 0.9, right - 2, y, 2, height);
    const x = Math.max(left, this.gutter) + 4;
    if (right - x >= 16) this.write(span.name, x, y + height / 2 + 0.5, right - x, palette.text, '10px');
  }

  private notify({ name, startMs }: CueSpan, y: number, next?: CueSpan): void {
    const { pen, view, palette } = this;
    const x = xOfTime(view, startMs);
    pen.beginPath();
    pen.arc(x, y, 2.5, 0, 2 * Math.PI);
    pen.fillStyle = palette[CUE_TONES.notify];
    pen.fill();
    const room = (next ? xOfTime(view, next.startMs) : view.width) - x - 10;
    if (room >= 22) this.write(name, x + 5, y + 0.5, room, palette.muted, '10px');
  }

  private waveform({ sounds, soundTop }: PlacedRow): void {
    const { pen } = this;
    pen.beginPath();
    this.picture.waveforms.trace(pen, sounds, this.view, this.yOf(soundTop) + SOUND_HEIGHT / 2, SOUND_HEIGHT / 2 - 1);
    pen.fillStyle = this.palette.speech;
    pen.globalAlpha = 0.8;
    pen.fill();
    pen.globalAlpha = 1;
  }

  /** Of the marks that lie on one another only the first is drawn, unless the chosen line has one among them. */
  private chosenUnder({ startMs }: Occurrence, lane: Lane): Occurrence | undefined {
    if (this.picture.line === undefined) return undefined;
    let left = DEEPEST_PILE;
    for (const mark of occurrencesIn(lane, { fromMs: startMs, toMs: startMs + this.stretch.grainMs, grainMs: 0 })) {
      if (this.isChosen(mark)) return mark;
      if (--left === 0) break;
    }
    return undefined;
  }

  private isChosen({ clip }: Occurrence): boolean {
    const { line, script } = this.picture;
    return line !== undefined && script.sources[clip.source]?.[0] === line;
  }

  private clip(occurrence: Occurrence, y: number): void {
    const { pen, view, palette } = this;
    const { clip, round } = occurrence;
    const start = Math.round(xOfTime(view, occurrence.startMs));
    const left = Math.max(start, this.gutter - 4);
    const width = Math.min(Math.round(xOfTime(view, occurrence.endMs)), view.width + 4) - left - 1;
    const colour = palette[toneOf(clip)];
    const chosen = this.isChosen(occurrence);
    const strength = round > 0 ? 0.5 : 1;
    if (width < 4) {
      this.fill(chosen ? palette.text : colour, 0.7 * strength, left, y, Math.max(width, 2), CLIP_HEIGHT);
      return;
    }
    if (clip.estimated) this.hatch(colour, start, left, y, width);
    pen.beginPath();
    pen.roundRect(left + 0.5, y + 0.5, width - 1, CLIP_HEIGHT - 1, 3);
    pen.fillStyle = colour;
    pen.globalAlpha = (clip.estimated ? 0.14 : 0.3) * strength;
    pen.fill();
    pen.strokeStyle = chosen ? palette.text : colour;
    pen.globalAlpha = 0.9 * strength;
    pen.lineWidth = chosen && round === 0 ? 2 : 1;
    pen.stroke();
    pen.globalAlpha = pen.lineWidth = 1;
    const x = Math.max(left, this.gutter) + 4;
    if (left + width - x < 22) return;
    const caption = (clip.estimated && width > 70 ? '≈ ' : '') + captionOf(clip, this.picture.script.film);
    this.write(caption, x, y + CLIP_HEIGHT / 2 + 0.5, left + width - x - 2, round > 0 ? palette.muted : palette.text);
  }

  /** The stripes count from the clip's start, so that they scroll with it. */
  private hatch(colour: string, start: number, left: number, y: number, width: number): void {
    const { pen } = this;
    pen.save();
    pen.beginPath();
    pen.rect(left + 1, y + 1, width - 2, CLIP_HEIGHT - 2);
    pen.clip();
    pen.beginPath();
    for (let x = left - ((left - start) % HATCH_GAP) - 3 * HATCH_GAP; x < left + width; x += HATCH_GAP) {
      pen.moveTo(x, y + CLIP_HEIGHT);
      pen.lineTo(x + CLIP_HEIGHT, y);
    }
    pen.strokeStyle = colour;
    pen.globalAlpha = 0.22;
    pen.lineWidth = 2;
    pen.stroke();
    pen.restore();
  }

  private mark(occurrence: Occurrence, y: number): void {
    const { pen, palette } = this;
    const x = Math.round(xOfTime(this.view, occurrence.startMs)) + 0.5;
    const chosen = this.isChosen(occurrence);
    const radius = chosen ? 5 : 3.5;
    pen.beginPath();
    pen.moveTo(x - radius, y);
    pen.lineTo(x, y - radius);
    pen.lineTo(x + radius, y);
    pen.lineTo(x, y + radius);
    pen.fillStyle = chosen ? palette.text : palette[toneOf(occurrence.clip)];
    pen.globalAlpha = occurrence.round > 0 ? 0.45 : 1;
    pen.fill();
    pen.globalAlpha = 1;
  }

  private name(row: PlacedRow): void {
    const { palette } = this;
    const [top, bottom] = [this.yOf(row.top), this.yOf(row.bottom)];
    // The name of a tall row stays in view for as long as the row does.
    const y = Math.min(Math.max(top, RULER_HEIGHT) + 12.5, bottom - 11.5);
    this.write(titleOf(row), 10, y, this.gutter - 14, row.kind === 'actor' ? palette.text : palette.muted, '12px');
    for (const [index, [first]] of row.cues.entries()) {
      const laneY = this.yOf(row.cuesTop + (index + 0.5) * CUE_HEIGHT);
      if (!first || laneY - y < 12) continue;
      const title = first.is === 'state' ? first.source : words.graph.cues[first.is];
      this.write(title, 18, laneY, this.gutter - 22, palette.muted, '10px');
    }
    this.fill(palette.border, 0.6, 0, bottom - 1, this.view.width, 1);
  }

  private ruler(ticks: readonly Tick[]): void {
    const { palette } = this;
    const { fps } = this.picture.script.film;
    this.fill(palette.background, 1, 0, 0, this.view.width, RULER_HEIGHT);
    for (const tick of ticks) {
      const x = this.xOfTick(tick);
      const height = tick.labelled ? RULER_HEIGHT - 4 : 4;
      this.fill(palette.muted, 0.45, x, RULER_HEIGHT - height, 1, height);
      if (!tick.labelled) continue;
      if (tick.frame % fps === 0) this.write(clockOfSeconds(tick.frame / fps), x + 4, 9, 60, palette.text, '10px');
      this.write(String(tick.frame), x + 4, 20, 60, palette.muted, '10px');
    }
    this.fill(palette.background, 1, 0, 0, this.gutter, RULER_HEIGHT);
    this.write(words.rulerTime, 10, 9, this.gutter, palette.muted, '10px');
    this.write(words.rulerFrame, 10, 20, this.gutter, palette.muted, '10px');
  }
}

export function paintTimeline(pen: CanvasRenderingContext2D, picture: Picture): void {
  picture.waveforms.during(() => new Painter(pen, picture).paint());
}
