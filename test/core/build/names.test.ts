import { describe, expect, it } from 'vitest';
import { analyseText } from '../film-of.js';
import { faultsOf, shapes, watch } from '../scripts.js';

describe('subjects', () => {
  it('carries the actor, or the property, along a chain', async () => {
    const at = await watch(
      `${shapes('云')}【云】的【位置】变更为【1】【2】，增加【10】【10】，【1】秒后，变换为【圆形】，【半径】变更为【5】，退场。`,
    );
    expect([at('云.位置', 0), at('云:form', 1), at('云.半径', 1), at('云:onStage', 1)]).toEqual([
      [11, 12],
      '圆形',
      5,
      false,
    ]);
  });

  it('gives a property to each of several actors', async () => {
    const at = await watch(`${shapes('云', '鸟')}【1】秒内，【云】【鸟】的【旋转角度】增加【30】。`);
    expect([at('云.旋转角度', 1), at('鸟.旋转角度', 1), at.film.durationMs]).toEqual([30, 30, 1000]);
  });

  it('reaches an attached actor, and an item of a list, through 的', async () => {
    const at = await watch(`${shapes('云', '鸟')}【鸟】依附到【云】。\n【云】的【鸟】的【透明度】变更为【0.2】。
使用【后期特效】的模板创建【柔】。\n【当前舞台】的【特效列表】【1】变更为【柔】。\n【当前舞台】的【特效列表】【1】的【模糊半径】变更为【3】。`);
    expect([at('鸟.透明度', 0), at('柔.模糊半径', 0)]).toEqual([0.2, 3]);
  });
});

describe('creating', () => {
  it('copies a template, not its values', async () => {
    const at = await watch(`${shapes('云')}【云】的【宽度】变更为【9】。\n使用【云】的模板创建【雾】。`);
    expect([at('雾.宽度', 0), at('雾:kind', 0), at('雾:onStage', 0)]).toEqual([200, '形状', false]);
  });

  it('passes a name on once its actor has left', async () => {
    const at = await watch(`${shapes('云')}【云】的【宽度】变更为【9】，【1】秒后，退场。\n${shapes('云')}`);
    expect([at('云.宽度', 0.5), at('云.宽度', 1), at(':order', 1)]).toEqual([9, 200, ['云']]);
  });

  it('binds a tag when the clause is read, and an async loop once', async () => {
    const at = await watch(
      `${shapes('云', '鸟')}【云】添加标签【天上】。\n异步循环执行：\n    【1】秒内，【天上】的【旋转角度】增加【10】。\n【鸟】添加标签【天上】，【3】秒后。`,
    );
    expect([at('云.旋转角度', 3), at('鸟.旋转角度', 3)]).toEqual([30, 0]);
  });

  it('treats names that objects have in JavaScript as any others', async () => {
    const at = await watch(`${shapes('constructor', '__proto__')}【__proto__】的【宽度】变更为【7】。`);
    expect([at('constructor.宽度', 0), at('__proto__.宽度', 0)]).toEqual([200, 7]);
  });
});

describe('stand-ins', () => {
  const scene =
    '【阁楼】【橘猫】【麻雀】【雨声】【木箱】入场。\n【橘猫】说：“嘘。”。\n【麻雀】的【位置】变更为【阁楼】的【天窗】的【位置】。\n播放【雨声】。\n【麻雀】执行动作【扑腾】。';

  it('take their look from their use', async () => {
    const { film } = await analyseText(scene);
    const looks = Object.fromEntries(
      film.actors.flatMap(({ name, standIn }) => (standIn ? [[name, standIn.look]] : [])),
    );
    expect(looks).toEqual({ 阁楼: 'scene', 橘猫: 'figure', 麻雀: 'figure', 雨声: 'sound', 木箱: 'prop' });
    expect(film.clips.at(-1)).toMatchObject({ label: '扑腾', startMs: 800, endMs: 1800, estimated: true });
  });

  it('stand apart, and a lone one at the origin', async () => {
    const at = await watch(scene);
    expect([at('橘猫.位置', 0), at('木箱.位置', 0)]).not.toContainEqual([0, 0]);
    expect(at('橘猫.位置', 0)).not.toEqual(at('木箱.位置', 0));
    expect((await watch('【橘猫】入场。'))('橘猫.位置', 0)).toEqual([0, 0]);
  });

  it('are no stand-ins when they sound like a built-in name', async () => {
    expect(await faultsOf('【舞台字母】入场。')).toEqual(['1 unknown-name']);
  });
});

