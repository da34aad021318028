import type { Vector } from '../../project/catalogue.js';
import type { DrawContext } from '../context.js';
import { BASELINE, setFont } from '../font.js';
import { breakLines, type Line } from '../line-breaking.js';
import { Pen } from '../pen.js';
import { matrixOf, within } from '../placing.js';

const PITCH = 1.2;
/** Lettering is set at this size and scaled, because a canvas rounds the measures of small type. */
const MASTER = 32;
/** Text shrinks to this share of its size sooner than wrap, which keeps a short name in one piece. */
const BEFORE_WRAPPING = 0.75;
/** Shrinking stops at this share of the size that was asked for, and the rest of the text is cut. */
const SMALLEST = 0.4;

export interface Lettering {
  readonly size: number;
  readonly colour: string;
  /** The width and height that it wraps and shrinks to stay inside. */
  readonly room: Vector;
}

export interface Tag extends Lettering {
  readonly ground: string;
  readonly border?: string;
  /** Which point of the tag's width is at the given place: 0 is its left end, and the default is its middle. */
  readonly align?: number;
}

interface Fitted {
  readonly lines: readonly Line[];
  readonly scale: number;
}

function fit(context: DrawContext, text: string, { size, room: [width, height] }: Lettering): Fitted {
  setFont(context, MASTER);
  const measure = (run: string): number => context.measureText(run).width;
  // No room holds more than this at the smallest size, and a longer text would only be slow to lay out.
  const start = text.slice(0, 400);
  const [only, ...more] = breakLines(start, Infinity, measure) as [Line, ...Line[]];
  const toOneLine = Math.min(size / MASTER, width / only.width, height / (MASTER * PITCH));
  if (more.length === 0 && toOneLine * MASTER >= size * BEFORE_WRAPPING) return { lines: [only], scale: toOneLine };
  for (let tried = size; ; tried *= 0.9) {
    const scale = tried / MASTER;
    const lines = breakLines(start, width / scale, measure);
    const count = Math.max(1, Math.floor(height / (tried * PITCH)));
    if (lines.length <= count) return { lines, scale };
    if (tried * 0.9 < size * SMALLEST) {
      const last = lines[count - 1] as Line;
      const cut = `${[...last.text].slice(0, -1).join('')}…`;
      return { lines: [...lines.slice(0, count - 1), { ...last, text: cut, width: measure(cut) }], scale };
    }
  }
}

/** Writing stays readable on an actor that is flipped to face the other way. */
function unmirrored(context: DrawContext, [x, y]: Vector, scale: number, paint: () => void): void {
  const [a, b, c, d] = matrixOf(context);
  within(context, [a * d < b * c ? -scale : scale, 0, 0, scale, x, y], paint);
}

function paintLines(context: DrawContext, lines: readonly Line[], colour: string): void {
  context.fillStyle = colour;
  lines.forEach(({ text, width }, index) =>
    context.fillText(text, -width / 2, ((index - (lines.length - 1) / 2) * PITCH + BASELINE) * MASTER),
  );
}

/** Centres text on a place. */
export function paintLettering(context: DrawContext, text: string, place: Vector, style: Lettering): void {
  const { lines, scale } = fit(context, text, style);
  unmirrored(context, place, scale, () => paintLines(context, lines, style.colour));
}

/** Text on a rounded ground that is cut to its size. */
export function paintTag(context: DrawContext, text: string, [x, y]: Vector, style: Tag): void {
  const { lines, scale } = fit(context, text, style);
  const width = Math.max(...lines.map((line) => line.width)) + MASTER;
  const height = (lines.length * PITCH + 0.35) * MASTER;
  unmirrored(context, [x + (0.5 - (style.align ?? 0.5)) * width * scale, y], scale, () => {
    const pen = new Pen(context).rounded(-width / 2, -height / 2, width, height, MASTER * 0.75).fill(style.ground);
    if (style.border) pen.stroke(style.border, MASTER / 9);
    paintLines(context, lines, style.colour);
  });
}
