// Runs a script in reading order: blocks, their sentences, the chains of each, and their clauses.
import { tooManyClips } from '../diagnostics/limits.js';
import { LIMITS } from '../film/limits.js';
import type { Block, Chain, Clause, Sentence } from '../syntax/script.js';
import { HANDLERS } from './commands/index.js';
import { reportUnusedDuration } from './commands/time.js';
import { checkFilm, finishFilm } from './finish.js';
import { FirstRun } from './first-run.js';
import type { Definition } from './outline.js';
import { LimitReached, Production } from './production.js';
import { Step, type ChainState, type Frame, type Runner } from './step.js';

export function runBlock(block: Block | undefined, frame: Frame, startMs: number): number {
  let atMs = startMs;
  for (const sentence of block?.sentences ?? []) atMs = runSentence(sentence, frame, atMs);
  return atMs;
}

export function runSentence(sentence: Sentence, frame: Frame, startMs: number): number {
  let endMs = 0;
  for (const chain of sentence) endMs = Math.max(endMs, runChain(chain, frame, startMs));
  return endMs;
}

function runChain(chain: Chain, frame: Frame, startMs: number): number {
  const { build } = frame.production;
  const state: ChainState = {
    atMs: startMs,
    durationMs: 0,
    tween: '线性',
    waiting: undefined,
    subject: undefined,
    spoiled: false,
  };
  for (const clause of chain) runClause(clause, frame, state);
  // A mended clause may stand in a chain of its own only because a slip ended this one.
  const last = chain.at(-1);
  state.spoiled ||= !!last && last.line.reading.problems.length > 0;
  if (state.spoiled) build.spent.leftOut++;
  reportUnusedDuration(state, build);
  return state.atMs;
}

function runClause(clause: Clause, frame: Frame, chain: ChainState): void {
  const { production } = frame;
  const { spent, findings } = production.build;
  const { phrase, faulty } = clause.read;
  chain.spoiled ||= faulty;
  if (!phrase) {
    chain.subject = undefined;
    if (clause.block) production.skipped.set(clause, frame.target);
    return;
  }
  if (++spent.steps > LIMITS.steps) throw new LimitReached(tooManyClips, frame.outermost ?? clause);
  const film = production.rehearsing ? undefined : production.film;
  const visit = findings.visits[clause.index]
    ? undefined
    : new FirstRun(film, chain.atMs, production.reel.sources.length);
  if (visit) findings.visits[clause.index] = visit;
  runStep(new Step(RUNNER, frame, chain, clause, phrase, visit));
  if (visit) visit.endMs = chain.atMs;
}

function runStep(step: Step): void {
  if (step.command.id !== 'offset') HANDLERS[step.command.id](step);
}

function buildInset(shot: Definition, frame: Frame): number {
  const { build } = frame.production;
  let index = build.insetOf.get(shot);
  if (index === undefined) {
    const production = new Production(build, true);
    build.lengths.set(shot, runBlock(shot.clause.block, { ...frame, production }, 0));
    finishFilm(production);
    checkFilm(production);
    rehearseSkipped(production);
    build.insetOf.set(shot, (index = build.insets.push(production.film) - 1));
  }
  return index;
}

const RUNNER: Runner = { block: runBlock, inset: buildInset, replay: runStep };

/** Checks the blocks that were repeated 0 times, or whose head is broken. The film must be finished. */
export function rehearseSkipped(production: Production): void {
  production.rehearsing = true;
  for (const [clause, target] of production.skipped) {
    // A broken head may have been meant for an action.
    const understudy = clause.read.phrase ? target : (target ?? production.understudy());
    runBlock(clause.block, { production, calls: [], depth: 0, target: understudy }, 0);
  }
  production.skipped.clear();
}
