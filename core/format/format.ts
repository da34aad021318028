import { indentationOf, OPENERS, scanQuoted } from '../syntax/scanners.js';
import type { Line, Script } from '../syntax/script.js';
import { type Edit, replace, shift, type Span } from '../text/span.js';
import { soundSections } from './indentation.js';
import { spellingOf } from './spelling.js';

const hasOpenString = ({ reading }: Line): boolean =>
  reading.shape.clauses.some(({ tokens }) =>
    tokens.some(({ type, text }) => type === 'text' && scanQuoted(text, 0)?.closure !== 'closed'),
  );

/** An unclosed string looks for its end as far as the next line that starts with a bracket, so other quotes there could close it. */
function soundLines({ lines }: Script): Line[] {
  let inReach = false;
  return lines.filter((line) => {
    const { shape, problems } = line.reading;
    const first = shape.text.charAt(indentationOf(shape.text).length);
    if (first !== '' && OPENERS.includes(first)) inReach = false;
    if (problems.length > 0) inReach ||= hasOpenString(line);
    return problems.length === 0 && !inReach;
  });
}

function indentEdit({ offset, reading: { shape } }: Line, column: number): Edit {
  const marked = offset === 0 && shape.text.startsWith('\uFEFF');
  return replace({ start: marked ? 1 : offset, end: offset + indentationOf(shape.text).length }, ' '.repeat(column));
}

/** Editors disagree on the order of edits that touch, so those become one. */
function joined(edits: readonly Edit[]): Edit[] {
  const result: Edit[] = [];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const last = result.at(-1);
    if (last?.end === edit.start) result[result.length - 1] = { ...last, end: edit.end, text: last.text + edit.text };
    else result.push(edit);
  }
  return result;
}

/** The small edits that give a script, or the lines of it that a span touches, its one clean spelling. */
export function formatEdits(script: Script, within: Span = { start: 0, end: script.text.length }): Edit[] {
  // A selection of whole lines ends at the start of the next one.
  const last = Math.max(within.start, within.end - 1);
  const isAsked = ({ offset, reading }: Line): boolean =>
    offset <= last && offset + reading.shape.text.length >= within.start;
  const changes = ({ start, end, text }: Edit): boolean => script.text.slice(start, end) !== text;

  const spelling = soundLines(script)
    .filter(isAsked)
    .flatMap(({ reading, offset }) =>
      spellingOf(reading)
        .map((edit) => shift(edit, offset))
        .filter(changes),
    );
  const indentation = soundSections(script).flatMap((section) => {
    const lines = [...section];
    const stays = ([line, column]: [Line, number]): boolean =>
      line.reading.indent === column || line.reading.clauses.length === 0;
    // Moving only some lines of a block could take them out of it.
    const mayMove = lines.every((placed) => isAsked(placed[0]) || stays(placed));
    return lines
      .filter((placed) => isAsked(placed[0]) && (mayMove || placed[0].reading.indent === placed[1]))
      .map(([line, column]) => indentEdit(line, column))
      .filter(changes);
  });
  return joined([...indentation, ...spelling]);
}
