// Commands that move a chain's cursor or set its pace.
import { unusedDuration } from '../../diagnostics/timing.js';
import { inFile } from '../../syntax/script.js';
import { TWEEN_NAMES } from '../../vocabulary/tweens.js';
import type { Findings } from '../findings.js';
import { durationIn, misnamed, nameIn } from '../operands/literals.js';
import type { ChainState, Step } from '../step.js';

export function after(step: Step): void {
  step.moveTo(step.atMs + (durationIn(step, step.operand(0)) ?? 0));
}

export function before(step: Step): void {
  step.moveTo(Math.max(0, step.atMs - (durationIn(step, step.operand(0)) ?? 0)));
}

export function within(step: Step): void {
  reportUnusedDuration(step.chain, step.build.findings);
  step.chain.durationMs = durationIn(step, step.operand(0)) ?? 0;
  step.chain.waiting = step.clause;
}

export function reportUnusedDuration({ waiting, spoiled }: ChainState, findings: Findings): void {
  const word = waiting?.read.phrase?.words[0];
  if (waiting && word && !spoiled)
    findings.report(waiting, unusedDuration.at(inFile(waiting, waiting.read), inFile(waiting, word)));
}

export function tween(step: Step): void {
  const entity = nameIn(step, 0);
  const name =
    entity &&
    TWEEN_NAMES.find(TWEEN_NAMES.find(entity.name) ?? misnamed(step, entity, '补间', TWEEN_NAMES.names) ?? '');
  if (!entity || !name) return;
  step.mean(entity, () => ({ is: 'tween', name }));
  step.chain.tween = name;
}
