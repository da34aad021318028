import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Film } from '../../../core/film/film.js';
import { loadPhysics } from '../../../core/physics/load.js';
import { Checkpoints } from '../../../core/scene/checkpoints.js';
import { Player } from '../../../core/scene/player.js';
import { Progress, timeOf } from '../../../core/scene/progress.js';
import { sharedSandbox } from '../../../server/sandbox.js';
import { analyseText } from '../film-of.js';
import { randomScript } from '../random-scripts.js';
import { shapes } from '../scripts.js';
import { CRANE, withCrane } from './crane.js';
import { TUMBLE } from './tumble.js';

const [physics, sandbox] = [await loadPhysics(), await sharedSandbox()];
const filmOf = async (text: string) => (await analyseText(text)).film;
const playerOf = (film: Film, former?: Player) => new Player(film, sandbox, { physics }, former);

/** How many operations and steps it takes to get there. */
function workTo(player: Player, atMs: number) {
  let work = 0;
  player.approach(atMs, () => ++work < 0);
  return work;
}

/** Checks an edited film against a fresh player, and gives the share of the way to `atMs` that had to be played again. */
function replayed(before: Film, after: Film, atMs: number) {
  const former = playerOf(before);
  workTo(former, before.durationMs);
  const [heir, fresh] = [playerOf(after, former), playerOf(after)];
  const share = workTo(heir, atMs) / workTo(fresh, atMs);
  for (const ms of [atMs, after.durationMs, ...[0.8, 0.6, 0.4, 0.2].map((part) => part * after.durationMs)]) {
    const seenBy = (player: Player) => JSON.stringify([player.hashAt(ms), player.stateAt(ms), player.sceneAt(ms)]);
    expect(seenBy(heir), `at ${ms} ms`).toBe(seenBy(fresh));
  }
  return share;
}

describe('an edit', () => {
  const SHAKE = '异步循环执行【摇】：\n    【0.7】秒内，【地】的【旋转角度】增加【1】。\n';
  const PUSH = '【箱】的【速度】变更为【200】【-900】。\n【2】秒后。\n';
  const FIRST = `${TUMBLE}${SHAKE}【4】秒后。\n${PUSH}`;

  it.each([
    ['of a late number', FIRST.replace('-900', '-500')],
    ['that lengthens the film, and so a loop', `${FIRST}【3】秒后。`],
    ['that shortens it', FIRST.replace(PUSH, '')],
    ['that makes another body', FIRST.replace(PUSH, `${shapes('桶')}【桶】的【刚体】变更为【动态】。\n${PUSH}`)],
    ['that stops the loop', FIRST.replace(PUSH, `停止异步循环【摇】。\n${PUSH}`)],
    ['of a comment', `// 开场\n${FIRST}`],
  ])('%s keeps what was simulated before it', async (_name, edited) => {
    expect((await analyseText(edited)).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(replayed(await filmOf(FIRST), await filmOf(edited), 3900)).toBeLessThan(0.3);
  });

  it.each([
    ['of the start', FIRST.replace('【-300】', '【-310】')],
    ['within the loop', FIRST.replace('增加【1】', '增加【2】')],
    ['that reaches back with 秒前', `${FIRST}【7】秒前，【箱】的【角速度】变更为【90】。`],
  ])('%s simulates again from there', async (_name, edited) => {
    expect(replayed(await filmOf(FIRST), await filmOf(edited), 3900)).toBeGreaterThan(0.6);
  });

  it('of the settings keeps nothing', async () => {
    const film = await filmOf(FIRST);
    expect(replayed(film, { ...film, solverIterations: 4 }, 3900)).toBe(1);
  });

  it('keeps graphs and sways, unless their art has changed', async () => {
    const art = (inertia: number) => ({
      'crane.json': { ...CRANE, physics: [{ name: 'sag', bone: 'jib', rotate: 1, inertia }] },
      'actor.json': { idle: 'idle', graph: 'crane.graph.json' },
      'crane.graph.json': { schemaVersion: 1, output: 'rest', nodes: { rest: { type: 'clip', clip: 'idle' } } },
    });
    const assetsWith = async (inertia: number) => (await withCrane('', art(inertia))).film.assets;
    const [assets, stiffer] = [await assetsWith(0.5), await assetsWith(0.9)];
    const text =
      '【吊车】入场。\n【9】秒内，【吊车】的【位置】增加【0】【900】。\n【1】秒内，【吊车】的【位置】增加【0】【100】。';
    const before = (await analyseText(text, { assets })).film;
    expect(replayed(before, (await analyseText(text.replace('100', '-70'), { assets })).film, 9000)).toBeLessThan(0.3);
    expect(replayed(before, (await analyseText(text, { assets: stiffer })).film, 9000)).toBe(1);
  });

  it('keeps those of an inset, which a seek plays in slices too', async () => {
    const inner = `分镜【里】：\n${`${TUMBLE}【6】秒内，【地】的【旋转角度】增加【9】。`.replace(/^/gm, '    ')}\n`;
    const text = `${inner}使用【画中画】的模板创建【窗】，入场。\n【窗】的【分镜】变更为【里】，播放【窗】。\n【6】秒后。\n`;
    expect(replayed(await filmOf(text), await filmOf(`${text}【窗】退场。`), 5500)).toBeLessThan(0.3);
  });

  it('at random changes no answer', async () => {
    const lasting = `${TUMBLE}异步执行：\n    【4】秒内，【地】的【旋转角度】增加【3】。\n【1.5】秒后。\n`;
    await fc.assert(
      fc.asyncProperty(randomScript, fc.nat(), async (text, place) => {
        const lines = text.trimEnd().split('\n');
        const edited = lines.toSpliced(-1 - (place % 6), 1).join('\n');
        const [one, other] = [await filmOf(lasting + text), await filmOf(lasting + edited)];
        replayed(...(place % 2 === 0 ? ([one, other] as const) : ([other, one] as const)), 1400);
      }),
      { seed: 8, numRuns: 15 },
    );
  });
});

it('thins checkpoints out evenly to stay within its memory', async () => {
  const film = await filmOf(`${TUMBLE}【40】秒内，【地】的【旋转角度】增加【5】。`);
  const playWithin = (mostBytes: number) => {
    const progress = new Progress(film, undefined, { physics }, 'all');
    const checkpoints = new Checkpoints(progress, mostBytes);
    for (let next; (next = progress.next) !== undefined && timeOf(next) < 40_000;) {
      progress.take(next);
      checkpoints.keepIfDue();
      if (checkpoints.bytes > mostBytes) throw new Error(`${checkpoints.bytes} bytes are kept`);
    }
    return checkpoints;
  };
  const whole = playWithin(Infinity).bytes;
  // A snapshot of the engine's is thousands of bytes, and must have been counted.
  expect(whole).toBeGreaterThan(40 * 2000);
  const thinned = playWithin(whole / 4);
  for (const atMs of [10_000, 20_000, 39_000])
    expect(thinned.latest((lastMs) => lastMs <= atMs)?.lastMs).toBeGreaterThan(atMs - 8100);
});
