import { signal } from '@preact/signals';
import { expect, it, onTestFinished, vi } from 'vitest';
import { frameCount } from '../../core/film/film.js';
import { Player } from '../../core/scene/player.js';
import { Playback } from '../../media/playback.js';
import { Performance } from '../../media/scene/performance.js';
import { CRANE, withCrane } from '../core/scene/crane.js';

it('drafts a crowd while it plays, and comes to the exact frame once it is paused', async () => {
  const copies = Array.from({ length: 9 }, (_, i) => `使用【吊车】的模板创建【车${i}】，入场。\n`).join('');
  const art = { 'crane.json': { ...CRANE, physics: [{ name: 'sag', bone: 'jib', rotate: 1, inertia: 0.5 }] } };
  const { film } = await withCrane(`${copies}【1】秒内，【吊车】的【位置】增加【0】【300】。`, art);
  const playback = new Playback(signal({ ...film, frames: frameCount(film) }));
  const shown = new Performance(signal(film), playback);
  shown.scale = 0.1;
  playback.playing.value = true;
  for (let frame = 0; frame <= 9; frame++) {
    playback.seekFrame(frame);
    expect(shown.scene.value?.nodes).toHaveLength(10);
  }
  expect(shown.player.value?.tally.held).toBeGreaterThan(5);

  // On a machine this slow, catching up takes several slices.
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 2));
  onTestFinished(() => clock.mockRestore());
  playback.playing.value = false;
  const exact = new Player(film).sceneAt(300);
  expect(shown.scene.value).not.toEqual(exact);
  await vi.waitFor(() => expect(shown.scene.value).toEqual(exact));
});
