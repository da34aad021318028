import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseCondition, testOf } from '../../../core/graph/conditions.js';

const VALUES = { 移动速度: 20, 蹲着: 0, 非常累: 1, 生或死: 1, HP: -1.5, order: 2, 招式2: 1 };
const KNOWN = Object.keys(VALUES);
const holds = (text: string) => testOf(text, KNOWN)({ values: Object.values(VALUES), ended: true, stayed: 2 });

it.each([
  '移动速度 > 10 且 非 蹲着',
  '移动速度>10且非蹲着',
  '移动速度＞１０　并且　！蹲着。',
  '移动速度》10，没有蹲着',
  '【移动速度】大於等於20',
  '移动速度不小于20',
  '10 < 移动速度 ≤ 20',
  '蹲着 且 蹲着 或 非常累',
  '非（蹲着 或 移动速度 = 0）',
  '生或死且非常累',
  'hp = －1。5',
  'order == 2 AND not 蹲着',
  '蹲着 = 否',
  '招式２',
  '播完 且 停留秒数 >= 2',
])('holds: %s', (text) => expect(holds(text)).toBe(true));

it.each([
  '蹲着',
  '非非常累',
  '30 < 移动速度 < 40',
  '蹲着 且 （蹲着 或 非常累）',
  '非 没这个',
  '非 蹲着 且',
  '移动速度 ≠ 20',
])('does not hold: %s', (text) => expect(holds(text)).toBe(false));

it.each([
  ['', '', '空的'],
  ['移动速度 >', '>', '后面还缺'],
  ['且 蹲着', '且', '前面还缺'],
  ['蹲着 移动速度', '移动速度', '接不上'],
  ['（蹲着', '（', '右括号'],
  ['蹲着）', '）', '左括号'],
  ['('.repeat(9000), '('.repeat(9000), '太长'],
])('places the fault in case %#', (text, place, cause) => {
  const { fault, condition } = parseCondition(text, KNOWN);
  expect(condition).toBeUndefined();
  expect(text.slice(fault!.start, fault!.end)).toBe(place);
  expect(fault!.message).toContain(cause);
});

it('lists the names in a broken condition, and takes a misspelt one whole', () => {
  expect(parseCondition('非蹲着且移动速度快 >', KNOWN).names).toEqual([
    { name: '蹲着', start: 1, end: 3 },
    { name: '移动速度快', start: 4, end: 9 },
  ]);
});

it('gives either a condition or a fault for any text', () => {
  const unit = fc.constantFrom(...Array.from('蹲着且或非（）【】>=!-1.。 😀İ'));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const { condition, fault } = parseCondition(text, KNOWN);
      expect([condition, fault].filter(Boolean)).toHaveLength(1);
    }),
    { seed: 7, numRuns: 300 },
  );
});
