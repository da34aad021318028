// Operands that are one entity: numbers, durations, counts and names.
import { tooLong } from '../../diagnostics/limits.js';
import { needsName, unknownName } from '../../diagnostics/names.js';
import { wrongValue, type Rewrite } from '../../diagnostics/values.js';
import { LIMITS } from '../../film/limits.js';
import type { Entity, Operand } from '../../syntax/script.js';
import { numberIn } from '../../text/spelling.js';
import { slotsOf } from '../../vocabulary/commands.js';
import type { Step } from '../step.js';

const NUMERALS = '零一二三四五六七八九十';

/** The number that a writer meant by 50%, 2秒, 90°, 三 or 0，5. */
export function numberMeant(name: string): number | undefined {
  const bare = name.replace(/\s*(秒钟?|度|°|次|遍|个|倍|点|像素|px|s)$/i, '');
  const percent = /^(.*)[%％]$/.exec(bare)?.[1];
  const share = percent === undefined ? undefined : numberIn(percent);
  if (share !== undefined) return Number((share / 100).toPrecision(12));
  const numeral = bare === '两' ? 2 : bare === '半' ? 0.5 : bare.length === 1 ? NUMERALS.indexOf(bare) : -1;
  return numeral >= 0 ? numeral : numberIn(bare.replace(/^(\d+)[，,、](\d{1,2})$/, '$1.$2').replace(/^[负—]+/, '-'));
}

export const clearly = (text: string): Rewrite => ({ text, clear: true });

/** A literal number. One that was clearly meant is reported, and used all the same. */
export function literalNumber(
  step: Step,
  entity: Entity,
  what: string,
  sample: string,
  whole = false,
): number | undefined {
  const { number } = entity;
  if (number !== undefined && (!whole || Number.isInteger(number))) return number;
  const meant = number ?? numberMeant(entity.name);
  const used = meant !== undefined && whole ? Math.round(meant) : meant;
  step.report(wrongValue, entity, {
    what,
    needs: whole ? '整数' : '数字',
    sample,
    rewrite: used === undefined ? undefined : clearly(`【${used}】`),
  });
  return used;
}

function amountIn(step: Step, operand: Operand, what: string, sample: string, whole: boolean): number | undefined {
  const [entity] = operand.entities;
  if (operand.entities.length > 1) return step.report(wrongValue, operand, { what, needs: '直接写出来的数字', sample });
  const amount = literalNumber(step, entity, what, sample, whole);
  if (amount === undefined || amount >= 0) return amount;
  return step.report(wrongValue, entity, {
    what,
    needs: '不小于 0 的数字',
    sample,
    rewrite: { text: `【${-amount}】`, clear: false },
  });
}

export function durationIn(step: Step, operand: Operand): number | undefined {
  const seconds = amountIn(step, operand, `“${step.phrase.command.name}”前面`, '【1.5】', false);
  if (seconds === undefined) return undefined;
  // 1.0005 × 1000 is a hair under 1000.5 in binary, and must round as it is written.
  const ms = Math.round(seconds * 1000 + 1e-7);
  if (ms > LIMITS.durationMs && step.phrase.command.id !== 'before') return step.report(tooLong, operand, undefined);
  step.mean(operand.entities[0], { is: 'duration', ms });
  return ms;
}

export const countIn = (step: Step, operand: Operand, what: string): number | undefined =>
  amountIn(step, operand, what, '【3】', true);

/** The one entity in a slot that takes a name. */
export function nameIn(step: Step, slot: number): Entity | undefined {
  const operand = step.operand(slot);
  if (operand.entities.length === 1) return operand.entities[0];
  return step.report(needsName, operand, slotsOf(step.phrase.command)[slot]?.label ?? '');
}

/** Reports a name that is none of those known, and gives the one that was clearly meant. */
export function misnamed(
  step: Step,
  entity: Entity,
  what: string,
  known: readonly string[],
  owner?: string,
): string | undefined {
  const { build, clause } = step;
  const likeness = build.findings.guess(clause, entity, () => known);
  build.suspect(entity.name, likeness.guesses);
  if (build.outline.isDoubtful(entity.name)) step.chain.spoiled = true;
  else
    step.report(unknownName, entity, {
      name: entity.name,
      likeness,
      places: [step.inFile(entity.inner)],
      what,
      owner,
      known,
    });
  return likeness.clear !== undefined && known.includes(likeness.clear) ? likeness.clear : undefined;
}
