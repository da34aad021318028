import { describe, expect, it } from 'vitest';
import { pictureKeyOf } from '../../../core/export/frames.js';
import { filesOf } from '../../../core/images/film-files.js';
import { multiply, transformPoint } from '../../../core/scene/matrix.js';
import { Player } from '../../../core/scene/player.js';
import { imagesOf } from '../../../core/scene/traversal.js';
import { picture } from '../../server/assets/art.js';
import { near, withCrane } from './crane.js';

/** Ten particles a second, which live for one and stand still unless told otherwise. */
const drip = (more: object = {}) => ({
  loopSeconds: 1,
  systems: [
    {
      emission: { mode: 'loop', rate: 10 },
      emitter: { direction: 90, spread: 0 },
      ...{ lifetime: 1, speed: 0, opacity: 1, opacityCurve: [1, 1] },
      ...more,
    },
  ],
});

const EFFECTS = {
  '素材/粒子特效/水滴.particles.json': drip({ speed: 100 }),
  '素材/粒子特效/脚印.particles.json': drip({ space: 'stage' }),
  '素材/粒子特效/光点.particles.json': drip(),
  '素材/粒子特效/礼花/红.particles.json': drip({
    emission: { mode: 'burst', count: 3 },
    images: [{ image: '点.png' }],
  }),
  '素材/粒子特效/礼花/绿.particles.json': drip({ emission: { mode: 'burst', count: 5 } }),
  '素材/粒子特效/礼花/点.png': picture(),
};

const playing = async (script: string, art = {}) => (await withCrane(script, art, EFFECTS)).player;

/** Where on the stage each particle shows, from left to right and then from top to bottom. */
function spots(player: Player, seconds: number) {
  const found = player.sceneAt(1000 * seconds).nodes.flatMap((node) =>
    (node.type === 'art' ? node.layers : []).flatMap((layer) =>
      (layer.type === 'skin' && layer.isLoose ? layer.patches : []).map(({ points }) => {
        const middle = [(points[0]! + points[4]!) / 2, (points[1]! + points[5]!) / 2] as const;
        return near(transformPoint(multiply(node.matrix, layer.matrix), middle)) as [number, number];
      }),
    ),
  );
  return found.sort(([x1, y1], [x2, y2]) => x1 - x2 || y1 - y2);
}

const counts = (player: Player, ...times: number[]) => times.map((seconds) => spots(player, seconds).length);
const xsOf = (player: Player, seconds: number) => spots(player, seconds).map(([x]) => x);
const gapsOf = (values: number[]) => near(values.slice(1).map((value, i) => value - values[i]!), 1); // prettier-ignore

describe('a 粒子特效', () => {
  it('shows nothing until 播放, holds still on 暂停, and starts afresh on 重置', async () => {
    const player = await playing(
      '【水滴】入场，【1】秒后，播放，【2.03】秒后，暂停，【1】秒后，播放，【1】秒后，重置，【3】秒后。',
    );
    expect(counts(player, 0.5, 1, 2.53)).toEqual([0, 0, 10]);
    expect(spots(player, 3.9)).toEqual(spots(player, 3.03));
    expect(spots(player, 4.07)).not.toEqual(spots(player, 3.03));
    expect([spots(player, 5.03), spots(player, 5.46)]).toEqual([[], spots(player, 1.43)]);
  });

  it('plays each form from its start, and lists its images', async () => {
    const player = await playing('【礼花】入场，变换为【红】，播放，【2】秒后，变换为【绿】，【2】秒后。');
    expect(counts(player, 0.5, 1.5, 2.5, 3.5)).toEqual([3, 0, 5, 0]);
    for (const files of [filesOf(player.film), imagesOf(player.sceneAt(500))])
      expect(files.map(({ path }) => path)).toContain('素材/粒子特效/礼花/点.png');
  });

  it('fades as a whole, and an export does not take its frames for one picture', async () => {
    const player = await playing('【水滴】入场，播放，【2】秒内，【透明度】变更为【0】，【1】秒后。');
    expect(player.sceneAt(1000).nodes.find(({ name }) => name === '水滴')?.opacity).toBe(0.5);
    expect(counts(player, 2.5)).toEqual([0]);
    const still = await playing('【吊车】退场。\n【水滴】入场，播放，【2】秒后。');
    expect(pictureKeyOf(still.sceneAt(1010))).not.toBe(pictureKeyOf(still.sceneAt(1020)));
  });

  it('plays its end when 发射 becomes 否, and keeps those particles when it emits again', async () => {
    const stop = '【水滴】入场，播放，【2】秒后，【发射】变更为【否】';
    const ending = await playing(`${stop}，【3】秒后。`);
    expect(counts(ending, 1.93, 3.1)).toEqual([10, 0]);
    expect(Math.min(...spots(ending, 2.53).map(([, y]) => y))).toBeGreaterThan(50);
    const again = await playing(`${stop}，【0.3】秒后，【发射】变更为【是】，【3】秒后。`);
    expect(spots(again, 2.53)).toEqual([...spots(ending, 0.23), ...spots(ending, 2.53)]);
    expect(counts(again, 4.53)).toEqual([10]);
  });

  it('emits nothing after 重置 while 发射 is 否', async () => {
    const player = await playing('【水滴】入场，播放，【1】秒后，【发射】变更为【否】，重置，【2】秒后。');
    expect(counts(player, 1.2, 2)).toEqual([0, 0]);
  });
});

