import { signal } from '@preact/signals';
import { expect, it, onTestFinished, vi } from 'vitest';
import { frameCount } from '../../core/film/film.js';
import { loadPhysics } from '../../core/physics/load.js';
import { Player } from '../../core/scene/player.js';
import { Playback } from '../../media/playback.js';
import { frameWithinReach } from '../../media/scene/pace.js';
import { Performance } from '../../media/scene/performance.js';
import { physics } from '../../media/scene/physics-engine.js';
import { analyseText } from '../core/film-of.js';
import { TUMBLE } from '../core/scene/tumble.js';

function fakeClock() {
  const clock = { now: 0, stepMs: 0, tick: (_now: number): void => undefined };
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
  vi.stubGlobal('requestAnimationFrame', (tick: typeof clock.tick) => (clock.tick = tick));
  vi.stubGlobal('cancelAnimationFrame', () => undefined);
  onTestFinished(() => {
    spy.mockRestore();
    vi.unstubAllGlobals();
  });
  return clock;
}

/** The real engine, on a machine where a step takes `clock.stepMs`. */
async function start() {
  const { film } = await analyseText(`${TUMBLE}【20】秒内，【地】的【旋转角度】增加【5】。`);
  const [engine, clock] = [await loadPhysics(), fakeClock()];
  physics.value = {
    newSpace(iterations) {
      const space = engine.newSpace(iterations);
      const step = (seconds: number) => {
        clock.now += clock.stepMs;
        space.step(seconds);
      };
      return { ...space, step };
    },
  };
  const playback = new Playback(signal({ ...film, frames: frameCount(film) }));
  const shown = new Performance(signal(film), playback);
  const draw = (ms: number) => {
    clock.now += ms;
    clock.tick(clock.now);
    return playback.frame.value;
  };
  return { clock, playback, shown, draw, exact: new Player(film, undefined, { physics: engine }) };
}

it.each([
  [60, 1, 2],
  [30, 1, 1],
  [24, 1, 1],
  [10, 1, 1],
  [30, 4, 4],
])('caps costly steps at %i fps and speed %i to %i frames a tick', (fps, speed, frames) => {
  const clock = fakeClock();
  expect(frameWithinReach({ fps, speed, from: 0, to: 50 }, () => (clock.now += 100))).toBe(frames);
});

it('drops frames when drawing is slow, and holds the clock only while the simulation is', async () => {
  const { clock, playback, draw } = await start();
  playback.toggle();
  expect([draw(200), draw(200), playback.waiting.value]).toEqual([6, 12, false]);
  clock.stepMs = 50;
  expect([draw(200), draw(10), draw(10), playback.waiting.value]).toEqual([13, 14, 15, true]);
  clock.stepMs = 0;
  const resumed = draw(100);
  // The time that was lost is not made up for.
  expect([draw(100) - resumed, resumed < 24, playback.waiting.value]).toEqual([3, true, false]);
});

it('reports a far seek as it goes, holds the clock meanwhile, and ends on the exact frame', async () => {
  const { clock, playback, shown, draw, exact } = await start();
  const shares: number[] = [];
  shown.seeking.subscribe((share) => share !== undefined && shares.push(share));
  clock.stepMs = 1;
  playback.seek(10_000);
  expect(clock.now).toBeLessThan(100);
  expect(shown.scene.value).toBeUndefined();
  playback.toggle();
  expect([draw(100), playback.waiting.value]).toEqual([300, true]);
  playback.pause();
  await vi.waitFor(() => expect(shown.scene.value).toEqual(exact.sceneAt(10_000)), { timeout: 20_000 });
  expect(shown.seeking.value).toBeUndefined();
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0.9);
});
