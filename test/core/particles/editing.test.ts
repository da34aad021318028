import fc from 'fast-check';
import { parse, type ParseError } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { type Change, changed } from '../../../core/particles/editing/change.js';
import { copyItem, insertItem, moveItem, removeItem } from '../../../core/particles/editing/lists.js';
import { clearValue, inTurn, setValue, setValues } from '../../../core/particles/editing/values.js';

function dataOf(text: string): unknown {
  const errors: ParseError[] = [];
  const data: unknown = parse(text, errors, { allowTrailingComma: true });
  expect(errors, text).toEqual([]);
  return data;
}

const TEXT = `{
  // The wind comes later.
  "seed": 4, // lucky
  "systems": [
    // The core.
    {
      "name": "芯",
      "speed": [10, /* at most */ 20]
    }, // hot
    { "name": "烟" } // cold
  ]
}
`;

describe('values', () => {
  it('rewrites only what differs', () => {
    const edits = setValues([
      [['seed'], 0.1 + 0.2],
      [
        ['systems', 0, 'speed'],
        [10, 30],
      ],
    ])(TEXT);
    expect(edits).toEqual([
      { offset: TEXT.indexOf('4'), length: 1, content: '0.3' },
      { offset: TEXT.indexOf('20'), length: 2, content: '30' },
    ]);
    expect(setValue(['seed'], 4)(TEXT)).toEqual([]);
  });

  it.each<[string, string, Change, string]>([
    ['parents', '{ "seed": 1 }', setValue(['export', 'fps'], 60), '{ "seed": 1, "export": { "fps": 60 } }'],
    ['an empty file', '', setValue(['seed'], 2), '{\n  "seed": 2\n}\n'],
    ['only a comment', '// a', setValue(['seed'], 2), '// a\n{\n  "seed": 2\n}\n'],
    ['a comment at the end', '{\n\t"a": 1 // one\n}', setValue(['b'], 2), '{\n\t"a": 1, // one\n\t"b": 2\n}'],
    ['CRLF and a last comma', '{\r\n  "a": 1,\r\n}', setValue(['b'], 2), '{\r\n  "a": 1,\r\n  "b": 2,\r\n}'],
    ['a repeated key', '{ "a": 1, "a": 2 }', setValue(['a'], 3), '{ "a": 1, "a": 3 }'],
    ['an IME’s punctuation', '\uFEFF{ "a"：1，"b": 2 }', setValue(['b'], 3), '\uFEFF{ "a"：1，"b": 3 }'],
    ['a broken file', '{ "a": ', setValue(['b'], 2), '{ "a": '],
    ['clearing', '{\n  "a": 1,\n  "b": 2\n}', clearValue(['b']), '{\n  "a": 1\n}'],
    ['clearing a repeated key', '{ "a": 1, "b": 2, "a": 3 }', setValue(['a'], undefined), '{ "b": 2 }'],
    ['clearing beside a comment', '{\n  "a": 1, // why\n  "b": 2\n}', clearValue(['a']), '{\n  // why\n  "b": 2\n}'],
    ['a longer list', '{ "a": [1, /* x */ 3] }', setValue(['a'], [1, 2, 3]), '{ "a": [1, 2, /* x */ 3] }'],
  ])('copes with %s', (_, before, change, after) => {
    expect(changed(before, change)).toBe(after);
  });

  it('spells out what a default or a lone number stands for before changing a part of it', () => {
    const change = inTurn(setValue(['systems', 0, 'speed', 1], 9), removeItem(['paths', 0, 'points', 1]));
    expect(dataOf(changed('{ "systems": [{ "speed": 5 }], "paths": [{}] }', change))).toEqual({
      systems: [{ speed: [5, 9] }],
      paths: [
        {
          points: [
            [-200, 0],
            [200, 0],
          ],
        },
      ],
    });
    expect(dataOf(changed('{}', insertItem(['systems'], { name: '乙' })))).toEqual({ systems: [{}, { name: '乙' }] });
  });
});

describe('lists', () => {
  it('moves an item with its comments, and back to the same text', () => {
    const moved = changed(TEXT, moveItem(['systems', 0], 1));
    expect(moved).toContain('[\n    { "name": "烟" }, // cold\n    // The core.\n    {\n      "name": "芯",');
    expect(moved).toContain('    } // hot\n  ]');
    expect(changed(moved, moveItem(['systems', 1], 0))).toBe(TEXT);
    expect(moveItem(['systems', 1], 2)(TEXT)).toEqual([]);
  });

  it('copies and removes an item with its comments', () => {
    const copied = changed(TEXT, copyItem(['systems', 0]));
    expect(copied.match(/The core|at most|hot/g)).toHaveLength(6);
    expect(changed(copied, removeItem(['systems', 0]))).toBe(TEXT);
  });

  it('leaves sound JSON and loses no comment, however the text is laid out', () => {
    const gap = fc.constantFrom('', ' ', '\n  ', '\r\n\t', ' /* c, */ ', ' // c, ]\n', '\n\n  // c\n  ', '/* c\n */');
    const step = fc.tuple(fc.constantFrom('insert', 'clear', 'move', 'copy', 'remove'), fc.nat(3), fc.nat(3));
    const layout = fc.array(fc.tuple(gap, gap), { maxLength: 4 });
    fc.assert(
      fc.property(layout, gap, fc.boolean(), fc.array(step, { maxLength: 4 }), (gaps, last, hasComma, steps) => {
        const items = gaps.map(([before, after], i) => `${before}{ "n": ${i} }${after}`).join(',');
        const text = `{ "a": [${items}${hasComma && items ? ',' : ''}${last}] }`;
        const expected = gaps.map((_, n) => ({ n }));
        const changes = steps.map(([kind, at, to]) => {
          const item = expected[at];
          if (kind === 'insert') {
            expected.splice(at, 0, { n: 9 });
            return insertItem(['a'], { n: 9 }, at);
          }
          if (kind === 'copy') {
            if (item) expected.splice(at, 0, item);
            return copyItem(['a', at]);
          }
          if (kind === 'move') {
            if (item && expected[to]) expected.splice(to, 0, ...expected.splice(at, 1));
            return moveItem(['a', at], to);
          }
          expected.splice(at, 1);
          return (kind === 'clear' ? clearValue : removeItem)(['a', at]);
        });
        const after = changed(text, inTurn(...changes));
        expect(dataOf(after)).toEqual({ a: expected });
        const fewest = steps.some(([kind]) => kind === 'remove') ? 0 : text.split('c').length;
        expect(after.split('c').length).toBeGreaterThanOrEqual(fewest);
      }),
      { seed: 3, numRuns: 1500 },
    );
  });
});