describe('an emitter that moves', () => {
  const moving = (name: string) => `【${name}】入场，播放，【3】秒内，【位置】增加【300】【0】。\n`;

  it('carries local particles along, and leaves those in stage space behind', async () => {
    expect(new Set(xsOf(await playing(moving('光点')), 2.03))).toEqual(new Set([203]));
    const xs = xsOf(await playing(moving('脚印')), 2.03);
    expect(gapsOf(xs)).toEqual(Array(9).fill(10));
    expect(203 - xs.at(-1)!).toBeLessThan(10);
  });

  it('leaves nothing along a jump', async () => {
    const player = await playing('【脚印】入场，播放，【1.005】秒后，【位置】变更为【500】【0】，【2】秒后。');
    expect(new Set(xsOf(player, 1.53))).toEqual(new Set([0, 500]));
  });

  it.each([1, 1.005])('emits again from the new place, when it is moved while off at %s s', async (seconds) => {
    const player = await playing(
      `【脚印】入场，播放，【0.5】秒后，【发射】变更为【否】，【${seconds - 0.5}】秒后，【位置】变更为【500】【0】，【发射】变更为【是】，【2】秒后。`,
    );
    expect(xsOf(player, 1.63)).toEqual(Array(spots(player, 1.63).length).fill(500));
    expect(new Set(xsOf(player, 1.25))).toEqual(new Set([0, 500]));
  });

  it('follows the bone that it is attached to', async () => {
    const player = await playing('【脚印】入场，依附到【吊车】的【jib】，播放。\n【吊车】执行动作【swing】。');
    const found = spots(player, 0.49);
    expect(new Set(found.map(([x]) => x)).size).toBeGreaterThan(3);
    for (const [x, y] of found) expect(Math.hypot(x, y + 100)).toBeCloseTo(100, 1);
  });

  const ERRAND = `${moving('脚印')}暂停【脚印】，【0.207】秒后，【位置】增加【0】【50】，播放，【1】秒后，重置，【2】秒内，【位置】减少【300】【0】`;
  const TIMES = Array.from({ length: 60 }, (_, i) => i * 0.1037);

  it('gives the same by seeking as by playing', async () => {
    const played = await playing(`${ERRAND}。`);
    const forwards = TIMES.map((seconds) => spots(played, seconds));
    const sought = new Player(played.film);
    for (let i = 0; i < TIMES.length; i++) {
      const index = (i * 37 + 50) % TIMES.length;
      expect(spots(sought, TIMES[index]!)).toEqual(forwards[index]);
    }
  });

  it('gives the same after an edit as in a fresh player, and leaves the former one alone', async () => {
    const long = (y: number) => `${moving('脚印')}【3】秒内，【脚印】的【位置】增加【0】【${y}】。`;
    const [former, fresh] = [await playing(long(300)), await playing(long(-300))];
    const before = spots(former, 5.5);
    const edited = new Player(fresh.film, undefined, {}, former);
    expect([3.5, 5.5].map((time) => spots(edited, time))).toEqual([3.5, 5.5].map((time) => spots(fresh, time)));
    expect(spots(former, 5.5)).toEqual(before);
  });
});

describe('a notify that names a 粒子特效', () => {
  const graph = (notify: object, response: object) => ({
    'actor.json': { graph: '动' },
    '动.graph.json': {
      schemaVersion: 1,
      output: '站',
      nodes: { 站: { type: 'clip', clip: 'idle' } },
      clips: { swing: { notifies: [{ name: '嗒', ...notify }] } },
      notifies: { 嗒: { bone: 'boom', ...response } },
    },
  });
  const SWING = '【吊车】执行动作【swing】；\n【4】秒内，【吊车】的【位置】增加【400】【0】。';

  it('plays it once where the bone was', async () => {
    const player = await playing(SWING, graph({ at: 250 }, { effect: '礼花/红' }));
    expect(counts(player, 0.2, 1.5)).toEqual([0, 0]);
    expect(spots(player, 1)).toEqual(Array(3).fill([25, -100]));
    expect(filesOf(player.film).map(({ path }) => path)).toContain('素材/粒子特效/礼花/点.png');
  });

  it('emits a loop for one period, and carries it with `follows`', async () => {
    const player = await playing(SWING, graph({ at: 250 }, { effect: '光点', follows: true }));
    expect(new Set(xsOf(player, 2))).toEqual(new Set([200]));
    expect(counts(player, 2.4)).toEqual([0]);
  });

  it('emits while it lasts, and the particles outlive it', async () => {
    const player = await playing(SWING, graph({ at: 50, until: 480 }, { effect: '脚印', follows: true }));
    const xs = xsOf(player, 0.9);
    expect(new Set(gapsOf(xs))).toEqual(new Set([10]));
    expect([xs[0]! >= 5, xs.at(-1)! <= 48, xs.length >= 4, counts(player, 1.6)]).toEqual([true, true, true, [0]]);
  });
});
