import { expect, it } from 'vitest';
import { KINDS } from '../../../../core/vocabulary/kinds.js';
import { openFixture } from '../../session.js';

const SET_UP = '【灯塔】入场。\n';
const VERBS = [
  '入场',
  '退场',
  '说：“喂”',
  '依附到【灯塔】',
  '显示在【灯塔】外侧',
  '绕【灯塔】顺时针旋转【90】度',
  '添加标签【夜色】',
];
const TEMPLATES = KINDS.flatMap(({ template }) => template ?? []);

it.each(TEMPLATES)('offers a %s no verb that the build refuses', async (template) => {
  const head = `${SET_UP}使用【${template}】的模板创建【甲】${template === '舞台' ? '' : '，入场'}。\n【甲】`;
  const file = await openFixture(`${head}¦`);
  const labels = (await file.completions()).map(({ label }) => label);
  const offered = VERBS.filter((verb) => labels.some((label) => label.startsWith(verb.slice(0, 2))));
  const accepted = [];
  for (const verb of VERBS) {
    await file.change(`${head}${verb}。`);
    if ((await file.diagnostics()).every(({ severity }) => severity !== 1)) accepted.push(verb);
  }
  expect(offered).not.toEqual([]);
  expect(accepted).toEqual(expect.arrayContaining(offered));
});
