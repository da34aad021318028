import { describe, expect, it } from 'vitest';
import type { Shape } from '../../../../core/physics/data.js';
import { areaOf } from '../../../../core/physics/geometry.js';
import type { Asset } from '../../../../core/project/catalogue.js';
import { code } from '../../scripts.js';
import { ball, block, FLOOR, set, simulate, wait, WEIGHTLESS } from './staged.js';

function near(actual: readonly number[], expected: readonly number[], within = 1) {
  const snapped = actual.map((part, i) => (Math.abs(part - expected[i]!) <= within ? expected[i] : part));
  expect(snapped).toEqual(expected);
}

const FREE = { 刚体: '动态' };
const DEAD = { ...FREE, 弹性: 0 };

describe('a dynamic body', () => {
  it('falls as gravity says, between steps too, and comes to rest', async () => {
    const at = await simulate(FLOOR + ball('果', FREE) + wait(4));
    near(at('果.位置', 0.71), [0, 490 * 0.71 ** 2]);
    near(at('果.速度', 0.71), [0, 980 * 0.71], 0.1);
    near(at('果.位置', 4), [0, 400]);
    expect(at('果.速度', 4)).toEqual([0, 0]);
    for (let step = 52; step < 60; step++) expect(at('果.位置', step / 60)[1]).toBeLessThan(401);
  });

  it('takes a 速度 and a 角速度 written before or after it is one, and counts whole turns', async () => {
    const at = await simulate(
      WEIGHTLESS +
        block('甲', { 速度: [90, 0], 角速度: 400, ...FREE }) +
        block('乙', { 位置: [0, 900], ...FREE, 速度: [0, 30] }) +
        wait(2),
    );
    near([...at('甲.位置', 2), ...at('甲.旋转角度', 2), ...at('乙.位置', 2)], [180, 0, 800, 0, 960], 0.3);
  });

  it('changes one component of its 速度, adds to it, and follows a tween of it', async () => {
    const at = await simulate(
      `${WEIGHTLESS}${block('箱', { ...FREE, 速度: [50, 20] })}【1】秒后，【箱】的【速度】的【横向值】变更为【0】。\n【1】秒后，【箱】的【速度】增加【0】【10】。\n【1】秒后，【2】秒内，【箱】的【速度】变更为【100】【30】。\n${wait(1)}`,
    );
    near(
      [1.5, 2.5, 4, 6].flatMap((time) => at('箱.速度', time)),
      [0, 20, 0, 30, 50, 30, 100, 30],
      0.01,
    );
  });

  it('is pushed once by each 冲量, less if it is heavy', async () => {
    const push = set('箱', { 冲量: [400, 0] });
    const at = await simulate(WEIGHTLESS + block('箱', { ...FREE, 质量: 4 }) + push + wait(1) + push + wait(1));
    near([...at('箱.速度', 0.5), ...at('箱.速度', 1.5)], [100, 0, 200, 0], 0.01);
  });

  it('goes where the script puts it, even within a step, and ignores a tween', async () => {
    const at = await simulate(
      `${FLOOR}${block('箱', DEAD)}${wait(0.505)}${set('箱', { 位置: [700, 0] })}${wait(3)}【1】秒内，【箱】的【位置】增加【300】【0】。`,
    );
    expect(at('箱.位置', 0.51)).toEqual([700, 0]);
    near(at('箱.位置', 4.5), [700, 400]);
  });

  it('bounces and slides as the one surface that was chosen says', async () => {
    const at = await simulate(
      FLOOR +
        ball('皮球', { 弹性: 1, ...FREE }) +
        ball('泥球', { 位置: [-500, 0], 弹性: 0, ...FREE }) +
        block('冰', { 位置: [500, 400], 摩擦: 0, ...FREE, 速度: [300, 0] }) +
        block('砖', { 位置: [-2000, 400], ...FREE, 速度: [300, 0] }) +
        wait(2),
    );
    near(at('皮球.位置', 1.81), [0, 0], 20);
    near(at('泥球.位置', 1.1), [-500, 400], 1.5);
    near([at('冰.速度', 2)[0]!, at('砖.速度', 2)[0]!], [300, 0]);
  });

  it('wakes when gravity changes, when its support leaves, and when it changes size', async () => {
    const rest = FLOOR + block('箱', { 位置: [0, 400], ...FREE }) + wait(4);
    const heightAfter = async (change: string) => (await simulate(rest + change + wait(1)))('箱.位置', 5)[1]!;
    near([await heightAfter(set('当前舞台', { 重力: [0, -200] }))], [300], 2);
    near([await heightAfter('【地板】退场。\n')], [890], 2);
    near([await heightAfter(set('地板', { 位置: [0, 700] }))], [500], 2);
    near([await heightAfter(set('箱', { 高度: 100 }))], [450], 2);
    near([await heightAfter(set('箱', { 缩放比例: [-1, 0.5] }))], [450], 2);
  });

  it('does not tunnel through a thin wall', async () => {
    const at = await simulate(
      WEIGHTLESS +
        block('墙', { 宽度: 4, 高度: 900, 位置: [1000, 0], 刚体: '静态' }) +
        ball('弹', { 半径: 5, ...FREE, 速度: [20000, 0] }) +
        wait(1),
    );
    for (const time of [0.05, 0.07, 0.1, 1]) expect(at('弹.位置', time)[0]).toBeLessThan(1000);
  });

  it('survives sizes of nothing and numbers beyond reason', async () => {
    const at = await simulate(
      FLOOR +
        block('无', { 宽度: 0, ...FREE }) +
        ball('点', { 缩放比例: [0, 0], ...FREE }) +
        block('狂', {
          位置: [900, 0],
          质量: 0.001,
          ...FREE,
          冲量: [999999999999, 999999999999],
          角速度: 999999999999,
        }) +
        wait(1),
    );
    near(at('无.位置', 1), [0, 490]);
    expect([...at('点.位置', 1), ...at('狂.位置', 1)].every(Number.isFinite)).toBe(true);
  });
});

