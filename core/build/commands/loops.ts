// Commands that run their own block: in the background, several times, or both.
import { tooLong, tooManyClips } from '../../diagnostics/limits.js';
import { nameInUse } from '../../diagnostics/names.js';
import { timelessLoop } from '../../diagnostics/timing.js';
import { LIMITS } from '../../film/limits.js';
import type { Block } from '../../syntax/script.js';
import { countIn, misnamed, nameIn } from '../operands/literals.js';
import type { LoopDraft } from '../reel.js';
import type { Step } from '../step.js';

export function inBackground(step: Step): void {
  const band = step.clip([]);
  band.endMs = Math.max(
    step.atMs,
    step.runner.block(step.clause.block, { ...step.inner(), outermost: step.frame.outermost }, step.atMs),
  );
}

export function repeat(step: Step): void {
  const { production, clause, build } = step;
  const count = countIn(step, step.operand(0), '“循环执行”的次数') ?? 0;
  if (count === 0 && !production.rehearsing) {
    production.skipped.set(clause, step.frame.target);
    return;
  }
  const band = step.clip([], 0, `×${count}`);
  const frame = step.inner();
  const rounds = production.rehearsing || !clause.block?.sentences.length ? 1 : count;
  for (let round = 1; round <= rounds; round++) {
    const [clips, steps, startMs] = [build.spent.clips, build.spent.steps, step.atMs];
    step.moveTo(step.runner.block(clause.block, frame, startMs));
    // A round is much like the one before, so a loop that is far past a limit need not be run up to it.
    const left = round === 2 ? rounds - round : 0;
    const [moreClips, moreMs] = [
      left * (build.spent.clips - clips),
      production.reel.loop ? 0 : left * (step.atMs - startMs),
    ];
    if (Math.max(moreClips / LIMITS.clips, moreMs / LIMITS.durationMs) > 2)
      step.exceed(moreClips / LIMITS.clips >= moreMs / LIMITS.durationMs ? tooManyClips : tooLong);
    if (left * (build.spent.steps - steps) > 2 * LIMITS.steps) step.exceed(tooManyClips);
  }
  band.endMs = Math.max(band.startMs, step.atMs);
}

const isRunning = ({ loop }: LoopDraft): boolean => loop.stopMs === undefined && loop.lastsMs === undefined;

export function asyncLoop(step: Step): void {
  const { production, clause, build } = step;
  const entity = step.phrase.operands[0] && nameIn(step, 0);
  const name = entity && build.nameOf(entity);
  const former = name === undefined ? undefined : production.loops.get(name);
  if (entity && name !== undefined) {
    const symbol = build.findings.declare({ type: 'loop', name, clause, entity });
    step.mean(entity, { is: 'symbol', symbol });
    if (former && isRunning(former)) {
      if (former.clause !== clause && !production.rehearsing)
        step.report(nameInUse, entity, { name, by: '还在运行的异步循环', row: former.clause.line.row });
      production.reel.stop(former, step.atMs);
    }
  }
  const left = build.spent.leftOut;
  const { loop } = production.reel.recordLoop(step.atMs, clause, step.clip([], 0, name), (draft) => {
    if (name !== undefined) production.loops.set(name, draft);
    return step.runner.block(clause.block, step.inner(), step.atMs);
  });
  const explained = build.spent.leftOut > left || isEmpty(clause.block);
  if (loop.periodMs <= 0 && !explained) step.report(timelessLoop, step.phrase, name);
}

const isEmpty = (block: Block | undefined): boolean => !block?.sentences.length;

export function stopLoop(step: Step): void {
  const { production, build } = step;
  const entity = nameIn(step, 0);
  if (!entity) return;
  const typed = build.nameOf(entity);
  const startsElsewhere = (): boolean => production.rehearsing && !!build.outline.introductionOf(typed);
  const name =
    production.loops.has(typed) || startsElsewhere()
      ? typed
      : misnamed(step, entity, '异步循环', [...production.loops.keys()]);
  const [draft, symbol] = [production.loops.get(name ?? ''), build.findings.symbol('loop', name ?? '')];
  if (symbol) step.mean(entity, { is: 'symbol', symbol });
  if (!draft) return;
  production.reel.stop(draft, step.atMs);
  step.clip([], 0, name);
}
