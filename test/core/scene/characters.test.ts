import { describe, expect, it } from 'vitest';
import { Player } from '../../../core/scene/player.js';
import type { ArtNode, SkinNode } from '../../../core/scene/scene.js';
import { shapes } from '../scripts.js';
import { CRANE, near, withCrane } from './crane.js';

const NAMED = '【吊车】的【boom】，【吊车】的【jib】，【吊车】的【hook】。\n';
const figureAt = (player: Player, ms: number) => player.sceneAt(ms).nodes[0] as ArtNode;
const patchesAt = (player: Player, ms: number) => (figureAt(player, ms).layers[0] as SkinNode).patches;

describe('bones', () => {
  it('are read on the stage, through the actor and the idle', async () => {
    const at = await withCrane(
      `${NAMED}【吊车】的【位置】变更为【50】【0】，【吊车】的【缩放比例】变更为【-2】【2】，【3】秒后。`,
    );
    expect(near(at('吊车/jib.位置', 0))).toEqual([-150, -200]);
    expect([1, 2.5].map((time) => near(at('吊车/jib.相对旋转角度', time))[0])).toEqual([-10, -5]);
    expect(near(at('吊车/jib.旋转角度', 1))).toEqual([10]);
    expect(near(at('吊车/hook.旋转角度', 1))).toEqual([-90]);
  });

  it('become actors only when the script names them', async () => {
    const { film } = await withCrane('【吊车】的【boom】。');
    expect(film.actors.filter(({ part }) => part).map(({ name }) => name)).toEqual([
      '吊车/root',
      '吊车/mast',
      '吊车/boom',
    ]);
  });

  it('take what the script adds on top of the animation', async () => {
    const at = await withCrane(`${NAMED}【2】秒内，【吊车】的【jib】的【旋转角度】增加【40】。`);
    expect(near(at('吊车/jib.旋转角度', 1))).toEqual([10]);
    expect(near(at('吊车/jib.旋转角度', 2))).toEqual([40]);
  });

  it('show the angle that a script sets on the stage, and go on from it', async () => {
    const at = await withCrane(`${NAMED}【1】秒后，【吊车】的【jib】的【旋转角度】变更为【30】，【1】秒后。`);
    expect([1, 2].map((time) => near(at('吊车/jib.旋转角度', time))[0])).toEqual([30, 40]);
  });

  it('move even where a constraint drives them', async () => {
    const ik = [{ name: 'aim', bones: ['boom'], target: 'mark' }];
    const bones = [...CRANE.bones, { name: 'mark', parent: 'root', x: 300, y: 100 }];
    const script = `${NAMED}【吊车】的【boom】的【旋转角度】增加【90】。`;
    const at = await withCrane(script, { 'crane.json': { ...CRANE, bones, ik } });
    expect(near(at('吊车/jib.位置', 0))).toEqual([0, 0]);
  });

  it('carry what is attached, and go by their Chinese names', async () => {
    const script = `${shapes('箱')}【箱】依附到【吊车】的【吊钩】。\n【吊车】的【hook】。\n【吊车】执行动作【举起】。`;
    const at = await withCrane(script, {
      'actor.json': { names: { bones: { hook: '吊钩' }, animations: { lift: '举起' } } },
    });
    expect(near(at('箱.位置', 0.5))).toEqual([0, -300]);
    expect(at('箱:parent', 0.5)).toBe('吊车/吊钩');
  });

  it('hide what is drawn on them and below them', async () => {
    const { player } = await withCrane('【1】秒后，【吊车】的【boom】的【可见】变更为【否】。');
    expect([patchesAt(player, 0).length, patchesAt(player, 1000).length]).toEqual([3, 1]);
  });
});

describe('IK目标', () => {
  const reaching = `${NAMED}${shapes('箱')}【箱】的【位置】变更为【120】【-40】，【吊车】的【hook】的【IK目标】变更为【箱】。\n`;

  it('is reached as far as IK权重 says, until it is let go', async () => {
    const at = await withCrane(
      `${reaching}【1】秒内，【吊车】的【hook】的【IK权重】变更为【0】。\n【吊车】的【hook】的【IK权重】变更为【1】。\n【1】秒后，【吊车】的【hook】的【IK目标】变更为【无】。`,
    );
    expect(near(at('吊车/hook.位置', 0))).toEqual([120, -40]);
    const [x = 0] = near(at('吊车/hook.位置', 0.5));
    expect(x).toBeGreaterThan(125);
    expect(x).toBeLessThan(198);
    expect(near(at('吊车/hook.位置', 1.5))).toEqual([120, -40]);
    expect(near(at('吊车/hook.位置', 2))).toEqual([200, -100]);
  });

  it('is reached by a mirrored actor', async () => {
    const at = await withCrane(
      `${reaching}【吊车】的【位置】变更为【200】【0】，【吊车】的【缩放比例】变更为【-0.8】【0.8】。`,
    );
    expect(near(at('吊车/hook.位置', 0))).toEqual([120, -40]);
  });

  it('gives one answer when two actors reach for each other', async () => {
    const { film } = await withCrane(
      `${NAMED}使用【吊车】的模板创建【另一台】，入场，【另一台】的【位置】变更为【-60】【30】。\n` +
        '【吊车】的【hook】的【IK目标】变更为【另一台】的【hook】。\n【另一台】的【hook】的【IK目标】变更为【吊车】的【hook】。',
    );
    const hooks = film.actors.flatMap(({ name }, id) => (name.endsWith('hook') ? [id] : []));
    const askedIn = (order: number[]) => {
      const player = new Player(film);
      return Object.fromEntries(order.map((id) => [id, player.actorAt(id, 0).properties['位置']]));
    };
    expect(askedIn(hooks)).toEqual(askedIn(hooks.toReversed()));
    expect(near(askedIn(hooks)[hooks[0]!])).toEqual([140, -70]);
  });
});