describe('letting go', () => {
  it.each([1, 1.01])('keeps the speed and spin of a tween that ends at %s s', async (seconds) => {
    const at = await simulate(
      `${WEIGHTLESS}${block('箱')}【${seconds}】秒内，【箱】的【位置】增加【${300 * seconds}】【0】；\n【${seconds}】秒内，【箱】的【旋转角度】增加【${100 * seconds}】。\n${set('箱', FREE)}${wait(1)}`,
    );
    near([...at('箱.位置', 2), ...at('箱.旋转角度', 2)], [600, 0, 200], 0.3);
  });

  it('takes over from a tween half way, at the speed that it had then', async () => {
    const at = await simulate(
      `${WEIGHTLESS}${block('箱')}【2】秒内，使用补间【缓入】，【箱】的【位置】变更为【400】【0】；\n【1】秒后，${set('箱', FREE)}${wait(1)}`,
    );
    near(at('箱.位置', 3), [500, 0], 0.3);
  });

  it('keeps the speed that 动画代码 gave', async () => {
    const glide = code(
      '滑',
      'stopTime = startTime + 1;',
      'function update() { actors[0].Position.X += 200 * currentFrameWeight; }',
    );
    const at = await simulate(
      `${WEIGHTLESS}${block('箱')}${glide}【箱】执行动画代码【滑】。\n${set('箱', FREE)}${wait(1)}`,
    );
    near(at('箱.位置', 2), [400, 0], 0.3);
  });

  it('carries a dynamic body that is attached, and throws it when it is detached', async () => {
    const at = await simulate(
      `${block('手')}${ball('果', { 位置: [0, 0], ...FREE })}【果】依附到【手】。\n【1】秒内，【手】的【位置】增加【250】【0】。\n【果】解除依附。\n${wait(1)}`,
    );
    near([...at('果.位置', 1), ...at('果.位置', 2)], [250, 0, 500, 490]);
  });

  it('lets an attached actor fall once it turns dynamic, whatever its mirrored parent does', async () => {
    const at = await simulate(
      `${FLOOR}${block('树', { 缩放比例: [-2, 2], 旋转角度: 30 })}${block('果', { 位置: [100, 0] })}【果】依附到【树】。\n${set('果', DEAD)}${wait(0.2)}【3】秒内，【树】的【位置】增加【500】【0】。`,
    );
    near([...at('果.位置', 3.2), ...at('果.旋转角度', 3.2)], [100, 400, 0], 1.5);
  });

  it('stops a body that turns static', async () => {
    const at = await simulate(block('箱', FREE) + wait(0.505) + set('箱', { 刚体: '静态' }) + wait(1));
    expect([at('箱.位置', 1.5), at('箱.速度', 1.5)]).toEqual([at('箱.位置', 0.505), [0, 0]]);
  });

  it('drops the pieces of a body, with its speed, and takes the body away', async () => {
    const at = await simulate(
      `${FLOOR}${block('瓶', { ...FREE, 速度: [100, 0] })}${wait(0.5)}使用【碎片】的模板创建【碎瓶】。\n【碎瓶】的【名称前缀】变更为【片】。\n【碎瓶】的【演员】【1】变更为【瓶】。\n【碎瓶】的【切分点】【1】变更为【0.5】【0.5】【90】。\n${set('片', FREE)}${wait(3)}`,
    );
    near(at('片1.速度', 0.6), [100, 588], 2);
    const { y, height } = at.player.physicsAt(3500).colliders.at(-1)!.bounds;
    near([y + height], [500]);
    expect(at.player.physicsAt(1000).colliders).toHaveLength(3);
  });

  it('gives the pieces of a round thing only what was solid of it', async () => {
    const at = await simulate(
      `${ball('饼', { 缩放比例: [-1, 1] })}使用【碎片】的模板创建【刀】。\n${set('刀', { 名称前缀: '片' })}【刀】的【演员】【1】变更为【饼】。\n【刀】的【切分点】【1】变更为【0.5】【0.5】【45】。\n${set('片', FREE)}${wait(1)}`,
    );
    near(
      at.player.physicsAt(0).colliders.map(({ shape }) => areaOf(shape)),
      [15708, 15708],
      150,
    );
  });
});

