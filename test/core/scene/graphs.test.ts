import { describe, expect, it } from 'vitest';
import { Player } from '../../../core/scene/player.js';
import type { ArtNode } from '../../../core/scene/scene.js';
import { mixOf } from '../../../core/sound/mix.js';
import { picture, sample } from '../../server/assets/art.js';
import { shapes } from '../scripts.js';
import { near, withCrane } from './crane.js';

const GRAPH = {
  schemaVersion: 1,
  parameters: { 高低: { default: 0, min: 0, max: 1 }, 开灯: { default: false } },
  output: '升降',
  nodes: { 升降: { type: 'blend', by: '高低', inputs: ['idle', 'lift'] } },
  clips: {
    swing: { notifies: [{ name: '咔', at: 250 }] },
    hurt: { notifies: [{ name: '嗡', at: 100, until: 300 }] },
  },
  notifies: { 咔: { sound: '响', effect: '火星', bone: 'boom' }, 嗡: { sound: '响', effect: '火星', follows: true } },
};

const MONTAGE = {
  schemaVersion: 1,
  segments: ['swing', 'lift'],
  sections: { 摇: { at: 0, next: '摇' }, 举: { at: 500 } },
};

const withGraph = (script: string, settings = {}) =>
  withCrane(
    `【吊车】的【boom】。\n${script}`,
    { 'actor.json': { graph: '动' }, '动.graph.json': GRAPH, '干活.montage.json': MONTAGE },
    {
      '素材/音频/响.flac': sample('tone.flac'),
      '素材/图片序列特效/火星/1.png': picture(),
      '素材/图片序列特效/火星/2.png': picture(),
    },
    settings,
  );

describe("a graph's parameters", () => {
  it('are properties that a script tweens and reads', async () => {
    const at = await withGraph('【2】秒内，【吊车】的【高低】变更为【1】，【开灯】变更为【是】，【1】秒后。');
    expect([at('吊车.高低', 1), at('吊车.开灯', 1), at('吊车.开灯', 2)]).toEqual([0.5, false, true]);
    expect([0, 1, 3].map((time) => near(at('吊车/boom.旋转角度', time), 0)[0])).toEqual([0, -45, -90]);
  });

  it('can be pinned for a preview', async () => {
    const { film } = await withGraph('【1】秒后。');
    const id = film.actors.findIndex(({ name }) => name === '吊车');
    const pinned = new Map([[id, { 高低: 1 }]]);
    expect(new Player(film, undefined, { pinned }).animationAt(id, 500)?.parameters['高低']).toBe(1);
  });

  it.each([
    ['【吊车】的【移动速度】变更为【3】。', 'read-only'],
    ['【吊车】的【高底】变更为【1】。', 'unknown-property'],
    ['【吊车】的【boom】的【高低】变更为【1】。', 'unknown-property'],
    ['【吊车】的【高低】变更为【5】。', 'out-of-range'],
    ['【吊车】的【片段】变更为【跳】。', 'unknown-name'],
  ])('are checked: %s', async (line, code) => {
    await expect(withGraph(line)).rejects.toThrow(`faults: 3 ${code}`);
  });

  it('are extensions', async () => {
    await expect(withGraph('【吊车】的【高低】变更为【1】。', { strict: true })).rejects.toThrow('3 not-portable');
  });
});

describe('movement', () => {
  it("is supplied in the character's own size and facing", async () => {
    const at = await withGraph(
      '【吊车】的【缩放比例】变更为【-2】【2】。\n【1】秒内，【吊车】的【位置】增加【600】【0】。\n【1】秒后。',
    );
    const supplied = (time: number) =>
      ['移动速度', '前进速度', '移动方向'].flatMap((name) => near(at(`吊车.${name}`, time)));
    expect(supplied(0.5)).toEqual([300, -300, 180]);
    expect(supplied(1.5)).toEqual([0, 0, 0]);
  });

  it('leaves out a jump, and being carried', async () => {
    const at = await withGraph(
      `${shapes('船')}【吊车】依附到【船】。\n【1】秒内，【船】的【位置】增加【600】【0】。\n【吊车】的【位置】增加【900】【0】，【1】秒后。`,
    );
    expect([0.5, 1, 1.01].map((time) => at('吊车.移动速度', time))).toEqual([0, 0, 0]);
  });
});

describe('a montage', () => {
  it('blocks for one pass, loops on, and goes where 片段 says', async () => {
    const at = await withGraph('【吊车】执行动作【干活】。\n【1】秒后，【吊车】的【片段】变更为【举】，【2】秒后。');
    expect(at.film.durationMs).toBe(3500);
    expect([1.4, 1.5, 2, 3.4].map((time) => at('吊车.片段', time))).toEqual(['摇', '举', '举', '']);
  });

  it('ends with the loop that started it', async () => {
    const at = await withGraph(
      '异步循环执行【活】：\n    【吊车】执行动作【干活】。\n【1.2】秒后，停止异步循环【活】，【1】秒后。',
    );
    expect([1.1, 2].map((time) => at('吊车.片段', time))).toEqual(['摇', '']);
  });
});

describe('a notify', () => {
  const effects = (player: Player, ms: number) =>
    (player.sceneAt(ms).nodes[0] as ArtNode).layers.flatMap((layer) =>
      layer.type === 'picture' ? [near(layer.matrix.slice(4))] : [],
    );

  it('plays its sound at its exact time, also after a start between two steps', async () => {
    const { film } = await withGraph('【1.005】秒后，【吊车】执行动作【swing】，【1】秒后。');
    expect(mixOf(film).map(({ file, startMs }) => [file.path, Math.round(startMs)])).toEqual([
      ['素材/音频/响.flac', 1255],
    ]);
  });

  it('leaves its effect where the bone was', async () => {
    const { player } = await withGraph('【吊车】执行动作【swing】；\n【1】秒内，【吊车】的【位置】增加【100】【0】。');
    expect([240, 350, 500].map((ms) => effects(player, ms))).toEqual([[], [[-10, -100]], []]);
  });

  it('ends when its actor leaves', async () => {
    const { film } = await withGraph('【吊车】执行动作【hurt】；\n【0.2】秒后，【吊车】退场，【3】秒后。');
    expect(mixOf(film).at(-1)!.endMs).toBe(200);
  });

  it('sounds and shows for as long as it lasts', async () => {
    const { player, film } = await withGraph('【吊车】执行动作【hurt】。');
    expect([50, 290, 310].map((ms) => effects(player, ms).length)).toEqual([0, 1, 0]);
    const clips = mixOf(film);
    expect(near([clips[0]!.startMs, clips.at(-1)!.endMs], 0)).toEqual([100, 300]);
  });
});

it('starts a graph afresh when its actor comes back, by seeking as by playing', async () => {
  const script = '【吊车】执行动作【干活】。\n【3】秒后，【吊车】退场，【1】秒后，【吊车】入场，【3】秒后。';
  const [played, sought] = [await withGraph(script), await withGraph(script)];
  const times = Array.from({ length: 50 }, (_, i) => i * 149);
  const forwards = times.map((ms) => played.player.stateAt(ms));
  expect(times.toReversed().map((ms) => sought.player.stateAt(ms))).toEqual(forwards.toReversed());
  expect([played('吊车.片段', 3), played('吊车.片段', 5)]).toEqual(['摇', '']);
});
