import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ACTOR_FILE } from '../../../core/assets/file-names.js';
import { CRAB } from '../art-project.js';
import { SIGNAL } from '../rigged-project.js';
import { signalWith } from './animated.js';

const near = (value: number) => expect.closeTo(value, 3) as number;

describe('a graph', () => {
  it('comes with those that it links to, and their parameters', async () => {
    const { animation, findings, problems } = await signalWith({
      'actor.json': { graph: '主' },
      '主.graph.json': {
        fps: 24,
        parameters: { 警觉: { default: 2, max: 5, help: '多紧张' } },
        output: '外',
        nodes: { 外: { type: 'link', graph: '图\\里' } },
      },
      '图/里.graph.json': {
        parameters: { 亮着: { default: true } },
        output: ' 播 ',
        nodes: { 播: { type: 'clip', clip: '抬起 ', rate: '警觉' } },
      },
    });
    expect([findings(), problems]).toEqual([[], []]);
    expect(animation?.graphs).toMatchObject([
      { name: '主.graph.json', fps: 24, nodes: [{ json: { graph: '图/里.graph.json' } }] },
      { name: '图/里.graph.json', fps: 30, output: '播', nodes: [{ json: { clip: '抬起' } }] },
    ]);
    expect(animation?.parameters).toMatchObject([
      { name: '警觉', isSwitch: false, initial: 2, least: 0, most: 5, help: '多紧张' },
      { name: '亮着', isSwitch: true, initial: 1 },
    ]);
    expect(new Map(animation?.clipNames).get('raise')).toBe(new Map(animation?.clipNames).get('抬起'));
    expect(JSON.parse(JSON.stringify(animation))).toEqual(animation);
  });

  it('adds speeds, root motion, notifies and curves to clips, and gives notifies their sounds and effects', async () => {
    const plain = await signalWith({});
    const { animation, signal, findings } = await signalWith({
      '主.graph.json': {
        output: 'idle',
        clips: {
          抬起: {
            speed: 90,
            notifies: [
              { name: '冒烟', at: '12f', until: '18f' },
              { name: 'click', at: '10f' },
            ],
            curves: {
              用力: [
                { at: '6f', value: 1 },
                { at: 400, value: 0, tween: '跳变' },
              ],
            },
          },
          slide: { rootMotion: { y: false } },
        },
        notifies: { click: { sound: '咔嗒' }, 冒烟: { effect: '浪花', bone: '横臂', follows: true } },
      },
    });
    expect(findings()).toEqual([]);
    expect(animation?.clips.slice(1, 3)).toEqual([
      {
        speed: 90,
        notifies: [
          { name: 'click', at: near(1 / 3) },
          { name: '冒烟', at: near(0.4), until: near(0.6) },
        ],
      },
      { notifies: [], rootMotion: { bone: 0, x: true, y: false } },
    ]);
    expect(animation?.responses).toMatchObject([
      { notify: 'click', sound: { durationMs: 100 } },
      { notify: '冒烟', effect: { art: { is: 'sequence' }, frameRate: 12, durationMs: 167, bone: 2, follows: true } },
    ]);
    const { rig } = signal.rigging!;
    expect(rig.curves).toEqual(['用力']);
    expect(rig.clips[1]?.channels.at(-1)).toMatchObject({ of: 'curve', index: 0, values: [1, 1, 0] });
    expect(rig.key).not.toBe(plain.signal.rigging?.rig.key);
    expect(plain.animation).toBeUndefined();
  });

  it('keeps what can be used beside a broken node and a broken file, and the script says so', async () => {
    const { animation, problems } = await signalWith(
      {
        '主.graph.json': {
          output: '好',
          nodes: { 好: { type: 'clip', clip: 'idle', loop: '一直', colour: 1 }, 坏: { type: 'clip' }, 怪: 3 },
        },
        '坏.montage.json': '{ "segments": [',
        '好.montage.json': { segments: ['抬起'] },
      },
      '【信号机】入场。\n【信号机】执行动作【坏】。\n',
    );
    expect(animation?.graphs[0]?.nodes).toMatchObject([{ name: '好' }]);
    expect(animation?.graphs[0]?.nodes[0]?.json).toEqual({ type: 'clip', clip: 'idle' });
    expect(animation?.montages).toMatchObject([{ name: '好' }]);
    expect(problems.map(({ code, start }) => [code, start])).toEqual(Array(2).fill(['faulty-animation-file', 0]));
  });

  it('adds nothing while nothing names it', async () => {
    const { animation, findings, fixed, look } = await signalWith({ '走.graph.json': { output: 'idle' } });
    expect(animation).toBeUndefined();
    expect(findings().map(({ code }) => code)).toEqual(['graph-not-named', 'unused-graph']);
    expect(await fixed('走.graph.json')).toEqual([]);
    expect((await look()).asset('信号机').rigging?.animation?.graphs).toHaveLength(1);
  });

  it('is never taken for a skeleton, and is told where it belongs', async () => {
    const layered = { output: '叠', nodes: { 叠: { type: 'layered', base: 'idle', layer: '抬起', bones: ['横臂'] } } };
    const { faults, findings } = await signalWith({ '主.graph.json': layered }, '', {
      '素材/角色/信号机.graph.json': layered,
    });
    expect(findings()).toEqual([]);
    expect(faults).toMatchObject([{ code: 'stray-asset', message: expect.stringContaining('自己的文件夹') as string }]);
  });

  it('follows the disk', async () => {
    const { write, pathOf, look } = await signalWith({});
    const actions = async () => (await look()).asset('信号机').actions.map(({ name }) => name);
    write(`${SIGNAL}/敬礼.montage.json`, { segments: ['抬起'] });
    expect(await actions()).toContain('敬礼');
    fs.rmSync(pathOf(`${SIGNAL}/敬礼.montage.json`));
    expect(await actions()).not.toContain('敬礼');
  });
});

