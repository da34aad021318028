import { describe, expect, it } from 'vitest';
import type { Player } from '../../../../core/scene/player.js';
import { buildWith, picture } from '../../../server/assets/art.js';
import { hikerFile } from '../../graph/gait/hiker.js';
import { block, FLOOR, set, simulate, wait } from './staged.js';

const STEP = 1000 / 60;
const { names } = JSON.parse(hikerFile('actor.json').toString()) as { names: object };

const beam = (length: number, bone: object) => ({ file: `${length}.png`, pivot: [15, 0], ...bone });
/** A cut-out whose legs stand beside its body instead of hanging from it. */
const PUPPET = {
  bones: {
    上身: beam(120, { pivot: [15, 120], position: [0, -120] }),
    头: beam(60, { pivot: [15, 60], parent: '上身', position: [0, -120] }),
    左臂: beam(120, { parent: '上身', position: [15, -110] }),
    右臂: beam(120, { parent: '上身', position: [-15, -110] }),
    左腿: beam(120, { position: [20, -120] }),
    右腿: beam(120, { position: [-20, -120] }),
  },
};

async function assetsOf(who: string, ragdoll: object) {
  const files =
    who === '木偶'
      ? { 'actor.json': PUPPET, '120.png': picture(30, 120), '60.png': picture(30, 60) }
      : {
          ...Object.fromEntries(['hiker.json', 'hiker.atlas', 'hiker.png'].map((name) => [name, hikerFile(name)])),
          'actor.json': { names, ragdoll },
        };
  const { assets } = await buildWith(
    Object.fromEntries(Object.entries(files).map(([name, content]) => [`角色/${who}/${name}`, content])),
  );
  return assets;
}

const known = new Map<string, Awaited<ReturnType<typeof assetsOf>>>();

/** 甲, the red panda or the puppet, stands on the floor at x = 0. */
async function stage(script: string, { who = '阿枫', scale = [1, 1], ragdoll = {} } = {}) {
  const key = JSON.stringify([who, ragdoll]);
  const assets = known.get(key) ?? (await assetsOf(who, ragdoll));
  known.set(key, assets);
  const entrance = `使用【${who}】的模板创建【甲】，入场。\n${set('甲', { 位置: [0, 500], 缩放比例: scale })}`;
  return simulate(FLOOR + entrance + script, { assets });
}

const LIMP = set('甲', { 布娃娃: '是' });
const RUNNING =
  '异步循环执行：\n    【甲】执行动作【跑步】。\n异步执行：\n    【3】秒内，【甲】的【位置】增加【1200】【0】。\n';
const STAIRS = [1, 2, 3, 4, 5]
  .map((i) => block(`阶${i}`, { 宽度: 600, 高度: 60, 位置: [100 * i - 700, 530 - 60 * (6 - i)], 刚体: '静态' }))
  .join('');
const TUMBLE = `${STAIRS}${set('甲', { 位置: [-360, 200] })}${wait(0.2)}${LIMP}${set('甲', { 冲量: [450, 0] })}`;
const on = (bone: string, values: Parameters<typeof set>[1]) => set(`甲】的【${bone}`, values);

const bonesAt = (player: Player, atMs: number) => player.physicsAt(atMs).bones;
const tipOf = (player: Player, name: string, atMs: number) =>
  bonesAt(player, atMs).find((bone) => bone.name === name)!.to;
const pointsAt = (player: Player, atMs: number) => bonesAt(player, atMs).flatMap(({ from, to }) => [from, to]);
const apart = (a: readonly number[], b: readonly number[]) => Math.hypot(a[0]! - b[0]!, a[1]! - b[1]!);
const widest = (a: (readonly number[])[], b: (readonly number[])[]) =>
  Math.max(...a.map((point, i) => apart(point, b[i]!)));
const steps = (fromMs: number, toMs: number) =>
  Array.from({ length: Math.round((toMs - fromMs) / STEP) }, (_, i) => fromMs + i * STEP);
