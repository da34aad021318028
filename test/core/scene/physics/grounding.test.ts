import { describe, expect, it } from 'vitest';
import { driftsOf } from '../../graph/gait/hiker.js';
import { ANKLE, block, FEET, FLOOR, hiker, largestStep, play, STAIRS } from './trail.js';

const PLATFORM = block('台', [-300, 0, 600, 40], '运动学');
const WALK = '【0.5】秒后。\n【3】秒内，【阿枫】的【位置】增加【630】【0】。\n【1.5】秒后。\n';

describe('脚部贴地', () => {
  // The platform starts, turns round and stops between the steps of physics.
  describe.each([
    ['riding it', ['角色控制器', '脚部贴地'], 260, 400],
    ['without a controller', ['脚部贴地'], 0, 40],
  ])('keeps a foot within 1 px of a moving platform, %s', (_, switches, x, y) => {
    it.each([24, 30, 50])('at %i fps', async (fps) => {
      const moves = `【0.503】秒后。
【0.717】秒内，【台】的【位置】增加【${x}】【${-y}】。
【0.631】秒内，【台】的【位置】减少【${x}】【${-y}】。
【1.1】秒内，使用补间【缓入缓出】，【台】的【位置】增加【${x}】【${y}】。
【0.3】秒后。`;
      const { at, frames } = await play(PLATFORM + hiker(0, 0, switches) + moves, fps);
      const offs = frames().flatMap((ms) =>
        FEET.map((foot) => {
          const [ankle, platform] = [at(foot, ms), at('台', ms)];
          return Math.hypot(Math.abs(ankle.x - platform.x) - 16, platform.y - 20 - ANKLE - ankle.y);
        }),
      );
      expect(Math.max(...offs)).toBeLessThan(1);
    });
  });

  it.each([
    [1, 1],
    [-1, 1],
    [-0.5, 0.5],
  ])('turns the feet to a slope at scale %d, %d', async (across, down) => {
    const scale = `【阿枫】的【缩放比例】变更为【${across}】【${down}】。\n【1】秒后。`;
    const { at, read } = await play(block('坡', [-1000, -10, 2000, 20], '静态', -20) + hiker(0, 0) + scale);
    const [sine, cosine] = [Math.sin(Math.PI / 9), Math.cos(Math.PI / 9)];
    for (const foot of FEET) {
      const { x, y } = at(foot, 1000);
      expect(-x * sine - y * cosine - 10).toBeCloseTo(ANKLE * down, 0);
      expect(Math.sin((Number(read(foot, 1000)['旋转角度']) * Math.PI) / 180)).toBeCloseTo(-sine, 1);
    }
  });

  it('lowers the hips for the lower foot, and gives the pose back smoothly', async () => {
    const script = '【1】秒后，【阿枫】的【脚部贴地】变更为【否】。\n【2】秒后。';
    const ground = block('低', [-500, 35, 1000, 50]) + block('高', [30, 0, 500, 50]);
    const [{ at, frames, player }, plain] = [
      await play(ground + hiker(0, 0, ['脚部贴地']) + script, 60),
      await play(hiker(0, 0, []) + script),
    ];
    expect(at('右脚', 900).y).toBeCloseTo(35 - ANKLE, 0);
    expect(at('左脚', 900).y).toBeCloseTo(-ANKLE, 0);
    expect(at('胯', 900).y - plain.at('胯', 900).y).toBeCloseTo(35, 0);
    expect(player.physicsAt(900).rays.filter(({ hit }) => hit).length).toBeGreaterThan(1);
    expect(largestStep(frames().map((ms) => at('胯', ms).y))).toBeLessThan(4);
    expect(at('胯', 3000)).toEqual(plain.at('胯', 3000));
  });

  it("keeps the clip's own lift on level ground", async () => {
    const [{ at, frames }, plain] = [await play(FLOOR + hiker(0, 0) + WALK), await play(hiker(0, 0, []) + WALK)];
    for (const ms of frames()) expect(at('左脚', ms).y).toBeCloseTo(plain.at('左脚', ms).y, 1);
  });

  it.each([
    ['up', 0, 1],
    ['down', 630, -1],
  ])('plants each foot on a tread on the way %s stairs, where the foot lock holds it', async (_, from, way) => {
    const script = `【阿枫】的【缩放比例】变更为【${way}】【1】。\n${WALK.replace('630', String(630 * way))}`;
    const { at, frames } = await play(FLOOR + STAIRS + hiker(from, from ? -120 : 0) + script, 60);
    const plain = await play(hiker(from, 0, []) + script, 60);
    const rows = frames().map((ms) => ({ hips: at('胯', ms), foot: at('左脚', ms), level: plain.at('左脚', ms) }));
    const isDown = (i: number) => [i - 4, i].every((k) => Math.abs((rows[k]?.level.y ?? 0) + ANKLE) < 0.2);
    const planted = rows.filter((_, i) => isDown(i)).map(({ foot }) => (foot.y + ANKLE) / 30);
    expect(new Set(planted.map((tread) => Math.round(tread) + 0)).size).toBeGreaterThan(2);
    expect(Math.max(...planted.map((tread) => 30 * Math.abs(tread - Math.round(tread))))).toBeLessThan(1.5);
    expect(Math.max(...driftsOf(rows.map(({ foot }, i) => ({ x: foot.x, isDown: isDown(i) }))))).toBeLessThan(2);
    expect(largestStep(rows.map(({ hips }) => hips.y))).toBeLessThan(30 / 4);
    expect(largestStep(rows.map(({ foot }) => foot.y))).toBeLessThan(30 / 2);
  });

  it('follows a slope that the script walks it up, without a controller', async () => {
    const script = `【3】秒内，【阿枫】的【位置】增加【600】【${(-600 * Math.tan(Math.PI / 12)).toFixed(2)}】。`;
    const { at, frames } = await play(
      block('坡', [-1000, -1, 2000, 2], '静态', -15) + hiker(0, -1, ['脚部贴地']) + script,
    );
    const above = ({ x, y }: { x: number; y: number }) => -x * Math.sin(Math.PI / 12) - y * Math.cos(Math.PI / 12) - 1;
    const lower = frames(500).map((ms) => Math.min(...FEET.map((foot) => above(at(foot, ms)))));
    expect(Math.min(...lower)).toBeGreaterThan(ANKLE - 1);
    expect(lower.toSorted((a, b) => a - b)[lower.length >> 1]).toBeLessThan(ANKLE + 1);
  });
});
