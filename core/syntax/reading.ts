// Reads one line: matches its clauses, mends what it can, and says what is wrong with the rest.
import { emptyName, missingCloser } from '../diagnostics/brackets.js';
import type { Problem } from '../diagnostics/problem.js';
import { unclosedCode, unclosedComment } from '../diagnostics/punctuation.js';
import { mixedQuotes } from '../diagnostics/quotes.js';
import { incompleteClause, strayText, unknownClause } from '../diagnostics/wording.js';
import type { Span } from '../text/span.js';
import { COMMANDS, type Command } from '../vocabulary/commands.js';
import { draftOf, type Draft, type DraftClause } from './draft.js';
import { entitiesOf, entityOf, isClosed, joinWords, passageOf } from './match.js';
import { mend } from './mending/mend.js';
import type { Trail } from './mending/trail.js';
import { indentAt, indentationOf, QUOTES, scanQuoted } from './scanners.js';
import type { Entity, Operand, Phrase, ReadClause, Reading } from './script.js';
import type { LineShape, ParseLine } from './shape.js';
import { WORDS } from './words.js';

/** Without `parse` a broken line is only reported, which is much quicker than mending it. */
export function readLine(shape: LineShape, parse?: ParseLine): Reading {
  const typed = draftOf(shape);
  const tried = typed.faults > 0 && parse ? mend(typed, parse) : undefined;
  // Bits of prose can be bent into clauses, but a line of it stays one mistake.
  const isProse =
    !!tried?.draft.faults && !shape.clauses.some(({ tokens }) => tokens.some(({ type }) => type === 'entity'));
  const mending = isProse ? undefined : tried;
  const draft = mending?.draft ?? typed;
  const back = <T extends Span>(span: T): T => mending?.trail.back(span) ?? span;
  const problems = [...(mending?.problems ?? [])];
  const reportedIn = (span: Span): boolean => problems.some(({ start, end }) => start <= span.end && end >= span.start);

  let explained = false;
  const clauses = draft.clauses.map((clause): ReadClause => {
    const { start, end } = back(clause);
    // Prose breaks at each of its commas, and is one mistake all the same.
    if (!clause.sound && !explained && !reportedIn({ start, end }))
      problems.push(relocated(explain(clause, draft), back));
    explained ||= !clause.sound;
    const phrase =
      clause.sound && clause.phrase
        ? mending
          ? trailedPhrase(clause.phrase, mending.trail)
          : clause.phrase
        : undefined;
    const entities = phrase
      ? entitiesOf(phrase)
      : clause.tokens.filter(({ type }) => type === 'entity').map((token) => trailedEntity(entityOf(token), back));
    return {
      start,
      end,
      phrase,
      entities,
      separator: clause.separator?.type,
      faulty: !clause.sound || reportedIn({ start, end }),
    };
  });
  if (problems.length === 0) problems.push(...looseEnds(shape));
  return { shape, indent: indentOf(draft, typed), clauses, code: draft.code && back(draft.code), problems };
}

/** A stray character that was typed into the indentation does not end it. */
function indentOf({ shape, clauses }: Draft, typed: Draft): number {
  const lead = shape.text.slice(0, clauses[0]?.start);
  const stray = shape.clauses[0]?.tokens.length === 0 && !lead.includes('/');
  const columns = indentAt(stray ? lead.replace(/\S/g, '') : shape.text, 0);
  // It may have been typed over a space.
  return columns % 4 === 3 && (stray || columns !== indentAt(typed.shape.text, 0) || typed.faults > 0)
    ? columns + 1
    : columns;
}

function relocated(problem: Problem, back: <T extends Span>(span: T) => T): Problem {
  return { ...back(problem), fixes: problem.fixes.map((fix) => ({ ...fix, edits: fix.edits.map(back) })) };
}

const trailedEntity = (entity: Entity, back: <T extends Span>(span: T) => T): Entity => ({
  ...back(entity),
  inner: back(entity.inner),
});

function trailedPhrase(phrase: Phrase, trail: Trail): Phrase {
  const back = <T extends Span>(span: T): T => trail.back(span);
  const entity = (mended: Entity): Entity => trailedEntity(mended, back);
  const operand = (mended: Operand): Operand => ({
    ...back(mended),
    entities: mended.entities.map(entity) as [Entity, ...Entity[]],
    offsets: mended.offsets.map((offset) => ({
      ...back(offset),
      angle: entity(offset.angle),
      distance: entity(offset.distance),
    })),
  });
  const passage = phrase.passage && back(phrase.passage);
  return {
    ...back(phrase),
    operands: phrase.operands.map((mended) => mended && operand(mended)),
    words: phrase.words.map(back),
    passage: passage && { ...passage, valueStart: passage.start + 1 },
  };
}

/** What is wrong with a clause that no small change mends. */
function explain(clause: DraftClause, { shape, clauses }: Draft): Problem {
  const { tokens, phrase } = clause;
  const empty = phrase && entitiesOf(phrase).find(({ name }) => name === '');
  if (phrase && empty) return emptyName.at(empty, phrase.command);
  const code = tokens.find((token) => token.type === 'code' && !passageOf(token));
  if (code)
    return unclosedCode.at(
      { start: code.start, end: code.start + 3 },
      { end: code.end, indentation: indentationOf(shape.text) },
    );
  const unclosed = tokens.find((token) => token.type === 'entity' && !isClosed(token));
  if (unclosed) return { ...missingCloser.at(unclosed, entityOf(unclosed).name), fixes: [] };
  const words = joinWords(tokens).filter(({ type }) => type === 'word');
  const known = words.flatMap(({ text }) => WORDS.find(text) ?? []);
  const command = likeliestCommand(known);
  if (command) return incompleteClause.at(clause, command);
  const stranger = words.find(({ text }) => !WORDS.find(text));
  const isProse = clause === clauses[0] && tokens[0]?.type !== 'entity';
  return unknownClause.at(stranger ?? clause, { word: stranger?.text, commentAt: isProse ? clause.start : undefined });
}

function likeliestCommand(words: readonly string[]): Command | undefined {
  const score = ({ parts }: Command): number =>
    words.reduce((sum, word) => sum + (word !== '的' && parts.includes(word) ? word.length : 0), 0);
  return COMMANDS.filter((command) => score(command) > 0).sort((a, b) => score(b) - score(a))[0];
}

/** Faults of a line whose clauses all match. */
function looseEnds({ text, clauses, comments }: LineShape): Problem[] {
  const problems: Problem[] = [];
  const leading = clauses[0]?.tokens.length === 0 ? clauses[0].separator : undefined;
  if (leading && (leading.type !== 'stop' || clauses.some(({ tokens }) => tokens.length > 0)))
    problems.push(strayText.at(leading, text.charAt(leading.start)));
  for (const { tokens } of clauses) {
    const last = tokens.at(-1);
    if (last?.type === 'text' && scanQuoted(last.text, 0)?.closure === 'mixed') {
      const opener = last.text.charAt(0);
      problems.push(mixedQuotes.at({ start: last.end - 1, end: last.end }, { opener, closer: QUOTES[opener] ?? '”' }));
    }
  }
  for (const { start, end } of comments) {
    const open = text.startsWith('///', start) && (end - start < 6 || !text.startsWith('///', end - 3));
    if (open) problems.push(unclosedComment.at({ start, end: start + 3 }, { end, indentation: indentationOf(text) }));
  }
  return problems;
}
