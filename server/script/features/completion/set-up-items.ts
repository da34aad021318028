import {
  type CompletionItem,
  CompletionItemKind,
  InsertTextFormat,
  InsertTextMode,
  MarkupKind,
} from 'vscode-languageserver';
import { Presence } from '../../../../core/screenplay/presence.js';
import { indentationOf } from '../../../../core/syntax/scanners.js';
import type { Line } from '../../../../core/syntax/script.js';
import { scriptBlock } from '../cards/writing.js';
import { escapeSnippet, type Setting } from './items.js';
import { FAR_WORSE, matchCost, queryOf } from './matcher.js';
import type { Scope } from './scope.js';
import { LEAD, SET_UPS } from './set-ups.js';

const STOP = /‹([^›]*)›/g;
const LONGEST_QUERY = 20;
/** A match that costs less than this is of the whole name, or of its start. */
const CLOSE = 3;

interface Surroundings {
  /** Someone on stage, for the set-up to be about. */
  readonly lead?: string;
  /** A name that the script does not use yet, also not with a number after it. */
  fresh(name: string): string;
}

function surroundingsOf({ script }: Scope, line: Line): Surroundings {
  const presence = new Presence();
  const used = new Set<string>();
  for (const clause of script.clauses) {
    if (clause.line.offset < line.offset) presence.follow(clause);
    for (const { name } of clause.read.entities) used.add(name);
  }
  return {
    lead: [...presence.names].findLast((name) => !presence.created.has(name)),
    fresh(name: string): string {
      let free = name;
      for (let count = 2; used.has(free) || used.has(`${free}1`); count++) free = `${name}${count}号`;
      return free;
    },
  };
}

/** The set-up as plain text and as a snippet. */
function written(lines: readonly string[], around: Surroundings): { plain: string; snippet: string } {
  const needsLead = around.lead === undefined && lines.some((line) => line.includes(LEAD));
  const text = [...(needsLead ? [`【‹${LEAD}›】入场。`] : []), ...lines].join('\n');
  const stops = [...new Set(Array.from(text.matchAll(STOP), ([, label]) => label))];
  const valueOf = (label: string): string =>
    label === LEAD ? (around.lead ?? label) : /^[-\d.]+$/.test(label) ? label : around.fresh(label);
  return {
    plain: text.replace(STOP, (_, label: string) => valueOf(label)),
    snippet: escapeSnippet(text).replace(
      STOP,
      (_, label: string) => `\${${stops.indexOf(label) + 1}:${escapeSnippet(valueOf(label))}}`,
    ),
  };
}

/** Set-ups are whole lines, so they are offered only on a line that holds nothing but the word being typed. */
export function setUpItems(scope: Scope, line: Line, setting: Setting): CompletionItem[] {
  const { cursor, lineText, snippets } = setting;
  const indentation = indentationOf(lineText).slice(0, cursor.column);
  const typed = lineText.slice(indentation.length, cursor.column);
  const isAlone = cursor.draft.start === indentation.length && lineText.slice(cursor.column).trim() === '';
  if (!isAlone || cursor.entity || scope.chained || typed.length > LONGEST_QUERY) return [];
  const query = queryOf(typed);
  let around: Surroundings | undefined;
  return SET_UPS.flatMap(({ name, aliases, help, lines }, i): CompletionItem[] => {
    const cost = Math.min(...[name, ...aliases].map((key) => matchCost(query, key)));
    if (cost >= FAR_WORSE) return [];
    const { plain, snippet } = written(lines, (around ??= surroundingsOf(scope, line)));
    return [
      {
        label: `${name}（整段）`,
        kind: CompletionItemKind.Snippet,
        detail: help,
        documentation: { kind: MarkupKind.Markdown, value: scriptBlock(plain) },
        filterText: typed + name,
        // The other items are numbered from 000, so a close match comes straight after the best of them.
        sortText: `${query.length > 1 && cost < CLOSE ? '000' : '999'}-${i}`,
        textEdit: {
          range: setting.rangeOf({ start: indentation.length, end: cursor.column }),
          newText: snippets ? snippet : plain.replaceAll('\n', setting.lineBreak + indentation),
        },
        insertTextFormat: snippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
        insertTextMode: snippets ? InsertTextMode.adjustIndentation : InsertTextMode.asIs,
      },
    ];
  });
}