describe('a montage', () => {
  it('lays its segments end to end, and cuts the line into sections', async () => {
    const { animation, signal, findings } = await signalWith({
      '抬起.montage.json': {
        segments: [
          { clip: 'raise', to: '12f', rate: 2 },
          { clip: 'slide', times: 2 },
          { clip: 'raise', to: '12f', reverse: true },
        ],
        sections: { 放下: { segment: 3 }, 滑: { at: '6f', next: '滑' } },
        blendIn: 150,
        marks: [{ name: '喊', at: '3f' }],
      },
    });
    expect(findings()).toEqual([]);
    expect(animation?.montages).toMatchObject([
      {
        slot: '全身',
        segments: [{ from: 0, to: near(0.4), rate: 2 }, { clip: 2 }, { clip: 2 }, { from: near(0.4), to: 0, rate: 1 }],
        sections: [
          { name: '抬起', start: 0, end: near(0.2), next: 1 },
          { name: '滑', end: near(1.2), next: 1 },
          { name: '放下', end: near(1.6), next: -1 },
        ],
        blendIn: 4 / 30,
        blendOut: 0.1,
        notifies: [{ name: '喊', at: near(0.1) }],
      },
    ]);
    expect(signal.actions.find(({ name }) => name === '抬起')).toEqual({ name: '抬起', durationMs: 1200, montage: 0 });
  });

  it('plays on a cut-out, and needs bones', async () => {
    const { asset, findings } = await signalWith({}, '', {
      '素材/角色/螃蟹/连招.montage.json': { segments: [{ clip: '招手', times: 3 }] },
      '素材/道具/贝壳/开合.montage.json': { segments: ['开'] },
    });
    expect(asset('螃蟹').actions[0]).toEqual({ name: '连招', durationMs: 1000, montage: 0 });
    expect(findings()).toMatchObject([{ code: 'needs-rig', path: '素材/道具/贝壳/开合.montage.json' }]);
  });

  it('is not blamed for a skeleton that cannot be read', async () => {
    const { findings } = await signalWith({
      'signal.json': '{ "skeleton": { "spine": "4.2" }, "bones": [',
      '敬礼.montage.json': { segments: ['抬起'] },
    });
    expect(findings()).toEqual([]);
  });
});

describe('borrowing', () => {
  const crabWith = (more: object, signal = {}) =>
    signalWith(signal, '', { [`素材/角色/螃蟹/${ACTOR_FILE}`]: { ...(JSON.parse(CRAB) as object), ...more } });
  const bones = { 横臂: '钳子', post: '壳' };

  it('fits clips to the bones that a map pairs, under new names too', async () => {
    const { asset, findings } = await crabWith({
      borrow: { 信号机: { clips: { 抬起: '举', idle: '歇' }, bones } },
      idle: '歇',
    });
    const { actions, rigging } = asset('螃蟹');
    expect(findings()).toEqual([]);
    expect(actions).toMatchObject([{ name: '举', durationMs: 667 }, { name: '歇' }]);
    expect(rigging?.idle).toBe(1);
    const turn = rigging?.rig.clips[0]?.channels.find(({ index, field }) => index === 2 && field === 2);
    expect(turn?.values.at(-1)).toBeCloseTo(90);
  });

  it('takes all that it lacks, and two can borrow from each other', async () => {
    const actions = {
      idle: { keys: [], length: 500 },
      招手: { keys: [{ at: 200, bones: { 钳子: { rotation: 40 } } }] },
    };
    const { asset, findings } = await crabWith(
      { actions, borrow: { 信号机: { bones } } },
      { 'actor.json': { borrow: { 螃蟹: { bones: { 钳子: '横臂' } } } } },
    );
    expect(findings()).toEqual([]);
    expect(asset('螃蟹').actions).toMatchObject([
      { name: 'idle', durationMs: 500 },
      { name: '招手' },
      { name: '抬起' },
      { name: 'slide' },
      { name: 'die', holds: true },
    ]);
    expect(asset('信号机').actions.at(-1)).toMatchObject({ name: '招手', durationMs: 200 });
  });

  it.each([
    [{ 信号鸡: { bones } }, 'unknown-in-graph', '"信号鸡"', '信号机'],
    [{ 信号机: { bones, clips: ['抬启'] } }, 'unknown-in-graph', '"抬启"', '抬起'],
    [{ 信号机: { bones: { 横臂: '钳字' } } }, 'unknown-in-graph', '"钳字"', '钳子'],
    [{ 信号机: { bones: { 钳子: '横臂' } } }, 'bad-loan', '"钳子"', '对调'],
  ])('mends %j', async (borrow, code, marked, fix) => {
    const { findings, fixed } = await crabWith({ borrow });
    expect(findings()).toMatchObject([{ code, marked }]);
    expect(await fixed(fix)).toEqual([]);
  });

  it.each([
    [{ 信号机: {} }, '没有哪根骨骼'],
    [{ 信号机: { bones: { arm: '钳子', post: '钳子' } } }, '只能对一根'],
    [{ 信号机: { bones, clips: { idle: '歇', slide: '歇' } } }, '已经有'],
  ])('refuses %j', async (borrow, words) => {
    const { findings } = await crabWith({ borrow });
    expect(findings()).toMatchObject([{ code: 'bad-loan', message: expect.stringContaining(words) as string }]);
  });
});
