import fc from 'fast-check';
import { expect, it } from 'vitest';
import { WORDS } from '../../../core/syntax/words.js';
import { Player } from '../../../core/scene/player.js';
import { applyEdits } from '../../../core/text/span.js';
import { BUILT_INS } from '../../../core/vocabulary/built-ins.js';
import { COMMANDS } from '../../../core/vocabulary/commands.js';
import { TEMPLATES } from '../../../core/vocabulary/kinds.js';
import { PROPERTY_NAMES } from '../../../core/vocabulary/properties.js';
import { sharedSandbox } from '../../../server/sandbox.js';
import { analyseText, newParser, parse } from '../film-of.js';
import { randomScript } from '../random-scripts.js';

const RUNS = Number(process.env['JUBEN_FUZZ_RUNS'] ?? 150);

const name = fc.oneof(
  fc.constantFrom(
    '云',
    '鸟',
    '船',
    '群',
    '近',
    '梦',
    '锤',
    '屏',
    '远方',
    '晃',
    '颤',
    '风',
    '橘猫',
    '头',
    '碎片1',
    '效',
    '组',
  ),
  fc.constantFrom('0', '1', '2', '-1', '0.5', '99999', '是', '#FF0000', '横向值', '角度', '', '圆形', '遮罩'),
  fc.constantFrom(...BUILT_INS.names, ...TEMPLATES.names),
  fc.constantFrom(...PROPERTY_NAMES.names),
);
const entity = name.map((text) => `【${text}】`);
const mark = fc.constantFrom(...Array.from('【】“”"，；。：\n\r\t 的😀\u200B'), '\n    ', '///', '//', '```');
const scrap = fc.oneof(entity, mark, fc.constantFrom(...WORDS.names));

/** Well formed, with any names in its slots, so that it gets past the parser to the builder. */
const clause = fc
  .tuple(
    fc.constantFrom(...COMMANDS),
    fc.infiniteStream(fc.array(fc.tuple(fc.constantFrom('的', '的', ''), entity), { minLength: 1, maxLength: 3 })),
  )
  .map(([{ parts, tail }, operands]) => {
    const operand = () => (operands.next().value as [string, string][]).flat().slice(1).join('');
    const ending = tail === 'text' ? '：“好”。' : tail ? '：\n    【1】秒后，' : '。';
    return `${parts.map((part) => (typeof part === 'string' ? part : operand())).join('')}${ending}\n`;
  });

const EFFECTS = '使用【后期特效】的模板创建【效】，入场。\n使用【演员组】的模板创建【组】，入场。\n';
const nonsense = fc
  .tuple(randomScript, fc.array(clause, { minLength: 20, maxLength: 40 }))
  .map(([text, more]) => text + EFFECTS + more.join(''));

const edit = fc.tuple(fc.nat(), fc.nat(4), fc.oneof(scrap, fc.constant('')));
const edited = (text: string, [at, length, typed]: [number, number, string]) =>
  text.slice(0, at % text.length) + typed + text.slice((at % text.length) + length);
const damaged = fc
  .tuple(randomScript, fc.array(edit, { maxLength: 8 }))
  .map(([text, edits]) => edits.reduce(edited, text));
const soup = fc.array(scrap, { maxLength: 60, size: 'max' }).map((scraps) => scraps.join(''));

it.each(Object.entries({ nonsense, damaged, soup, bytes: fc.string({ unit: 'binary' }) }))(
  'builds and plays %s, with every problem and fix inside the text',
  async (_, scripts) => {
    const sandbox = await sharedSandbox();
    await fc.assert(
      fc.asyncProperty(scripts, async (text) => {
        const { film, problems } = await analyseText(text);
        const spans = problems.flatMap((problem) => [problem, ...problem.fixes.flatMap(({ edits }) => edits)]);
        expect(spans.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual([]);
        expect(
          problems.filter(({ message }) => /undefined|NaN|\[object/.test(message) && !text.includes('```')),
        ).toEqual([]);
        const player = new Player(film, sandbox);
        const atMs = Math.min(film.durationMs, 5000);
        expect(
          JSON.stringify(player.stateAt(atMs), (_, value: unknown) => (Number.isNaN(value) ? 'NaN' : value)),
        ).not.toContain('"NaN"');
        expect(player.sceneAt(atMs).atMs).toBe(atMs);
      }),
      { seed: 31, numRuns: RUNS, endOnFailure: true },
    );
  },
);

it('reads an edited text as a fresh parser does', () => {
  fc.assert(
    fc.property(randomScript, fc.array(edit, { minLength: 1, maxLength: 6 }), (start, edits) => {
      let text = start;
      for (const change of edits) parse((text = edited(text, change)));
      const summary = ({ lines, problems, body }: ReturnType<typeof parse>) =>
        JSON.stringify([lines, problems, body], (key, value: unknown) =>
          key === 'command' || key === 'line' ? undefined : value,
        );
      expect(summary(parse(text))).toBe(summary(newParser()(text)));
    }),
    { seed: 32, numRuns: 25 },
  );
});

it('parses only the line that a keystroke changed', () => {
  const text = Array.from({ length: 500 }, (_, i) => `【${i}】秒后。`).join('\n');
  const before = parse(text).lines;
  const after = parse(applyEdits(text, [{ start: 1, end: 1, text: '7777' }])).lines;
  expect(after.filter(({ reading }, i) => reading !== before[i]?.reading).map(({ row }) => row)).toEqual([0]);
});