/** The longest way that any bone goes in one step. */
function fastest(player: Player, fromMs: number, toMs: number) {
  const poses = steps(fromMs, toMs).map((atMs) => pointsAt(player, atMs));
  return Math.max(...poses.slice(1).map((pose, i) => widest(pose, poses[i]!)));
}

const KINDS = [
  { who: '阿枫', scale: [1, 1] },
  { who: '阿枫', scale: [-0.6, 0.6] },
  { who: '木偶', scale: [1, 1] },
];

describe('布娃娃', () => {
  it.each([
    [1, 1],
    [-0.6, 0.6],
  ])('takes over a run at scale %d, %d with no bone 2 px off its own velocity', async (...scale) => {
    const { player } = await stage(RUNNING + wait(1) + LIMP + wait(1), { scale });
    const { player: running } = await stage(RUNNING + on('头', { 物理权重: 0 }) + wait(2), { scale });
    expect(widest(pointsAt(player, 1000), pointsAt(running, 1000))).toBeLessThan(1e-6);
    expect(widest(pointsAt(player, 1000 + STEP), pointsAt(running, 1000 + STEP))).toBeLessThan(2);
    expect(widest(pointsAt(player, 1500), pointsAt(running, 1500))).toBeGreaterThan(50);
    expect(tipOf(player, '胯', 1300)[0] - tipOf(player, '胯', 1000)[0]).toBeGreaterThan(60);
  });

  it.each(['否', '是'])('keeps the speed of a run that ends anywhere in a step, with 角色控制器 %s', async (walks) => {
    for (const startMs of [200, 201, 208, 216]) {
      const run = '【1】秒内，使用补间【缓入】，【甲】的【位置】增加【300】【0】。\n';
      const { player } = await stage(set('甲', { 角色控制器: walks }) + wait(startMs / 1000) + run + LIMP + wait(1));
      const [early, late] = [1250, 1350].map((atMs) => tipOf(player, '胯', atMs)[0]);
      // The tween ends at 600 px a second.
      expect((late! - early!) * 10).toBeGreaterThan(480);
      expect((late! - early!) * 10).toBeLessThan(660);
    }
  });

  it.each(['增加【900】【0】', '变更为【900】【500】'])('is not thrown by a jump, 位置 %s', async (jump) => {
    const { player } = await stage(`${wait(0.208)}【甲】的【位置】${jump}。\n${LIMP}${wait(1)}`);
    expect(Math.abs(tipOf(player, '胯', 400)[0] - 900)).toBeLessThan(30);
  });

  it("blends over the table's time", async () => {
    const { player } = await stage(wait(1) + LIMP + wait(1), { ragdoll: { blendMs: 150 } });
    const weights = [1000, 1075, 1150].map((atMs) => bonesAt(player, atMs)[0]!.weight);
    expect(weights).toEqual([0, expect.closeTo(0.5), expect.closeTo(1)]);
  });

  it.each(KINDS)('lays $who at $scale on the floor, where it lies still', async (kind) => {
    const { player } = await stage(wait(0.2) + LIMP + wait(8), kind);
    const standing = 500 - tipOf(player, '头', 0)[1];
    expect(500 - tipOf(player, '头', 7000)[1]).toBeLessThan(0.5 * standing);
    expect(Math.max(...pointsAt(player, 7000).map(([, y]) => y))).toBeLessThan(502);
    expect(fastest(player, 7000, 7500)).toBeLessThan(0.01);
  });

  it.each([1, -1])("keeps the table's limits down stairs, facing %d", async (facing) => {
    const bones = { 头: { limits: [-10, 25] }, 左小腿: { limits: [-5, 70] } };
    const mentions = on('头', { 透明度: 1 }) + on('左小腿', { 透明度: 1 });
    const { player } = await stage(mentions + TUMBLE + wait(3), { scale: [facing, 1], ragdoll: { bones } });
    const overshoots = steps(200, 3000).flatMap((atMs) =>
      player.physicsAt(atMs).joints.map(({ angle, limits = [0, 0] }) => Math.max(limits[0] - angle, angle - limits[1])),
    );
    const degrees = overshoots.map((radians) => (radians * 180) / Math.PI);
    // A hard landing bends the bodies a little further for a moment, but not the bones that show.
    expect(Math.max(...degrees)).toBeLessThan(6);
    expect(degrees.filter((each) => each > 1).length / degrees.length).toBeLessThan(0.02);
    const turnOf = (atMs: number) => player.stateAt(atMs).actors['甲/头']!.properties['相对旋转角度'] as number;
    const turns = steps(400, 3000).map((atMs) => turnOf(atMs) - turnOf(0));
    expect(Math.min(...turns)).toBeGreaterThan(-10.01);
    expect(Math.max(...turns)).toBeLessThan(25.01);
    expect(Math.max(...turns) - Math.min(...turns)).toBeGreaterThan(20);
    expect(tipOf(player, '胯', 3000)[1]).toBeGreaterThan(300);
  });

  it.each(KINDS)('gets $who at $scale up where it lies, with no snap', async (kind) => {
    const at = await stage(
      wait(0.2) + LIMP + set('甲', { 冲量: [600, -300] }) + wait(3.8) + set('甲', { 布娃娃: '否' }) + wait(1),
      kind,
    );
    const [x, y] = at('甲.位置', 5);
    expect(x).toBeGreaterThan(200);
    expect(y).toBeCloseTo(500, 0);
    expect(fastest(at.player, 3900, 5000)).toBeLessThan(45);
    expect(tipOf(at.player, '头', 5000)[1]).toBeCloseTo(tipOf(at.player, '头', 0)[1], -1.3);
    expect(at.player.physicsAt(5000).joints).toEqual([]);
  });

  it('falls again halfway up with no jump', async () => {
    const { player } = await stage(LIMP + wait(3) + set('甲', { 布娃娃: '否' }) + wait(0.3) + LIMP + wait(1));
    expect(fastest(player, 3300 - STEP, 3400)).toBeLessThan(1.3 * fastest(player, 3200, 3300 + STEP));
  });

  it('takes along what is attached to a bone', async () => {
    const at = await stage(`${block('帽')}【帽】依附到【甲】的【头】。\n${LIMP}${wait(3)}`);
    const way = (seconds: number) => apart(at('帽.位置', seconds), at('甲/头.位置', seconds));
    expect(apart(at('帽.位置', 3), at('帽.位置', 0))).toBeGreaterThan(100);
    expect(way(3)).toBeCloseTo(way(0), 1);
  });

  it('goes where the script puts it, and leaves no body behind', async () => {
    const { player } = await stage(
      `${LIMP}${wait(5)}【甲】的【位置】增加【900】【0】。\n${wait(1)}【甲】退场。\n${wait(1)}`,
    );
    expect(tipOf(player, '胯', 5100)[0] - tipOf(player, '胯', 4990)[0]).toBeCloseTo(900, -1);
    expect(player.physicsAt(6500).colliders).toHaveLength(1);
  });

  it('is the same whether it is sought or played', async () => {
    const script = `${on('左手', { 冲量: [500, 0] })}${TUMBLE}${wait(3)}${set('甲', { 布娃娃: '否' })}${wait(1)}${on('头', { 冲量: [300, 0] })}${wait(1)}`;
    const { player, newPlayer } = await stage(script);
    const times = [4900, 150, 3333, 2600, 777, 4300];
    const stateOf = (from: Player, atMs: number) => [from.hashAt(atMs), pointsAt(from, atMs)];
    const sought = times.map((atMs) => stateOf(player, atMs));
    const played = newPlayer();
    for (const atMs of [...times, ...steps(0, 5000).filter((_, i) => i % 7 === 0)].sort((a, b) => a - b)) {
      const state = stateOf(played, atMs);
      if (times.includes(atMs)) expect(state).toEqual(sought[times.indexOf(atMs)]);
    }
  });
});

