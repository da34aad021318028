// A line's clauses as matched, before anything is reported. Mending compares drafts.
import { between, type Span } from '../text/span.js';
import { entitiesOf, matchClause, passageOf } from './match.js';
import type { Passage, Phrase } from './script.js';
import type { LineShape, Separator, Token } from './shape.js';

export interface DraftClause extends Span {
  readonly tokens: readonly Token[];
  /** The separator before it, and the last of those after it. */
  readonly before?: Separator;
  separator?: Separator;
  readonly phrase?: Phrase;
  /** Whether it matched a command, has a name in every pair of brackets, and is more than a number. */
  readonly sound: boolean;
}

export interface Draft {
  readonly shape: LineShape;
  readonly clauses: readonly DraftClause[];
  readonly code?: Passage;
  /** How many clauses are not sound. */
  readonly faults: number;
}

export function draftOf(shape: LineShape): Draft {
  const clauses: DraftClause[] = [];
  const lone = shape.clauses[0]?.tokens[0];
  if (lone?.type === 'code' && shape.clauses.every(({ tokens }, i) => tokens.length === (i === 0 ? 1 : 0))) {
    const code = passageOf(lone);
    if (code) return { shape, clauses, code, faults: 0 };
  }
  for (const { tokens, separator } of shape.clauses) {
    const last = clauses.at(-1);
    if (tokens.length === 0) {
      if (last) last.separator = separator;
      continue;
    }
    for (const [piece, phrase] of splitAfterHead(tokens)) {
      const { start, end } = between(piece[0] as Token, piece.at(-1) as Token);
      const entities = phrase ? entitiesOf(phrase) : [];
      const strayNumber = phrase?.command.id === 'path' && entities[0]?.number !== undefined;
      const sound = !!phrase && !strayNumber && entities.every(({ name }) => name !== '');
      const ends = piece.at(-1) === tokens.at(-1);
      clauses.push({
        start,
        end,
        tokens: piece,
        before: clauses.at(-1)?.separator,
        separator: ends ? separator : undefined,
        phrase,
        sound,
      });
    }
  }
  return { shape, clauses, faults: clauses.reduce((sum, { sound }) => sum + (sound ? 0 : 1), 0) };
}

/** A block's first clause that was typed on its head's line is read as a clause of its own. */
function splitAfterHead(tokens: readonly Token[]): [readonly Token[], Phrase | undefined][] {
  const whole = matchClause(tokens);
  const cut = whole ? 0 : tokens.findIndex(({ type }) => type === 'colon') + 1;
  if (cut > 0 && cut < tokens.length) {
    const [head, rest] = [tokens.slice(0, cut), tokens.slice(cut)];
    const [headPhrase, restPhrase] = [matchClause(head), matchClause(rest)];
    if (headPhrase?.command.tail === 'block' && restPhrase)
      return [
        [head, headPhrase],
        [rest, restPhrase],
      ];
  }
  return [[tokens, whole]];
}
