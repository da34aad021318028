import { describe, expect, it } from 'vitest';
import { hasSwayingCrowd } from '../../../core/scene/characters/rate/swayed.js';
import { Player } from '../../../core/scene/player.js';
import type { ArtNode, Scene, SkinNode } from '../../../core/scene/scene.js';
import { buildWith, picture } from '../../server/assets/art.js';
import type { Files } from '../../server/project-folder.js';
import { watch } from '../scripts.js';
import { CRANE, withCrane } from './crane.js';

const SWAYING = { 'crane.json': { ...CRANE, physics: [{ name: 'sag', bone: 'jib', rotate: 1, inertia: 0.5 }] } };
const ROLLING = {
  'crane.json': {
    ...SWAYING['crane.json'],
    animations: {
      ...CRANE.animations,
      roll: {
        bones: {
          root: { translate: [{ x: 0 }, { time: 1, x: 200 }] },
          boom: { rotate: [{ value: 0 }, { time: 1, value: 60 }] },
        },
      },
    },
  },
  'actor.json': { idle: 'idle', graph: 'crane.graph.json' },
  'crane.graph.json': {
    schemaVersion: 1,
    output: 'rest',
    nodes: { rest: { type: 'clip', clip: 'idle' } },
    clips: { roll: { rootMotion: true, notifies: [{ name: 'clank', at: '10f' }] } },
    notifies: { clank: { effect: '火花', bone: 'boom' } },
  },
};
const SPARK = { '素材/道具/火花.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>' };

const filmOf = async (script: string, art: Files = {}, others: Files = {}) =>
  (await withCrane(script, art, others)).film;
const times = (count: number, from = 0) => Array.from({ length: count }, (_, i) => ((from + i) * 1000) / 30);
const skinOf = (scene: Scene, index = 0) => (scene.nodes[index] as ArtNode).layers[0] as SkinNode;
const pointsOf = (scene: Scene) => skinOf(scene).patches.flatMap(({ points }) => Array.from(points));
const gapBetween = (one: Scene, other: Scene) =>
  Math.max(...pointsOf(one).map((value, i) => Math.abs(value - pointsOf(other)[i]!)));
/** The crane is 205 px wide. */
const sized = (pixels: number, budget = Infinity) => ({ scale: pixels / 205, budget });
const cranes = (count: number) =>
  Array.from({ length: count - 1 }, (_, i) => `使用【吊车】的模板创建【车${i}】，入场。\n`).join('');

function workOf(player: Player, pixels: number, frames = 8) {
  return times(frames).map((ms) => {
    player.draftAt(ms, sized(pixels));
    return Object.entries(player.tally).find(([, count]) => count > 0)?.[0];
  });
}

describe('a draft', () => {
  it.each([
    [300, ['evaluated', 'evaluated', 'evaluated', 'evaluated']],
    [150, ['both', 'interpolated', 'both', 'interpolated']],
    [100, ['both', 'held', 'interpolated', 'held']],
    [30, ['evaluated', 'held', 'held', 'held']],
  ])('works on a character of %i px as its size asks', async (pixels, cycle) => {
    const work = workOf(new Player(await filmOf('【2】秒后。')), pixels, 10);
    expect(work.slice(2, 10)).toEqual([...cycle, ...cycle]);
  });

  it('is exact for a large character, swaying included', async () => {
    const film = await filmOf('【吊车】执行动作【swing】，【1】秒后。', SWAYING);
    const [preview, exact] = [new Player(film), new Player(film)];
    for (const ms of times(30)) expect(preview.draftAt(ms, sized(300))).toEqual(exact.sceneAt(ms));
  });

  it('interpolates without lag, and without shrinking what turns', async () => {
    const film = await filmOf('【吊车】执行动作【swing】。');
    const [preview, exact] = [new Player(film), new Player(film)];
    const gaps = times(14).map((ms) => gapBetween(preview.draftAt(ms, sized(150)), exact.sceneAt(ms)));
    expect(Math.max(...gaps.slice(8))).toBeLessThan(0.5);
  });

  it('carries a held picture along with its actor', async () => {
    const player = new Player(await filmOf('【1】秒内，【吊车】的【位置】增加【300】【0】。'));
    const [, , first, second] = times(4).map((ms) => player.draftAt(ms, sized(30)));
    expect(skinOf(second!).patches).toBe(skinOf(first!).patches);
    expect(second!.nodes[0]!.matrix[4]).toBeCloseTo(30);
  });

  it('starts afresh after a seek and a change of form', async () => {
    const film = await filmOf('【1.11】秒后，【吊车】变换为【red】，【3】秒后。');
    const [preview, exact] = [new Player(film), new Player(film)];
    for (const ms of [1066, 1100]) preview.draftAt(ms, sized(10));
    for (const ms of [1133, 3500, 200])
      expect(skinOf(preview.draftAt(ms, sized(10))).patches).toEqual(skinOf(exact.sceneAt(ms)).patches);
  });

  it('starts afresh after a few frames were stepped through', async () => {
    const player = new Player(await filmOf('【2】秒后。'));
    for (const ms of times(7)) player.draftAt(ms, sized(10));
    const stepped = player.sceneAt(700);
    expect(gapBetween(player.draftAt(700, sized(10)), stepped)).toBe(0);
  });

  it('leaves out what is off screen, and has it ready when the camera comes', async () => {
    const film = await filmOf(
      '【吊车】的【位置】变更为【3000】【0】，【1】秒后，【舞台摄像机】的【位置】变更为【3000】【0】，【1】秒后。',
    );
    const preview = new Player(film);
    expect(new Set(workOf(preview, 30, 30))).toEqual(new Set(['off-screen']));
    expect(gapBetween(preview.draftAt(1000, sized(30)), new Player(film).sceneAt(1000))).toBe(0);
  });

  it('keeps a character that a clip takes into the frame', async () => {
    const far = { bones: { root: { translate: [{ x: -3000 }, { time: 1, x: -3000 }] } } };
    const art = { 'crane.json': { ...CRANE, animations: { idle: far } } };
    const film = await filmOf('【吊车】的【位置】变更为【3000】【0】，【1】秒后。', art);
    expect(new Player(film).draftAt(0, sized(30)).nodes).toHaveLength(1);
  });

  it('keeps a character at full rate while something hangs on its bones', async () => {
    const film = await filmOf('【箱子】入场，依附到【吊车】的【jib】，【1】秒后。');
    expect(new Set(workOf(new Player(film), 10))).toEqual(new Set(['evaluated']));
  });

  it('paces a cut-out character too', async () => {
    const { assets } = await buildWith({
      '角色/风车/塔.png': picture(100, 205),
      '角色/风车/叶.png': picture(100, 10),
      '角色/风车/actor.json': {
        bones: { 塔: { file: '塔.png' }, 叶: { file: '叶.png', parent: '塔' } },
        actions: { 转: { keys: [{ at: 1000, bones: { 叶: { rotation: 90 } } }] } },
      },
    });
    const { film } = await watch('【风车】入场。\n【风车】执行动作【转】。', { assets });
    const player = new Player(film);
    const turns = times(26).map((ms) => {
      const [a, b] = (player.draftAt(ms, sized(100)).nodes[0] as ArtNode).layers.at(-1)!.matrix;
      return Math.round((Math.atan2(b, a) * 180) / Math.PI);
    });
    expect(turns.slice(18)).toEqual([54, 54, 60, 60, 66, 66, 72, 72]);
  });

  it('spreads a crowd evenly over the frames, within the budget', async () => {
    const player = new Player(await filmOf(`${cranes(24)}【1】秒后。`));
    const renewed = times(20).map((ms) => {
      player.draftAt(ms, sized(300, 8));
      return 24 - player.tally.held;
    });
    expect(new Set(renewed.slice(4))).toEqual(new Set([8]));
  });
});

