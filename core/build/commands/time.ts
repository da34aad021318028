// Commands that move a chain's cursor or set its pace.
import { unusedDuration } from '../../diagnostics/timing.js';
import { inFile } from '../../syntax/script.js';
import { TWEEN_NAMES } from '../../vocabulary/tweens.js';
import { durationIn, misnamed, nameIn } from '../operands/literals.js';
import type { Build } from '../production.js';
import type { ChainState, Step } from '../step.js';

export function after(step: Step): void {
  step.moveTo(step.atMs + (durationIn(step, step.operand(0)) ?? 0));
}

export function before(step: Step): void {
  step.moveTo(Math.max(0, step.atMs - (durationIn(step, step.operand(0)) ?? 0)));
}

export function within(step: Step): void {
  reportUnusedDuration(step.chain, step.build);
  step.chain.durationMs = durationIn(step, step.operand(0)) ?? 0;
  step.chain.waiting = step.clause;
}

export function reportUnusedDuration({ waiting, spoiled }: ChainState, { findings, script }: Build): void {
  const word = waiting?.read.phrase?.words[0];
  if (!waiting || !word || spoiled) return;
  // Where it ends its chain and a change follows, a comma was probably meant.
  const next = script.clauses[waiting.index + 1];
  const ended = waiting.read.separator !== 'comma' && !!next?.read.phrase?.command.animates;
  const { end } = inFile(waiting, waiting.read);
  const joint = ended
    ? { start: end, end: end + (/^[^\S\r\n]*[。.；;]/.exec(script.text.slice(end, end + 9))?.[0].length ?? 0) }
    : undefined;
  findings.report(waiting, unusedDuration.at(inFile(waiting, waiting.read), { word: inFile(waiting, word), joint }));
}

export function tween(step: Step): void {
  const entity = nameIn(step, 0);
  const name =
    entity &&
    TWEEN_NAMES.find(TWEEN_NAMES.find(entity.name) ?? misnamed(step, entity, '补间', TWEEN_NAMES.names) ?? '');
  if (!entity || !name) return;
  step.mean(entity, { is: 'tween', name });
  step.chain.tween = name;
}
