// Turns matches into the protocol's items.
import {
  CompletionItemKind,
  InsertTextFormat,
  InsertTextMode,
  MarkupKind,
  type CompletionItem,
  type Range,
} from 'vscode-languageserver';
import type { Span } from '../../../../core/text/span.js';
import type { Cursor } from './cursor.js';
import { labelOf, type Piece } from './offer.js';
import type { Match } from './search.js';

/** The list is asked for again at each keystroke, so what lies beyond this is only a letter away. */
const MOST_ITEMS = 200;

export interface Setting {
  readonly cursor: Cursor;
  readonly lineText: string;
  readonly lineBreak: string;
  /** Whether the editor takes snippets. */
  readonly snippets: boolean;
  rangeOf(span: Span): Range;
}

interface Insertion extends Span {
  readonly label: string;
  readonly pieces: readonly Piece[];
  readonly unfinished?: boolean;
}

/** What a match writes, cut down where the rest of its clause is already there. */
function insertionOf({ offer, prefix, start }: Match, { draft, entity, next }: Cursor): Insertion | undefined {
  const pieces = [prefix, ...offer.pieces];
  const label = labelOf(pieces);
  const whole = { label, start, end: draft.end };
  if (!next) return { ...whole, pieces: [...pieces, ...(offer.body ?? [])], unfinished: offer.unfinished };
  if (typeof offer.lead === 'string' && !entity) {
    return { ...whole, pieces: next.type === 'word' ? pieces : [prefix, offer.lead] };
  }
  if (typeof offer.lead !== 'object') return entity ? undefined : { ...whole, pieces };
  // Leaving the brackets alone keeps the cursor in its tab stop, so that Tab still reaches the next one.
  if (entity?.closed) return { label, start: start + 1, end: draft.end - 1, pieces: [label.slice(1, -1)] };
  return { ...whole, pieces };
}

export const escapeSnippet = (text: string): string => text.replace(/[\\$}]/g, '\\$&');

/** A stop where names are listed is left empty, because the list would be narrowed by any text in it. */
function snippetOf(pieces: readonly Piece[]): string {
  let stops = 0;
  const write = (piece: Piece): string => {
    if (typeof piece === 'string') return escapeSnippet(piece);
    return piece.listed || !piece.label ? `\${${++stops}}` : `\${${++stops}:${escapeSnippet(piece.label)}}`;
  };
  return pieces.map(write).join('');
}

function itemOf({ offer }: Match, insertion: Insertion, index: number, setting: Setting): CompletionItem {
  const { label, pieces, start } = insertion;
  const { snippets, cursor, lineText } = setting;
  const firstStop = pieces.find((piece) => typeof piece !== 'string');
  const reopen = snippets && (firstStop ? firstStop.listed : insertion.unfinished);
  const documentation = offer.documentation?.();
  const isSwatch = offer.kind === CompletionItemKind.Color;
  // An editor without snippets does not indent what it inserts either.
  const newText = snippets ? snippetOf(pieces) : labelOf(pieces).replace(/\n[^]*/, '');
  return {
    label,
    kind: offer.kind,
    detail: offer.detail,
    documentation: documentation && !isSwatch ? { kind: MarkupKind.Markdown, value: documentation } : documentation,
    // Editors filter by letters and know no pinyin. Led by what was typed, every item passes, and in our order.
    filterText: lineText.slice(start, cursor.column) + label,
    sortText: String(index).padStart(3, '0'),
    textEdit: { range: setting.rangeOf(insertion), newText },
    insertTextFormat: snippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    insertTextMode: InsertTextMode.adjustIndentation,
    command: reopen ? { title: '继续补全', command: 'editor.action.triggerSuggest' } : undefined,
  };
}

export function itemsOf(matches: readonly Match[], setting: Setting): CompletionItem[] {
  const { cursor, lineText } = setting;
  const items: CompletionItem[] = [];
  const seen = new Set<string>();
  for (const match of matches) {
    const insertion = insertionOf(match, cursor);
    if (!insertion) continue;
    const written = labelOf(insertion.pieces);
    const outcome = lineText.slice(cursor.draft.start, insertion.start) + written;
    const changesNothing = !cursor.entity && !cursor.next && written === lineText.slice(insertion.start, insertion.end);
    const repeatsOwner = match.offer.lead === '的' && !match.prefix && lineText[match.start] === '的';
    if (seen.has(outcome) || changesNothing || repeatsOwner) continue;
    seen.add(outcome);
    if (items.push(itemOf(match, insertion, items.length, setting)) === MOST_ITEMS) break;
  }
  return items;
}
