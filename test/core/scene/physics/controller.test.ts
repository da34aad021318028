import { describe, expect, it } from 'vitest';
import { block, FLOOR, hiker, largestStep, play, STAIRS } from './trail.js';

const walk = (seconds: number, x: number, y = 0) => `【${seconds}】秒内，【阿枫】的【位置】增加【${x}】【${y}】。\n`;
const REST = '【1】秒后。\n';

describe('角色控制器', () => {
  it('climbs stairs at full speed and smoothly, and walks down them without leaving the ground', async () => {
    const { at, frames, parameter } = await play(
      FLOOR + STAIRS + hiker(0, 0) + walk(3, 630) + REST + walk(3, -630) + REST,
      60,
    );
    const path = frames().map((ms) => ({ ...at('阿枫', ms), fall: parameter('下落速度', ms) }));
    expect(path[120]!.x).toBeCloseTo(420, 2);
    expect(path[239]!.y).toBeCloseTo(-120, 1);
    expect(path.at(-1)!.y).toBeCloseTo(0, 1);
    expect(largestStep(path.map(({ y }) => y))).toBeLessThan(6);
    expect(path.filter(({ fall }) => fall !== 0)).toEqual([]);
  });

  it('is not tripped by an edge that one of its steps ends on exactly', async () => {
    const { at } = await play(FLOOR + block('阶', [100, -36, 600, 36]) + hiker(0, 0) + walk(4, 840));
    expect(at('阿枫', 4000).x).toBeCloseTo(840, 1);
  });

  it('stands exactly on a slope, and does not slide', async () => {
    const { at } = await play(
      block('坡', [-1000, -10, 2000, 20], '静态', -30) + hiker(0, -40) + REST + walk(1, 200) + REST,
    );
    const surface = (x: number) => -x * Math.tan(Math.PI / 6) - 10 / Math.cos(Math.PI / 6);
    for (const ms of [900, 1500, 3000]) expect(at('阿枫', ms).y).toBeCloseTo(surface(at('阿枫', ms).x), 1);
    expect(at('阿枫', 3000).x).toBeCloseTo(200, 0);
  });

  it.each([
    ['a wall', block('墙', [400, -600, 10, 600])],
    ['a ledge that is too high', block('墙', [400, -110, 300, 110])],
    ['a beam at the height of its chest', block('墙', [400, -200, 300, 10])],
    ['a slope that is too steep', block('墙', [0, -10, 800, 20], '静态', -70)],
  ])('stops at %s, and so do its walk and its footsteps', async (_, wall) => {
    const { at, parameter, player, film, frames } = await play(
      FLOOR + wall + hiker(0, 0) + walk(4, 840) + walk(1, -210),
    );
    const { x, y } = at('阿枫', 3900);
    expect(x).toBeGreaterThan(280);
    expect(x).toBeLessThan(390);
    expect(y).toBeCloseTo(0, 1);
    expect(largestStep(frames(2500, 3900).map((ms) => at('阿枫', ms).x))).toBeLessThan(0.05);
    expect([1000, 3000, 4500].map((ms) => Math.round(parameter('移动速度', ms)))).toEqual([210, 0, 210]);
    expect(at('阿枫', 5000).x).toBeCloseTo(x - 210, 1);
    const steps = [...player.cuesIn(film)].flatMap((cue) => (cue?.name === 'footstep' ? [cue.atMs] : []));
    expect(steps.length).toBeGreaterThan(2);
    expect(steps.filter((ms) => ms > 2500 && ms < 4000)).toEqual([]);
  });

  it('does not pass through a thin wall at any speed', async () => {
    const { at } = await play(FLOOR + block('墙', [400, -600, 2, 600]) + hiker(0, 0) + walk(0.1, 2000) + REST);
    expect(at('阿枫', 1100).x).toBeLessThan(400);
  });

  it('falls off an edge as gravity says, and lands', async () => {
    const { at, parameter, frames } = await play(
      FLOOR + block('崖', [-200, -490, 400, 490]) + hiker(0, -490) + walk(3, 630) + REST,
      60,
    );
    const heights = frames().map((ms) => at('阿枫', ms).y);
    expect(heights.filter((y) => y > -489.99 && y < -0.01).length).toBeCloseTo(60, -1);
    expect(Math.max(...heights)).toBeCloseTo(0, 1);
    expect(parameter('下落速度', 1700)).toBeGreaterThan(300);
    expect(parameter('移动速度', 1700)).toBeCloseTo(210, 0);
  });

  it('slides off what is too steep to stand on', async () => {
    const { at } = await play(
      FLOOR + block('坡', [-600, -10, 1200, 20], '静态', -65) + hiker(150, -500) + REST + REST + REST,
    );
    expect(at('阿枫', 3000).y).toBeCloseTo(0, 1);
    expect(at('阿枫', 3000).x).toBeLessThan(0);
  });

  it('rides a platform, which is no walking', async () => {
    const ride = '【2】秒内，【台】的【位置】增加【500】【-300】。\n【1】秒内，【台】的【位置】增加【0】【600】。\n';
    const { at, parameter, frames } = await play(
      block('台', [-200, 0, 400, 40], '运动学') + hiker(30, 0) + REST + ride,
    );
    for (const ms of frames()) {
      expect(at('阿枫', ms).x - at('台', ms).x).toBeCloseTo(30, 1);
      expect(at('阿枫', ms).y - at('台', ms).y).toBeCloseTo(-20, 1);
      expect(parameter('移动速度', ms)).toBe(0);
    }
  });

  it('pushes a box along, until that meets a wall', async () => {
    const things = block('箱', [200, -120, 120, 120], '动态') + block('墙', [700, -600, 100, 600]);
    const { at } = await play(FLOOR + things + hiker(0, 0) + walk(4, 840) + REST);
    expect(at('阿枫', 2000).x).toBeGreaterThan(400);
    expect(at('箱', 5000).x).toBeCloseTo(640, -1);
    expect(at('阿枫', 5000).x).toBeLessThan(570);
  });

  it('is pushed by a wall that moves', async () => {
    const { at } = await play(
      `${FLOOR + block('墙', [200, -600, 50, 600], '运动学') + hiker(0, 0)}【2】秒内，【墙】的【位置】减少【500】【0】。`,
    );
    expect(at('阿枫', 2000).x).toBeLessThan(-320);
    expect(at('阿枫', 2000).y).toBeCloseTo(0, 1);
  });

  it('jumps when the script lifts it, and comes down by itself', async () => {
    const { at } = await play(
      FLOOR + block('台', [150, -150, 400, 150]) + hiker(0, 0) + walk(0.3, 0, -250) + walk(0.4, 300) + REST + REST,
    );
    expect(at('阿枫', 300).y).toBeCloseTo(-250, 1);
    expect(at('阿枫', 2700).x).toBeCloseTo(300, 1);
    expect(at('阿枫', 2700).y).toBeCloseTo(-150, 1);
  });

  it('follows root motion as far as a wall', async () => {
    const leap = `${hiker(0, 0)}【阿枫】执行动作【跳远】。\n${REST}`;
    const [free, walled] = [await play(FLOOR + leap), await play(FLOOR + block('墙', [150, -900, 50, 900]) + leap)];
    expect(free.at('阿枫', 9000).x).toBeGreaterThan(200);
    expect(walled.at('阿枫', 9000).x).toBeLessThan(150);
    expect(walled.at('阿枫', 9000).y).toBeCloseTo(0, 1);
  });

  it('is put where the script puts it, on the ground, and is left alone once switched off', async () => {
    const script = `${REST}【阿枫】的【位置】变更为【900】【30】。\n${REST}【阿枫】的【角色控制器】变更为【否】。\n${walk(1, -900, -50)}`;
    const { at } = await play(FLOOR + block('墙', [400, -600, 10, 600]) + hiker(0, 0) + script);
    expect([at('阿枫', 1000).x, at('阿枫', 1000).y]).toEqual([expect.closeTo(900, 2), expect.closeTo(0, 2)]);
    expect([at('阿枫', 3000).x, at('阿枫', 3000).y]).toEqual([expect.closeTo(0, 2), expect.closeTo(-50, 2)]);
  });

  it('hands over to the ragdoll, and stands on the ground again afterwards', async () => {
    const fall =
      '【阿枫】的【布娃娃】变更为【是】，【阿枫】的【头】的【冲量】变更为【-200】【0】。\n【2】秒后，【阿枫】的【布娃娃】变更为【否】。\n';
    const { at, frames } = await play(FLOOR + STAIRS + hiker(330, -60) + REST + fall + REST + walk(3, -700) + REST, 60);
    const hips = frames().map((ms) => at('胯', ms));
    expect(Math.max(largestStep(hips.map(({ x }) => x)), largestStep(hips.map(({ y }) => y)))).toBeLessThan(25);
    expect(at('阿枫', 8000).x).toBeCloseTo(at('阿枫', 4000).x - 700, 0);
    expect(at('阿枫', 8000).y).toBeCloseTo(0, 1);
  });

  it('stands a character without art on the bottom of its box', async () => {
    const { at, film } = await play(
      `${FLOOR}【路人】入场，【路人】的【位置】变更为【0】【-600】，【路人】的【角色控制器】变更为【是】。\n【2】秒后。`,
    );
    const { box } = film.actors.find(({ name }) => name === '路人')!.standIn!;
    expect(at('路人', 2000).y).toBeCloseTo(-box.y - box.height, 1);
  });

  it('gives the same bits after a seek as in playing', async () => {
    const box = block('箱', [700, -220, 100, 100], '动态');
    const { read, fresh, frames, player } = await play(FLOOR + STAIRS + box + hiker(0, 0) + walk(6, 1300) + REST);
    const state = (ms: number, from = player) => [read('阿枫', ms, from), read('左脚', ms, from), from.hashAt(ms)];
    const times = frames().filter((_, i) => i % 23 === 0);
    const played = times.map((ms) => state(ms));
    const other = fresh();
    expect(times.toReversed().map((ms) => state(ms, other))).toEqual(played.toReversed());
  });
});