describe('bodies that the script moves', () => {
  it.each(['运动学', '静态'])('a %s platform carries its load', async (kind) => {
    const at = await simulate(
      `${block('台', { 宽度: 900, 位置: [0, 200], 刚体: kind })}${block('箱', FREE)}${wait(4)}【4】秒内，使用补间【缓入缓出】，【台】的【位置】增加【400】【-200】。\n${wait(1)}`,
    );
    near(at('箱.位置', 9), [400, -200], 3);
  });

  it('a kinematic body goes by its 速度, and a jump flings nothing', async () => {
    const at = await simulate(
      block('台', { 宽度: 900, 位置: [0, 200], 刚体: '运动学', 速度: [0, -50] }) +
        block('箱', FREE) +
        wait(2) +
        set('台', { 速度: [0, 0] }) +
        wait(1) +
        set('台', { 位置: [200, 100] }) +
        wait(1),
    );
    near([...at('台.位置', 2), ...at('箱.位置', 4)], [0, 100, 0, -100], 2);
  });

  it('what is attached to a body follows it and does not collide with it, and a script reads where it is', async () => {
    const at = await simulate(
      `${block('箱', FREE)}${block('签', { 位置: [50, 0], 刚体: '运动学' })}${block('影')}【签】依附到【箱】。\n【1】秒后，【影】的【位置】变更为【箱】的【位置】。`,
    );
    near([...at('签.位置', 1), ...at('影.位置', 1)], [50, 490, 0, 490]);
  });

  it('keeps each stage to itself', async () => {
    const at = await simulate(
      `${FLOOR}${block('甲', DEAD)}使用【舞台】的模板创建【月球】。\n切换舞台为【月球】。\n${set('月球', { 重力: [0, 200] })}${block('乙', FREE)}${wait(3)}`,
    );
    near([...at('甲.位置', 3), ...at('乙.位置', 3)], [0, 400, 0, 900]);
  });
});

describe('shapes', () => {
  const slab = (left: number, top: number, right: number): Shape => ({
    is: 'polygon',
    points: [
      [left, top],
      [right, top],
      [right, top + 50],
      [left, top + 50],
    ],
  });
  const asset = (name: string, kind: Asset['kind'], rest: Partial<Asset>): Asset => ({
    name,
    kind,
    aliases: [],
    actions: [],
    children: [],
    forms: [{ name: '平常', box: { x: -60, y: -40, width: 120, height: 80 } }],
    ...rest,
  });
  const assets = [
    asset('码头', '场景', {
      children: [{ name: '跳板', kind: '道具视图', position: [600, 0] }],
      colliders: [
        { name: '岸', shapes: [slab(0, 300, 400)] },
        { name: '板', shapes: [slab(-100, 200, 100)], child: 0 },
      ],
    }),
    asset('木桶', '道具', {}),
    asset('轮胎', '道具', { colliders: [{ name: '圈', shapes: [{ is: 'circle', centre: [0, 0], radius: 25 }] }] }),
  ];

  it("a scene's colliders are static, its children's too, and props use their colliders or their box", async () => {
    const at = await simulate(
      `【码头】入场。\n【木桶】入场。\n【轮胎】入场。\n${set('木桶', { 位置: [200, 0], ...DEAD })}${set('轮胎', { 位置: [600, 0], ...FREE })}${wait(3)}【1】秒内，【码头】的【跳板】的【位置】增加【0】【-100】。\n${wait(1)}${set('码头', { 刚体: '无' })}${wait(1)}`,
      { assets },
    );
    near([...at('木桶.位置', 3), ...at('轮胎.位置', 3), ...at('轮胎.位置', 5)], [200, 260, 600, 175, 600, 75], 1.5);
    expect(at('木桶.位置', 6)[1]).toBeGreaterThan(700);
  });

  it('mirrors colliders, and stretches a circle', async () => {
    const at = await simulate(
      `【码头】入场。\n${set('码头', { 缩放比例: [-1, 1] })}${ball('饼', { 位置: [-200, 0], 缩放比例: [1, 0.5], ...FREE })}${wait(3)}`,
      { assets },
    );
    near(at('饼.位置', 3), [-200, 250], 1.5);
  });

  it('gives a triangle its slopes, and a stand-in its box', async () => {
    const at = await simulate(
      `${FLOOR}${block('坡', { 位置: [0, 400], 刚体: '静态' })}【坡】变换为【三角形】。\n${ball('果', { 半径: 20, 位置: [40, 0], ...FREE })}【路人】入场。\n${set('路人', { 位置: [-900, -300], ...FREE })}${wait(4)}`,
    );
    expect(at('果.位置', 4)[0]).toBeGreaterThan(200);
    const { y, height } = at.player.physicsAt(4000).colliders.at(-1)!.bounds;
    near([y + height], [500]);
  });
});