describe('a hit reaction', () => {
  const calm = (script = '', options = {}) => stage(script + on('头', { 物理权重: 0 }) + wait(4), options);

  it.each([0, 1])('swings one arm of a runner and recovers, with a 物理权重 of %d', async (weight) => {
    const before = RUNNING + on('左上臂', { 物理权重: weight });
    const { player } = await stage(before + wait(0.5) + on('左手', { 冲量: [-700, -700] }) + wait(3.5));
    const { player: unhit } = await calm(before);
    const gap = (name: string, atMs: number) => apart(tipOf(player, name, atMs), tipOf(unhit, name, atMs));
    expect(gap('左前臂', 500)).toBeLessThan(1e-6);
    expect(Math.max(gap('左前臂', 560), gap('左前臂', 620))).toBeGreaterThan(10);
    for (const name of ['头', '右前臂', '左小腿']) expect(gap(name, 620)).toBeLessThan(1e-6);
    expect(gap('左前臂', 2900)).toBeLessThan(1);
  });

  it.each(KINDS)('rocks $who at $scale the way it is pushed', async (kind) => {
    const { player } = await stage(wait(0.5) + set('甲', { 冲量: [-600, 0] }) + wait(3), kind);
    const { player: unhit } = await calm('', kind);
    expect(tipOf(player, '头', 620)[0] - tipOf(unhit, '头', 620)[0]).toBeLessThan(-20);
    expect(widest(pointsAt(player, 3000), pointsAt(unhit, 3000))).toBeLessThan(1e-6);
  });

  it('shows in proportion to the weight, and less on a heavy character', async () => {
    const { player: unhit } = await calm();
    const swing = async (weight: number, mass: number) => {
      const { player } = await stage(
        set('甲', { 质量: mass }) + on('头', { 物理权重: weight, 冲量: [150, 0] }) + wait(1),
      );
      return tipOf(player, '头', 80)[0] - tipOf(unhit, '头', 80)[0];
    };
    const whole = await swing(1, 1);
    expect((await swing(0.5, 1)) / whole).toBeCloseTo(0.5, 1);
    expect((await swing(1, 4)) / whole).toBeLessThan(0.4);
  });

  it('is not set off by a jump or a turn of the actor', async () => {
    const moves = wait(2) + set('甲', { 位置: [900, 500], 缩放比例: [-1, 1] });
    const { player } = await stage(on('上身', { 物理权重: 1 }) + moves + wait(1));
    expect(fastest(player, 2000, 2500)).toBeLessThan(3);
  });

  it('survives an absurd blow', async () => {
    const { player } = await stage(
      on('头', { 冲量: [9e8, 0] }) + wait(0.5) + LIMP + on('左脚', { 冲量: [0, -9e8] }) + wait(1),
    );
    const points = pointsAt(player, 1400);
    expect(Math.max(...points.map((point) => apart(point, points[0]!)))).toBeLessThan(400);
  });
});