describe('a preview that drafts', () => {
  it('has the root motion, notifies and read bones of an export', async () => {
    const film = await filmOf('【吊车】的【jib】。\n【吊车】执行动作【roll】，【0.5】秒后。', ROLLING, SPARK);
    const [preview, exact] = [new Player(film, undefined, { depth: 'read' }), new Player(film)];
    const effectsIn = (scene: Scene) => (scene.nodes[0] as ArtNode).layers.slice(1);
    let sparks = 0;
    for (const ms of times(45)) {
      const effects = effectsIn(preview.draftAt(ms, sized(100)));
      sparks += effects.length;
      expect(effects).toEqual(effectsIn(exact.sceneAt(ms)));
      expect(preview.stateAt(ms)).toEqual(exact.stateAt(ms));
      expect(preview.sceneAt(ms)).toEqual(exact.sceneAt(ms));
    }
    expect(sparks).toBeGreaterThan(0);
    expect(preview.sceneAt(1500).nodes[0]!.matrix[4]).toBeGreaterThan(150);
  });

  it('looks ahead in a graph, so that the pose keeps up with root motion', async () => {
    const film = await filmOf('【吊车】执行动作【roll】。', ROLLING, SPARK);
    const [preview, exact] = [new Player(film), new Player(film)];
    const boomOf = (scene: Scene) => skinOf(scene).patches[1]!.points[3]!;
    const gaps = times(22).map((ms) => Math.abs(boomOf(preview.draftAt(ms, sized(150))) - boomOf(exact.sceneAt(ms))));
    // The boom's end rises by about 3 px a frame.
    expect(Math.max(...gaps.slice(12))).toBeLessThan(0.3);
  });

  it('sways a crowd in its drafts alone', async () => {
    const script = `${cranes(9)}【1】秒内，【吊车】的【位置】增加【0】【300】。`;
    const film = await filmOf(script, SWAYING);
    const [preview, exact] = [new Player(film, undefined, { depth: 'read' }), new Player(film)];
    const draft = times(7)
      .map((ms) => preview.draftAt(ms, sized(300)))
      .at(-1)!;
    expect(gapBetween(draft, exact.sceneAt(200))).toBeLessThan(
      gapBetween(preview.sceneAt(200), exact.sceneAt(200)) / 2,
    );
    expect(hasSwayingCrowd(film)).toBe(true);
    expect(hasSwayingCrowd(await filmOf(`【吊车】的【hook】。\n${script}`, SWAYING))).toBe(false);
  });

  it('can come to an exact frame in slices', async () => {
    const film = await filmOf('【吊车】执行动作【swing】，【1】秒后。', SWAYING);
    const player = new Player(film);
    let [asked, slices] = [0, 1];
    while (!player.approach(1000, () => ++asked % 10 === 0)) slices++;
    expect(slices).toBeGreaterThan(5);
    expect(player.sceneAt(1000)).toEqual(new Player(film).sceneAt(1000));
  });
});