describe('actions', () => {
  const boom = (at: Awaited<ReturnType<typeof withCrane>>, times: number[]) =>
    times.map((time) => near(at('吊车/boom.旋转角度', time))[0]);

  it.each([
    [30, 100],
    [24, 250 / 3],
  ])('cross-fade over whole frames at %i fps', async (fps, fadeMs) => {
    const script = `${NAMED}【2】秒后，【吊车】执行动作【lift】，【1】秒后。`;
    const at = await withCrane(script, { 'actor.json': { blendMs: 120 } }, {}, { fps });
    const fade = fadeMs / 1000;
    expect(at.film.durationMs).toBe(4000);
    expect(boom(at, [2, 2 + fade / 2, 2 + fade, 3, 3 + fade / 2, 3 + fade])).toEqual([0, -45, -90, -90, -45, 0]);
  });

  it('start at once on an actor that has just entered, and repeat without a fade', async () => {
    const at = await withCrane(`${NAMED}【吊车】执行动作【swing】，执行动作【swing】，执行动作【lift】。`);
    expect(boom(at, [0.05, 0.55, 1.05])).toEqual([-4, -4, -65]);
  });

  it('are waited for in the set-up pose, unless actor.json names the idle', async () => {
    const at = await withCrane(`${NAMED}【1】秒后，【吊车】执行动作【swing】，【1】秒后。`, { 'actor.json': {} });
    expect([1, 2.5].map((time) => near(at('吊车/jib.相对旋转角度', time))[0])).toEqual([0, -10]);
  });

  it('hold the last pose of a death', async () => {
    const at = await withCrane(`${NAMED}【吊车】执行动作【die】，【2】秒后。`);
    expect(near(at('吊车/boom.位置', 2.5))).toEqual([100, 0]);
  });

  it('change skins as forms', async () => {
    const { player } = await withCrane('【吊车】变换为【default】。\n【1】秒后，【吊车】变换为【red】。');
    expect([0, 1000].map((ms) => patchesAt(player, ms)[2]!.light)).toEqual([
      [1, 1, 1, 1],
      [1, 0, 0, 1],
    ]);
  });

  it('flash in the colour of the token when hurt', async () => {
    const states = { idle: 2000, hurt: 400 };
    const config = {
      designFps: 30,
      requiredStates: ['idle'],
      hitFlashToken: 'hit',
      specRef: 'spec.json',
      characters: [{ id: '吊车', states }],
    };
    const { player } = await withCrane(
      '【1】秒后，【吊车】执行动作【hurt】。',
      {},
      { 'anim.json': config, 'spec.json': { tokens: { hit: '#FF3300' } } },
    );
    expect([999, 1000, 1400].map((ms) => figureAt(player, ms).flash?.colour)).toEqual([
      undefined,
      '#FF3300FF',
      undefined,
    ]);
  });
});

describe('physics constraints', () => {
  const swaying = {
    'actor.json': {},
    'crane.json': { ...CRANE, animations: {}, physics: [{ name: 'rope', bone: 'hook', rotate: 1, damping: 0.9 }] },
  };
  const script = `${NAMED}【0.5】秒内，【吊车】的【位置】增加【300】【0】。\n【9】秒后，【吊车】的【位置】变更为【0】【0】，【1】秒后。`;

  it('trail behind a moving actor, settle, and ignore a jump', async () => {
    const at = await withCrane(script, swaying);
    const angle = (time: number) => at('吊车/hook.旋转角度', time) as number;
    expect(angle(0.1)).toBeGreaterThan(95);
    expect(angle(9.4)).toBeCloseTo(90, 1);
    expect(angle(9.6)).toBeCloseTo(90, 1);
  });

  it('give the same by seeking as by playing, at any frame rate', async () => {
    const [played, sought] = [await withCrane(script, swaying), await withCrane(script, swaying, {}, { fps: 24 })];
    const times = Array.from({ length: 40 }, (_, i) => i * 0.077);
    const forwards = times.map((time) => played('吊车/hook.旋转角度', time));
    expect(times.toReversed().map((time) => sought('吊车/hook.旋转角度', time))).toEqual(forwards.toReversed());
  });
});
