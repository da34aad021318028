import { describe, expect, it } from 'vitest';
import { estimateSpeech } from '../../../core/build/speech-length.js';
import { frameCount } from '../../../core/film/film.js';
import { analyseText } from '../film-of.js';
import { faultsOf, shapes, watch } from '../scripts.js';

describe('chains and sentences', () => {
  it('starts what follows at the latest cursor of the chains', async () => {
    const at = await watch(
      `${shapes('云', '鸟')}【2】秒内，【云】的【位置】增加【80】【0】，【云】的【位置】增加【0】【40】；\n【1】秒后，【鸟】退场。\n【云】退场。`,
    );
    expect(at.film.durationMs).toBe(4000);
    expect([at('云.位置', 3), at('鸟:onStage', 0.999), at('鸟:onStage', 1)]).toEqual([[80, 20], true, false]);
    expect([at('云:onStage', 3.999), at('云:onStage', 4)]).toEqual([true, false]);
  });

  it('carries a chain over a line that ends in a comma, and takes a block as the last chain', async () => {
    const at = await watch(
      `${shapes('云')}【1】秒内，\n        【云】的【旋转角度】增加【10】；\n循环执行【3】次：\n    【0.5】秒后。\n【云】退场。`,
    );
    expect([at('云.旋转角度', 0.5), at.film.durationMs]).toEqual([5, 1500]);
  });

  it('keeps 秒内 out of a called action', async () => {
    const text = `${shapes('云')}动作【转】：\n    【目标演员】的【旋转角度】增加【10】。\n【1】秒内，【云】执行动作【转】。`;
    expect(await faultsOf(text)).toEqual(['4 unused-duration']);
    expect((await analyseText(text)).film.durationMs).toBe(0);
  });

  it('lasts until the furthest that a cursor has been', async () => {
    expect((await watch('【5】秒后，【3】秒前。')).film.durationMs).toBe(5000);
  });

  it.each([
    ['0.1', 100],
    ['1.0005', 1001],
    ['.0004', 0],
    ['２．５', 2500],
  ])('reads 【%s】 seconds as %i ms', async (seconds, ms) => {
    expect((await watch(`【${seconds}】秒后。`)).film.durationMs).toBe(ms);
  });
});

describe('async loops', () => {
  const sway = '    【0.4】秒内，【云】的【旋转角度】增加【8】。\n';

  it('is stored once, however long the film is', async () => {
    const at = await watch(`${shapes('云')}异步循环执行：\n${sway}【3600】秒后。`);
    expect(at.film.operations).toHaveLength(2);
    expect(at('云.旋转角度', 3599.8)).toBe(71996);
    expect(at.film.clips.at(-1)?.repeat).toEqual({ periodMs: 400, untilMs: 3_600_000 });
  });

  it('cuts what a round has started in the background too', async () => {
    const at = await watch(
      `${shapes('云')}异步循环执行【飘】：\n    异步执行：\n        【4】秒内，【云】的【位置】增加【400】【0】。\n    【1】秒后。\n【1.5】秒后，停止异步循环【飘】，【5】秒后。`,
    );
    expect(at('云.位置', 6)).toEqual([200, 0]);
  });

  it('starts and stops an inner loop in each round', async () => {
    const at = await watch(
      `${shapes('云')}异步循环执行：\n    异步循环执行【抖】：\n    ${sway}    【1】秒后，停止异步循环【抖】，【1】秒后。\n【6】秒后。`,
    );
    expect([1, 2, 2.5, 6].map((seconds) => at('云.旋转角度', seconds))).toEqual([20, 20, 30, 60]);
  });

  it('lets a shot that is played again restart its loop', async () => {
    const at = await watch(
      `${shapes('云')}分镜【起风】：\n    异步循环执行【摇】：\n    ${sway}    【1】秒后。\n播放分镜【起风】，播放分镜【起风】。`,
    );
    expect(at('云.旋转角度', 2)).toBe(40);
  });

  it('makes its actors afresh in each round', async () => {
    const at = await watch(
      '异步循环执行：\n    使用【形状】的模板创建【泡】，入场。\n    【1】秒内，【泡】的【位置】减少【0】【100】。\n【3】秒后。',
    );
    expect([at('泡.位置', 2.5), at(':order', 2.5)]).toEqual([[0, -50], ['泡']]);
  });

  it('warns when it clashes with a 变更为 many rounds later', async () => {
    const text = `${shapes('云')}异步循环执行：\n    【1】秒内，【云】的【透明度】变更为【0】。\n【90.5】秒后，【云】的【透明度】变更为【1】。`;
    expect(await faultsOf(text)).toEqual(['4 overlapping-change']);
  });
});

describe('speech', () => {
  it.each([
    ['好', 800],
    ['明天见，再见。', 1300],
    ['……你来了？！真的', 1300],
    ["It's 10 点了", 1180],
  ])('estimates “%s” at %i ms', (line, ms) => {
    expect(estimateSpeech(line)).toBe(ms);
  });

  it('shows lines spoken at once one under another, and nothing afterwards', async () => {
    const at = await watch(
      '【舞台字幕】的【内容】变更为【序】。\n【橘猫】说：“一二三四五六”；【麻雀】说：“啾”。\n【1】秒后。',
    );
    expect([0, 0.8, 1.32].map((seconds) => at('舞台字幕.内容', seconds))).toEqual([
      '一二三四五六\n啾',
      '一二三四五六',
      '',
    ]);
    expect(at.film.clips.filter(({ estimated }) => estimated)).toHaveLength(2);
  });
});

it('has the same timing at 24 and 60 fps', async () => {
  const text = `${shapes('云')}循环执行【7】次：\n    【0.35】秒内，使用补间【缓入缓出】，【云】的【位置】增加【10】【3】。\n【橘猫】说：“起风了，收衣服。”。`;
  const [slow, fast] = [await watch(text, { fps: 24 }), await watch(text, { fps: 60 })];
  expect(slow.film.clips).toEqual(fast.film.clips);
  expect([frameCount(slow.film), frameCount(fast.film)]).toEqual([96, 239]);
  for (let frame = 0; frame < 96; frame += 2) {
    expect(slow.player.stateAt((frame * 1000) / 24)).toEqual(fast.player.stateAt((frame * 2.5 * 1000) / 60));
  }
});
