// Changes the 秒内 that gives a clip its length.
import type { Clip } from '../film/film.js';
import { durationOfFrames } from '../ledger/frames.js';
import { commandNumbered, type CommandId } from '../vocabulary/commands.js';
import type { Outcome, Refusal, Retiming } from './direction.js';
import { buildEdited, clauseOf, errorsIn, renumber, runsOf, sentenceOf, type Draft } from './draft.js';

const LENGTH_FROM: Partial<Record<CommandId, Refusal>> = {
  say: 'speechLength',
  playShot: 'callLength',
  perform: 'callLength',
  runCode: 'callLength',
  async: 'blockLength',
  asyncLoop: 'blockLength',
  repeat: 'blockLength',
};

/** Why a clip has no seconds of its own, if it has none. */
export function whyFixed(clip: Clip): Refusal | undefined {
  const command = commandNumbered(clip.command);
  if (command?.animates && clip.endMs > clip.startMs) return undefined;
  return (command && LENGTH_FROM[command.id]) ?? 'noLength';
}

export function retimeClip(draft: Draft, { clip: index, frames }: Retiming): Outcome {
  const { analysis } = draft;
  const { film, script } = analysis;
  const clip = film.clips[index];
  if (!clip) return { says: 'stale' };
  const clause = clauseOf(analysis, clip);
  const chain = sentenceOf(script.body, clause).find((clauses) => clauses.includes(clause)) ?? [];
  const withins = chain.filter(({ read }) => read.phrase?.command.id === 'within');
  const within = withins.findLast((each) => each.index < clause.index);
  const seconds = within?.read.phrase?.operands[0]?.entities[0];
  const refusal = whyFixed(clip);
  if (refusal || !within || !seconds) return { says: refusal ?? 'noLength', line: clause.line.row, name: clip.label };
  const line = within.line.row;
  if (within.read.faulty) return { says: 'faultyLine', line };
  if (!Number.isInteger(frames) || frames < 1) return { says: 'badLength', line };
  const edits = renumber(within, seconds, durationOfFrames(frames, film.fps) / 1000);
  if (errorsIn(buildEdited(draft, edits)) > errorsIn(analysis)) return { says: 'badLength', line };
  const until = withins.find((each) => each.index > clause.index)?.index ?? Infinity;
  const served = chain.filter((each) => each.index > within.index && each.index < until);
  const shared =
    served.filter(({ read }) => read.phrase?.command.animates).length > 1 || runsOf(analysis, clip).length > 1;
  return { says: shared ? 'retimedOthers' : 'retimed', edits };
}
