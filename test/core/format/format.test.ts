import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatEdits } from '../../../core/format/format.js';
import { applyEdits } from '../../../core/text/span.js';
import { analyseText, parse } from '../film-of.js';
import { randomScript } from '../random-scripts.js';

const format = (text: string) => applyEdits(text, formatEdits(parse(text)));

function formatSelection(fixture: string) {
  const text = fixture.replace(/[‹›]/g, '');
  return applyEdits(text, formatEdits(parse(text), { start: fixture.indexOf('‹'), end: fixture.indexOf('›') - 1 }));
}

describe('the formatter', () => {
  it.each([
    ['punctuation and spaces', '[ 云 ] 入场 , ［１．５] 秒 后 ; [云]退场.  ', '【云】入场，【1.5】秒后；【云】退场。'],
    ['signs', '[云]的[位置]增加[－３][– 4]', '【云】的【位置】增加【-3】【-4】。'],
    ['quotes', '[云]说:「a , [１]」', '【云】说：“a , [１]”。'],
    ['a stop before a comment', '[云]入场//a , b ', '【云】入场。 //a , b '],
    [
      'levels',
      '异步执行:\n 异步执行:\n\u3000// 注\n\t清空舞台\n  \n 清空舞台',
      '异步执行：\n    异步执行：\n        // 注\n        清空舞台。\n\n    清空舞台。',
    ],
    ['a hanging line', '[1]秒后,\n  清空舞台', '【1】秒后，\n    清空舞台。'],
    ['a BOM and CRLF', '\uFEFF清空舞台\r\n清空舞台\r\n', '\uFEFF清空舞台。\r\n清空舞台。\r\n'],
  ])('writes %s', (_, messy, clean) => expect(format(messy)).toBe(clean));

  it.each([
    ['a string that would end early in other quotes', '【云】说："半个”引号"。'],
    ['text that only looks like a number', '【舞台字幕】的【内容】变更为【－5．0】。'],
    ['code', '动画代码【抖】：\n\t```\n\tlet a = [1, 2] ;  \n\t```\n'],
    ['a long comment', '  /// 一 ,\n  二 ///\n'],
    ['a broken line', '[云] 入厂 , [1]秒后'],
    ['the columns round a stray indent', '异步执行：\n  清空舞台。\n     清空舞台。\n'],
    ['quotes that could close a string above', '【云】说："没完\n说："好"\n'],
  ])('leaves %s', (_, text) => expect(format(text)).toBe(text));

  it('formats only the selected lines, and moves no part of a block alone', () => {
    expect(formatSelection('[云]入场\n‹[鸟]入场\n›[船]入场')).toBe('[云]入场\n【鸟】入场。\n[船]入场');
    expect(formatSelection('异步执行:\n  [云]入场\n‹  [鸟]入场›')).toBe('异步执行:\n  [云]入场\n  【鸟】入场。');
    expect(formatSelection('异步执行:\n‹  [云]入场›')).toBe('异步执行:\n    【云】入场。');
  });
});

const SPELLINGS: Record<string, string[]> = {
  '【': ['[', '［', ' 【 ', '【\u200B'],
  '】': [']', '］', '\u3000】 '],
  '，': [',', ' , '],
  '；': [';', '； '],
  '。': ['.', '', '。 // 注 , [１]', ' /// 夹 /// 。\n  // 注'],
  '：': [':', ' ： '],
  '-': ['－', '−'],
  '1': ['１'],
};

const messyScript = fc
  .tuple(
    randomScript,
    fc.infiniteStream(fc.nat(5)),
    fc.constantFrom('\t', '  ', '\u3000', '     '),
    fc.constantFrom('\n', '\r\n'),
  )
  .map(([script, dice, level, ending]) => {
    const respell = (typed: string) =>
      typed.startsWith('“') && dice.next().value === 0
        ? `"${typed.slice(1, -1)}"`
        : (SPELLINGS[typed]?.[dice.next().value as number] ?? typed);
    return script
      .replace(/^( {4})+/gm, (indentation) => level.repeat(indentation.length / 4))
      .replace(/```[^]*?```|“.*”|./g, respell)
      .replaceAll('\n', ending);
  });

const slip = fc.tuple(
  fc.nat(),
  fc.nat(2),
  fc.constantFrom('', ' ', '\n', '\n   ', '///', '```', ...Array.from('"“”「【】：，。厂')),
);
const brokenScript = fc.tuple(messyScript, fc.array(slip, { minLength: 1, maxLength: 4 })).map(([script, slips]) =>
  slips.reduce((text, [place, cut, typed]) => {
    const at = place % text.length;
    return text.slice(0, at) + typed + text.slice(at + cut);
  }, script),
);

/** All that formatting must keep. */
async function substanceOf(text: string) {
  const { film, script, problems } = await analyseText(text);
  return {
    film: JSON.stringify(film),
    codes: problems.map(({ code }) => code).sort(),
    passages: script.clauses.map(({ read, code }) => (read.phrase?.passage ?? code)?.value),
    comments: script.lines.flatMap(({ reading: { shape } }) =>
      shape.comments.map(({ start, end }) => shape.text.slice(start, end)),
    ),
    broken: script.lines.filter(({ reading }) => reading.problems.length > 0).map(({ reading }) => reading.shape.text),
  };
}

describe.each([
  ['messy', messyScript],
  ['broken', brokenScript],
])('on %s scripts', (_, scripts) => {
  it(
    'is idempotent, and keeps the film, strings, code, comments and broken lines',
    () =>
      fc.assert(
        fc.asyncProperty(scripts, async (text) => {
          const formatted = format(text);
          if (scripts === messyScript) expect(formatted).toMatch(/^使用【形状】的模板创建【云】，入场/);
          expect(format(formatted)).toBe(formatted);
          expect(await substanceOf(formatted)).toEqual(await substanceOf(text));
        }),
        { seed: 31, numRuns: 60, endOnFailure: true },
      ),
    30_000,
  );
});
