import { type CompletionItem, CompletionItemKind, type Range } from 'vscode-languageserver';
import { isScript } from '../../../../core/screenplay/convert.js';
import { plainCue } from '../../../../core/screenplay/cues.js';
import { speechOf } from '../../../../core/screenplay/speech.js';
import { indentationOf } from '../../../../core/syntax/scanners.js';
import type { Reading } from '../../../../core/syntax/script.js';
import type { Span } from '../../../../core/text/span.js';

/** At the end of `名字：台词`, the 说 line that it stands for. */
export function dialogueItem(
  reading: Reading,
  column: number,
  rangeOf: (span: Span) => Range,
): CompletionItem | undefined {
  const { text, comments } = reading.shape;
  if (text.slice(column).trim() !== '' || /[\r\n]/.test(text) || comments.length > 0 || isScript(reading)) return;
  const start = indentationOf(text).length;
  const cue = plainCue(text.slice(start).trim());
  if (!cue?.words) return;
  const speech = speechOf(cue);
  return {
    label: speech,
    kind: CompletionItemKind.Text,
    detail: '改成“说”的写法',
    filterText: text.slice(start, column),
    preselect: true,
    textEdit: { range: rangeOf({ start, end: text.length }), newText: speech },
  };
}