describe("a table's drives", () => {
  it('let a tail hang free with no word from the script', async () => {
    const script = `${wait(2)}【0.3】秒内，【甲】的【位置】增加【0】【-200】。\n${wait(1)}`;
    const { player } = await stage(script, { ragdoll: { bones: { 尾巴: { drive: '物理', stiffness: 0.2 } } } });
    const { player: stiff } = await stage(script, { ragdoll: { bones: { 尾巴: {} } } });
    expect(tipOf(player, '尾巴', 2100)[1] - tipOf(stiff, '尾巴', 2100)[1]).toBeGreaterThan(3);
    expect(tipOf(player, '头', 2100)).toEqual(tipOf(stiff, '头', 2100));
  });

  it('let an animated shin push a box, which does not push back', async () => {
    const script = `${block('箱', { 宽度: 100, 高度: 100, 位置: [200, 450], 刚体: '动态' })}【2】秒内，【甲】的【位置】增加【400】【0】。\n`;
    const at = await stage(script, { ragdoll: { bones: { 左小腿: { drive: '动画' } } } });
    const plain = await stage(script);
    expect(at('箱.位置', 2)[0]).toBeGreaterThan(400);
    expect(plain('箱.位置', 2)[0]).toBeCloseTo(200, 0);
    expect(pointsAt(at.player, 1500)).toEqual(pointsAt(plain.player, 1500));
  });
});
