// Mends a broken line by trying small changes, the likeliest first, and parsing each result. So a fix that is offered
// is known to work, and checking goes on exactly as if it had been made.
import type { Problem } from '../../diagnostics/problem.js';
import { misspeltLine, wrongWord } from '../../diagnostics/wording.js';
import { applyEdits, type Edit, type Span } from '../../text/span.js';
import { draftOf, type Draft, type DraftClause } from '../draft.js';
import type { ParseLine } from '../shape.js';
import { mendBareNames, mendBrackets } from './brackets.js';
import { editsOf, type Candidate, type Mender } from './candidate.js';
import { mendPunctuation } from './punctuation.js';
import { mendQuotes } from './quotes.js';
import { Trail } from './trail.js';
import { mendWords } from './wording.js';

const MENDERS: readonly Mender[] = [mendBrackets, mendQuotes, mendWords, mendPunctuation, mendBareNames];
const MOST_ROUNDS = 4;
const MOST_TRIALS = 60;
const LONGEST_LINE = 1000;

export interface Mending {
  /** The line with every clear fix made. */
  readonly draft: Draft;
  readonly trail: Trail;
  /** In offsets of the line as typed. One that has no clear fix stands for a clause that is still broken. */
  readonly problems: readonly Problem[];
}

interface Trial {
  readonly candidate: Candidate;
  readonly draft: Draft;
}

export function mend(typed: Draft, parse: ParseLine): Mending {
  const trail = new Trail();
  const problems: Problem[] = [];
  let draft = typed;
  // Clauses that cannot be mended are passed over, and always lie before the one being tried.
  let passed = 0;
  for (
    let round = 0;
    round < MOST_ROUNDS && draft.faults > passed && draft.shape.text.length <= LONGEST_LINE;
    round++
  ) {
    const clause = draft.clauses.filter(({ sound }) => !sound)[passed] as DraftClause;
    const [best, ...rivals] = bestTrials(draft, clause, parse);
    if (!best || rivals.length > 0) {
      if (best) problems.push(trailed(unclear([best, ...rivals], draft), trail));
      passed++;
      continue;
    }
    problems.push(trailed(best.candidate.problem, trail));
    trail.add(editsOf(best.candidate));
    draft = best.draft;
  }
  return { draft, trail, problems: merged(problems, typed.shape.text, draft, trail) };
}

/** The change that leaves the fewest faults at the least cost, with any other word that does as well. */
function bestTrials(draft: Draft, clause: DraftClause, parse: ParseLine): Trial[] {
  const { text } = draft.shape;
  const next = draft.clauses[draft.clauses.indexOf(clause) + 1];
  const candidates = MENDERS.flatMap((propose) => propose(clause, text, next)).sort((a, b) => a.cost - b.cost);
  let best: Trial[] = [];
  for (const candidate of candidates.slice(0, MOST_TRIALS)) {
    const leader = best[0];
    if (leader?.draft.faults === 0 && candidate.cost > leader.candidate.cost) break;
    const tried = draftOf(parse(applyEdits(text, editsOf(candidate))));
    // A path alone does nothing, so no writer meant one.
    if (barePaths(tried) > barePaths(draft)) continue;
    if (tried.faults < (leader?.draft ?? draft).faults) best = [{ candidate, draft: tried }];
    else if (
      leader?.candidate.word &&
      candidate.word &&
      tried.faults === leader.draft.faults &&
      candidate.cost === leader.candidate.cost
    ) {
      best.push({ candidate, draft: tried });
    }
  }
  return best;
}

const barePaths = ({ clauses }: Draft): number => clauses.filter(({ phrase }) => phrase?.command.id === 'path').length;

function unclear(trials: readonly Trial[], { shape }: Draft): Problem {
  const span = trials[0]?.candidate.problem as Span;
  const meant = trials.map(({ candidate }) => candidate.word ?? '');
  return wrongWord.at(span, { typed: shape.text.slice(span.start, span.end), meant });
}

function trailed(problem: Problem, trail: Trail): Problem {
  const fixes = problem.fixes.map((fix) => ({ ...fix, edits: fix.edits.map((edit) => trail.back(edit)) }));
  return { ...trail.back(problem), fixes };
}

/** One slip can take two changes to undo, as when a comma is typed for a character of a word. It is still one mistake. */
function merged(problems: Problem[], typed: string, draft: Draft, trail: Trail): Problem[] {
  const touching = problems.some((a, i) =>
    problems.slice(i + 1).some((b) => a.start <= b.end + 2 && b.start <= a.end + 2),
  );
  if (!touching || draft.faults > 0) return problems;
  const edit = difference(typed, draft.shape.text);
  const clause = draft.clauses.find((candidate) => trail.back(candidate).end >= edit.start) ?? { start: 0, end: 0 };
  return [
    misspeltLine.at(
      { start: edit.start, end: Math.max(edit.end, edit.start + 1) },
      { edit, meant: draft.shape.text.slice(clause.start, clause.end) },
    ),
  ];
}

function difference(from: string, to: string): Edit {
  let [start, tail] = [0, 0];
  const shorter = Math.min(from.length, to.length);
  while (start < shorter && from[start] === to[start]) start++;
  while (start + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  return { start, end: from.length - tail, text: to.slice(start, to.length - tail) };
}
