// 执行动画代码, and the check of a piece of code.
import { hasFailed, REST_POSE, type CodeFailure } from '../../code/runner.js';
import { codeFailed, noStopTime } from '../../diagnostics/code.js';
import { inFile } from '../../syntax/script.js';
import type { Span } from '../../text/span.js';
import { kindOf } from '../../vocabulary/kinds.js';
import { idsOf, noteUse } from '../member.js';
import { nameIn } from '../operands/literals.js';
import { allAre, subjectActors, subjectSpan } from '../operands/subjects.js';
import type { Definition } from '../outline.js';
import type { Build } from '../production.js';
import type { Step } from '../step.js';
import { definitionNamed } from './calls.js';

/** All the code of a build may work as hard as this many calls that reach the limit for one. */
const MOST_EFFORT = 20;
/** What a call costs before the code has done anything, in the same units. */
const EFFORT_OF_A_CALL = 1 / 10_000;

export function runCode(step: Step): void {
  const { production, build } = step;
  const members = subjectActors(step);
  const entity = nameIn(step, 1);
  const definition = entity && definitionNamed(step, entity, 'code');
  const source = definition?.clause.code?.value;
  if (
    !members?.length ||
    !definition ||
    !allAre(step, members, subjectSpan(step), ({ kind }) => kindOf(kind).spatial, '没有位置，不能执行动画代码')
  )
    return;
  const durationMs = lengthOfCode(build, definition, step.atMs, members.length);
  if (source === undefined || durationMs === undefined) {
    step.chain.spoiled = true;
    return;
  }
  for (const member of members) {
    noteUse(member, 'moves');
    if (durationMs > 0) step.expectOnStage(member, subjectSpan(step));
  }
  if (!production.codes.includes(source)) production.codes.push(source);
  step.emit({ do: 'code', actors: idsOf(members), code: production.codes.indexOf(source), durationMs });
  step.clip(members, durationMs, definition.name);
  step.moveTo(step.atMs + durationMs);
}

/** How long the code runs from that start. Code that fails is reported once, and has no length. */
export function lengthOfCode(build: Build, definition: Definition, startMs: number, count: number): number | undefined {
  const { sandbox, failedCode, checkedCode, findings } = build;
  const { clause, entity, name } = definition;
  const source = clause.code?.value;
  if (!sandbox || source === undefined || failedCode.has(definition)) return undefined;
  const fail = (failure: CodeFailure): undefined => {
    failedCode.add(definition);
    findings.report(clause, codeFailed.at(spanOf(definition, failure), { name, failure }));
    return undefined;
  };
  const timing = sandbox.time(source, startMs, count);
  if (hasFailed(timing)) return fail(timing);
  if ((build.spent.codeEffort += timing.effort + EFFORT_OF_A_CALL) > MOST_EFFORT) return fail({ failure: 'slow' });
  if (timing.durationMs === undefined) findings.report(clause, noStopTime.at(inFile(clause, entity), name));
  const durationMs = timing.durationMs ?? 0;
  const counts = checkedCode.get(definition) ?? new Set();
  if (counts.has(count)) return durationMs;
  checkedCode.set(definition, counts.add(count));
  for (const weight of [0, 0.5, 1]) {
    const result = sandbox.update(source, {
      startMs,
      atMs: startMs + durationMs * weight,
      weight,
      poses: Array.from({ length: count }, () => REST_POSE),
    });
    if (hasFailed(result)) return fail(result);
  }
  return durationMs;
}

/** The line of the code that failed, or else the code's name. */
function spanOf({ clause, entity }: Definition, { line }: CodeFailure): Span {
  const lines = clause.code && line !== undefined ? [...clause.code.value.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)] : [];
  const found = lines.slice(0, (line ?? 0) + 1).findLast(([, text]) => text?.trim());
  if (!found || !clause.code) return inFile(clause, entity);
  const [text, start] = [found[1] ?? '', clause.code.valueStart + found.index];
  return { start: start + text.length - text.trimStart().length, end: start + text.trimEnd().length };
}
