import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { timeOfFrame } from '../../../../core/film/film.js';
import { ball, block, FLOOR, set, simulate, wait } from './staged.js';

const tower = (count: number) =>
  Array.from({ length: count }, (_, i) =>
    block(`箱${i + 1}`, { 宽度: 80, 高度: 80, 位置: [i % 2 ? 3 : -3, 460 - 80 * i], 刚体: '动态' }),
  ).join('');

const CRASH =
  FLOOR +
  tower(8) +
  ball('锤', { 半径: 50, 位置: [-700, 200], 质量: 9, 刚体: '运动学' }) +
  `【0.333】秒内，【锤】的【位置】增加【400】【0】。\n${set('锤', { 刚体: '动态' })}${wait(1.5)}【箱2】退场。\n` +
  set('当前舞台', { 重力: [30.1, 700.7] }) +
  wait(2.007) +
  set('箱5', { 冲量: [200, -700], 宽度: 120 }) +
  `【箱2】入场。\n【1】秒内，【地板】的【旋转角度】变更为【3】。\n${wait(5)}`;

describe('a simulation', () => {
  it('keeps ten boxes standing for a minute', async () => {
    const at = await simulate(FLOOR + tower(10) + wait(60));
    const [x, y] = at('箱10.位置', 60);
    expect(Math.abs(x! - 3)).toBeLessThan(1);
    expect(Math.abs(y! + 260)).toBeLessThan(3);
    expect(at.player.physicsAt(60_000).colliders.filter(({ isAsleep }) => isAsleep)).toHaveLength(10);
  });

  it('gives the same bits to any order of seeks as to playing', async () => {
    const { player, newPlayer } = await simulate(CRASH);
    const answer = (from: typeof player, frame: number) => [
      from.hashAt(frame * 80),
      from.sceneAt(frame * 80),
      from.physicsAt(frame * 80),
    ];
    const played = Array.from({ length: 120 }, (_, frame) => answer(player, frame));
    expect(new Set(played.map(([hash]) => hash)).size).toBeGreaterThan(70);
    const seeker = newPlayer();
    for (const frame of fc.sample(fc.nat(119), { seed: 8, numRuns: 12 }))
      expect(answer(seeker, frame)).toEqual(played[frame]);
  });

  it('is the same at 24, 30, 50 and 60 fps', async () => {
    const hashes = new Set();
    for (const fps of [24, 30, 50, 60]) {
      const { player } = await simulate(CRASH, { fps });
      for (let frame = 0; frame < 5 * fps; frame++) player.sceneAt(timeOfFrame(frame, fps));
      hashes.add(player.hashAt(5000));
    }
    expect(hashes.size).toBe(1);
  });

  it('goes on unchanged after more Players than the engine keeps unpacked', async () => {
    const { player, newPlayer } = await simulate(CRASH);
    for (const atMs of [900, 1900, 2900]) {
      player.hashAt(atMs);
      for (let i = 0; i < 20; i++) newPlayer().hashAt(20);
    }
    expect(player.hashAt(4500)).toBe(newPlayer().hashAt(4500));
  });

  it("uses the project's solver iterations", async () => {
    const [few, many] = [await simulate(CRASH, { solverIterations: 4 }), await simulate(CRASH)];
    expect(few.player.hashAt(1500)).not.toBe(many.player.hashAt(1500));
  });

  it('takes no steps while everything rests', async () => {
    const { player } = await simulate(FLOOR + tower(2) + wait(3600));
    let turns = 0;
    expect(player.approach(3_600_000, () => ++turns > 1000)).toBe(true);
  });

  it.each([4, 16])(
    'shows colliders where the picture has them, and contacts that bear the weight, at %i iterations',
    async (solverIterations) => {
      const at = await simulate(FLOOR + ball('果', { 质量: 3, 刚体: '动态' }) + wait(3), { solverIterations });
      expect(at.player.physicsAt(508).colliders[1]?.bounds.y).toBeCloseTo(at('果.位置', 0.508)[1]! - 100, 3);
      const [contact, ...others] = at.player.physicsAt(3000).contacts;
      expect(others).toEqual([]);
      expect(contact?.point[1]).toBeCloseTo(500, 0);
      expect(contact?.normal[1]).toBeCloseTo(-1);
      expect(contact?.impulse).toBeCloseTo((3 * 980) / 60, 0);
    },
  );
});
