import { describe, expect, it } from 'vitest';
import { DIAGNOSTICS } from '../../../core/diagnostics/index.js';
import { isSerious } from '../../../core/diagnostics/problem.js';
import { applyEdits } from '../../../core/text/span.js';
import { analyseText } from '../film-of.js';
import { faultsOf, meaningOf } from '../scripts.js';

const ofScripts = DIAGNOSTICS.flatMap(({ code, severity, example }) =>
  example && !example.wrong.startsWith('{') ? [{ code, severity, ...example }] : [],
);

describe.each(ofScripts)('$code', ({ code, severity, wrong, right }) => {
  const problemsOf = async (text: string) =>
    (await analyseText(text)).problems.filter((problem) => isSerious(problem) || problem.code === code);

  it('is the only finding of its wrong example, and its right example has none', async () => {
    expect((await problemsOf(wrong)).map((problem) => [problem.code, problem.severity])).toEqual([[code, severity]]);
    expect(await problemsOf(right)).toEqual([]);
  });

  it('goes away with its clear fix, if it has one', async () => {
    const fix = (await problemsOf(wrong))[0]?.fixes.find(({ preferred }) => preferred);
    expect(await faultsOf(fix ? applyEdits(wrong, fix.edits) : right)).toEqual([]);
  });
});

it('plays a clause with one clear fix as fixed, and leaves another broken one out', async () => {
  const right =
    '使用【形状】的模板创建【月亮】，入场。\n【2】秒内，【月亮】的【位置】增加【0】【-90】。\n【1】秒后，【月亮】退场。\n';
  const typed =
    '使用【形壮】的模版创建【月亮】，入厂。\n2秒内，【月量】的【位置】增加【0，-90】。\n【1】秒后【月亮】退场。\n';
  expect(await meaningOf(typed)).toEqual(await meaningOf(right));
  const { film } = await analyseText(`${right}【月亮】翻个跟头。\n【1】秒后。`);
  expect(film.durationMs).toBe(4000);
});
