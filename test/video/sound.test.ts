import { expect, it, onTestFinished, vi } from 'vitest';
import { ffmpegSource } from '../../cli/sound/ffmpeg-source.js';
import { WrongCall } from '../../cli/wrong-call.js';
import { levelOf } from '../core/sound/waves.js';
import { projectWith, type Files } from '../server/project-folder.js';
import { FORMATS, LATE_TONE, PICTURE, soundOf, TONE_LEVEL, toneIn } from './sounds.js';

function sourceOf(files: Files) {
  const warnings: string[] = [];
  const source = ffmpegSource(projectWith(files).pathOf(), (warning) => warnings.push(warning));
  onTestFinished(() => source.close());
  return { warnings, read: (path: string, from = 0) => source.read({ path, stamp: '1' }, from, 200_000 - from) };
}

it.each(FORMATS)('reads %s on time and at its level, from the middle as from the start', async (name, encoding) => {
  const files = { [`-y ${name}`]: soundOf(name, LATE_TONE, 4, encoding) };
  const { read, warnings } = sourceOf(files);
  const [left, right] = await read(`-y ${name}`);
  // In WebM, ffmpeg moves both tracks on by Opus's lead-in.
  expect(Math.abs(toneIn(left, 0).lateMs)).toBeLessThan(name.endsWith('.webm') ? 8 : 2);
  expect(toneIn(right, 0).level).toBeCloseTo(TONE_LEVEL, 1);
  const [rest] = await sourceOf(files).read(`-y ${name}`, 123_456);
  expect(rest.findIndex((value, i) => value !== left[123_456 + i])).toBe(-1);
  expect(warnings).toEqual([]);
});

it('keeps sides apart, and gives the centre of 5.1 to both', async () => {
  const { read } = sourceOf({
    'left.flac': soundOf('a.flac', `${LATE_TONE}|0`, 4),
    'centre.ogg': soundOf('a.ogg', `0|0|${LATE_TONE}|0|0|0`, 4, ['-c:a', 'libvorbis']),
  });
  expect((await read('left.flac')).map((side) => levelOf(side) > 0)).toEqual([true, false]);
  for (const side of await read('centre.ogg')) expect(toneIn(side, 0).level).toBeCloseTo(0.25, 1);
});

it("waits for a video's sound that starts after its picture", async () => {
  const late = [...PICTURE, '-af', 'asetpts=PTS+2/TB', '-c:a', 'flac'];
  const [left] = await sourceOf({ 'a.mkv': soundOf('a.mkv', '0.5*sin(2*PI*500*t)', 2, late) }).read('a.mkv');
  expect(Math.abs(toneIn(left, 0).lateMs)).toBeLessThan(2);
});

it('names a broken or missing file once', async () => {
  const { read, warnings } = sourceOf({ '坏.mp3': 'not a sound' });
  for (const name of ['坏.mp3', '坏.mp3', '没有.wav']) expect(levelOf((await read(name))[0])).toBe(0);
  expect(warnings).toEqual([expect.stringContaining('坏.mp3'), expect.stringContaining('没有.wav')]);
});

it('fails without ffmpeg', async () => {
  vi.stubEnv('PATH', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(sourceOf({ 'a.wav': '' }).read('a.wav')).rejects.toThrow(WrongCall);
});