describe('a ledger character', () => {
  const assets = [
    {
      name: '掌柜',
      aliases: ['keeper'],
      kind: '角色',
      forms: [],
      children: [],
      actions: [{ name: 'wave', durationMs: 433 }],
    },
  ];

  it('is one actor by either name, and its states are actions', async () => {
    const at = await watch('【掌柜】入场。\n【keeper】执行动作【wave】。', { assets });
    expect([at.film.durationMs, at(':order', 0)]).toEqual([433, ['掌柜']]);
  });

  it('has no other actions', async () => {
    expect(await faultsOf('【掌柜】入场。\n【掌柜】执行动作【dance】。', { assets })).toEqual(['2 unknown-name']);
  });
});

describe('one mistake, one message', () => {
  it.each([
    [
      'in a body that runs often',
      `${shapes('云')}循环执行【50】次：\n    【云】的【未知】增加【1】【1】。`,
      '3 unknown-property',
    ],
    [
      'in an action that nobody performs',
      '动作【眨】：\n    【目标演员】的【可见】变更为【5】【5】。',
      '2 wrong-value-shape',
    ],
    ['in a loop of no rounds', '循环执行【0】次：\n    【谁】退场。', '2 unknown-actor'],
    [
      'for an actor that never came',
      '【谁】的【透明度】变更为【0】。\n【1】秒内，【谁】的【位置】增加【1】【1】。\n【谁】退场。',
      '1 unknown-actor',
    ],
    [
      'for a forgotten 入场',
      '使用【形状】的模板创建【云】。\n【1】秒内，【云】的【宽度】增加【1】。\n【1】秒内，【云】的【高度】增加【1】。',
      '2 off-stage',
    ],
    [
      'at the call of an action',
      `${shapes('云')}动作【转】：\n    【1】秒内，【目标演员】的【旋转角度】增加【1】。\n【云】退场。\n【云】执行动作【转】。`,
      '5 off-stage',
    ],
    [
      'for shots that call each other',
      '分镜【甲】：\n    播放分镜【乙】。\n分镜【乙】：\n    播放分镜【甲】。\n播放分镜【甲】，播放分镜【乙】。',
      '4 recursion',
    ],
    [
      'for a shot that only an unplayed one plays',
      '分镜【甲】：\n    播放分镜【乙】。\n分镜【乙】：\n    【1】秒后。',
      '1 unplayed-shot',
    ],
    [
      'for a 画中画 that shows itself',
      '分镜【镜】：\n    使用【画中画】的模板创建【屏】。\n    【屏】的【分镜】变更为【镜】。\n播放分镜【镜】。',
      '3 recursion',
    ],
    [
      'under a head that is not understood',
      '这一段以后再说【甲】：\n    【目标演员】退场。\n    【1】秒后。',
      '1 unknown-clause',
    ],
  ])('%s', async (_, text, fault) => {
    expect(await faultsOf(text)).toEqual([fault]);
  });

  it('judges being on stage by time, not by the order of reading', async () => {
    expect(await faultsOf(`${shapes('云')}【2】秒后，【云】退场；\n【1】秒内，【云】的【宽度】增加【1】。`)).toEqual(
      [],
    );
    expect(await faultsOf(`${shapes('云')}【2】秒后，【1】秒内，【云】的【宽度】增加【1】；\n【云】退场。`)).toEqual([
      '2 off-stage',
    ]);
  });

  it('warns of an extension only in strict mode', async () => {
    const text = `${shapes('云')}【云】的【颜色】变更为【#EEEEEE】。`;
    expect([await faultsOf(text), await faultsOf(text, { strict: true })]).toEqual([[], ['2 not-portable']]);
  });
});
