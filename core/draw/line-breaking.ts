// Unicode's line breaking says where a line may end: never before ，。！？” or after “《, nor inside …… or a Latin word.
// This file chooses among those places, so that the lines are few and even, and end at punctuation where they can.
import { LineBreaker } from 'linebreak';

export interface Line {
  /** Where it starts in the whole text. */
  readonly start: number;
  readonly text: string;
  readonly width: number;
}

export type Measure = (text: string) => number;

/** Text that is not to be broken. `from` and `to` are distances along the unwrapped paragraph, without its last spaces. */
interface Run {
  readonly start: number;
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

const PAUSE = /[，。、；：！？…—,.;:!?][”’」』）》】)"]*\s*$/;
/** How uneven the lines may get, as a share of the width, for one of them to end at a pause. */
const PAUSE_WORTH = 0.3;

const graphemes = new Intl.Segmenter('zh', { granularity: 'grapheme' });

export function breakLines(text: string, maxWidth: number, measure: Measure): Line[] {
  const lines: Line[] = [];
  let offset = 0;
  for (const [index, piece] of text.split(/(\r\n|[\n\r\u2028\u2029])/).entries()) {
    if (index % 2 === 0) {
      const starts = measure(piece) <= maxWidth ? [0] : lineStarts(runsOf(piece, maxWidth, measure), maxWidth);
      starts.forEach((start, line) => {
        const shown = piece.slice(start, starts[line + 1]).trimEnd();
        lines.push({ start: offset + start, text: shown, width: measure(shown) });
      });
    }
    offset += piece.length;
  }
  return lines;
}

function runsOf(paragraph: string, maxWidth: number, measure: Measure): Run[] {
  const runs: Run[] = [];
  const widths = new Map<string, number>();
  const widthOf = (text: string): number => widths.get(text) ?? widths.set(text, measure(text)).get(text) ?? 0;
  let [start, from] = [0, 0];
  for (const { substring } of new LineBreaker(paragraph)) {
    const fits = widthOf(substring.trimEnd()) <= maxWidth;
    for (const text of fits ? [substring] : Array.from(graphemes.segment(substring), ({ segment }) => segment)) {
      runs.push({ start, text, from, to: from + widthOf(text.trimEnd()) });
      start += text.length;
      from += widthOf(text);
    }
  }
  return runs;
}

function lineStarts(runs: readonly Run[], maxWidth: number): number[] {
  const at = (index: number): Run => runs[index] as Run;
  const widthOf = (first: number, end: number): number => at(end - 1).to - at(first).from;

  // Filling lines from the end gives their least number, and the earliest run that each of them can start at.
  const earliest: number[] = [];
  for (let end = runs.length; end > 0;) {
    let first = end - 1;
    while (first > 0 && widthOf(first - 1, end) <= maxWidth) first--;
    earliest.push((end = first));
  }
  earliest.pop();

  const starts = [0];
  let first = 0;
  while (earliest.length > 0) {
    const even = widthOf(first, runs.length) / (earliest.length + 1);
    const costOf = (end: number): number =>
      Math.abs(widthOf(first, end) - even) / maxWidth - (PAUSE.test(at(end - 1).text) ? PAUSE_WORTH : 0);
    let best = Math.max(first + 1, earliest.pop() ?? 0);
    for (let end = best + 1; end < runs.length - earliest.length && widthOf(first, end) <= maxWidth; end++) {
      if (costOf(end) <= costOf(best)) best = end;
    }
    starts.push(at((first = best)).start);
  }
  return starts;
}
