import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, expect } from 'vitest';
import which from 'which';
import { recordingPath } from '../../../core/speech/recording-name.js';
import { soundOf } from '../../video/sounds.js';
import type { Editor } from '../driver/editor.js';
import { PATIENCE_MS } from '../driver/host.js';
import {
  acceptName,
  dialog,
  pixelsAt,
  samplesOf,
  startExport,
  streamsOf,
  takeEncoderAway,
  toast,
} from './exporting.js';
import { it, PROGRAMS, sharedEditor } from './shared-window.js';

const [GREEN, ORANGE] = [
  [32, 200, 64, 255],
  [240, 96, 16, 255],
];
const square = (colour: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80"><rect width="80" height="80" fill="${colour}"/></svg>`;
const BEFORE = 'the export before';

let editor: Editor;
const inWorkspace = (...names: string[]) => path.join(editor.workspace, ...names);
const drafts = () => readdirSync(editor.workspace).filter((name) => name.endsWith('.tmp'));
const noDraftIsLeft = () => expect.poll(drafts, { timeout: PATIENCE_MS }).toEqual([]);
const exportTab = () => editor.page.locator('.tab', { hasText: 'Exporting' });

function expectNear(pixel: number[] | undefined, colour: number[], most = 3) {
  expect(Math.max(...colour.map((value, i) => Math.abs(value - pixel![i]!))), String(pixel)).toBeLessThanOrEqual(most);
}

function expectTheFilm(file: string) {
  expect(streamsOf(file)).toMatchObject([
    {
      codec_name: 'h264',
      pix_fmt: 'yuv420p',
      width: 322,
      height: 182,
      nb_read_frames: '30',
      avg_frame_rate: '10/1',
      color_space: 'bt709',
      color_primaries: 'bt709',
      color_transfer: 'bt709',
      color_range: 'tv',
    },
    { codec_name: 'aac', sample_rate: '48000', channels: 2 },
  ]);
  const pixels = pixelsAt(file, 60, 50);
  pixels.forEach((pixel, frame) => expectNear(pixel, frame < 10 ? GREEN : ORANGE));
  const samples = samplesOf(file);
  const loud = (value: number) => Math.abs(value) > 0.1;
  expect(samples.findIndex(loud) / 48_000).toBeCloseTo(1, 2);
  expect(samples.findLastIndex(loud) / 48_000).toBeCloseTo(2, 2);
  const power = samples.subarray(57_600, 86_400).reduce((sum, value) => sum + value ** 2, 0) / 28_800;
  expect(Math.sqrt(power)).toBeCloseTo(0.5 / Math.SQRT2, 1);
}

const FILES = {
  'juben.json': '{ "size": [321, 181], "fps": 10 }',
  '短.juben': [
    '【绿】入场，【位置】变更为【-100】【-40】。',
    '【1】秒后，【橙】入场，【位置】变更为【-100】【-40】。',
    '【猫】入场，【位置】变更为【900】【0】，【猫】说：“喂”。',
    '【1】秒后。',
  ].join('\n'),
  '长.juben': '【绿】入场。\n【2】秒后，【橙】入场。\n【150】秒内，【橙】的【位置】增加【100】【0】。',
  '久.juben': '【绿】入场。\n【3000】秒内，【绿】的【位置】增加【100】【0】。',
  '错.juben': '【绿】入场。\n播放分镜【没写过】。',
  '哑.juben': '【猫】入场。\n【猫】说：“没有录音”。',
  '坏.juben': '【雨】入场。\n【1】秒后。',
  '素材/粒子特效/雨.particles.json': '{ "systems": [',
  '久.mp4': BEFORE,
  '短-序列/000003.png': 'a writer’s own',
  '素材/道具/绿.svg': square('#20c840'),
  '素材/道具/橙.svg': square('#f06010'),
};

beforeEach(async () => {
  const voice = soundOf('tone.wav', '0.5*sin(2*PI*440*t)', 1, ['-ar', '44100']);
  editor = await sharedEditor({ ...FILES, [recordingPath('猫', '喂')]: voice });
});

it('exports an MP4 from the panel, with no ffmpeg to be found', async () => {
  await editor.open('短.juben');
  const panel = await editor.openPreview();
  await panel.locator('#export').click();
  await editor.choose('MP4 video');
  await acceptName(editor);
  await toast(editor, 'Exported 短.mp4').getByRole('button', { name: 'Show in Folder' }).waitFor();
  expectTheFilm(inWorkspace('短.mp4'));
  await noDraftIsLeft();
});

it('exports the frame on show, and the loop as a GIF and a sequence', async () => {
  await editor.open('短.juben');
  await editor.openPreview();
  await editor.seek(8);
  await editor.webview.locator('#scrub').press('i');
  await editor.seek(12);
  await editor.webview.locator('#scrub').press('o');

  await startExport(editor, 'Still picture');
  await toast(editor, 'Exported 短-12.png').waitFor();
  expect(pixelsAt(inWorkspace('短-12.png'), 60, 50)).toEqual([ORANGE]);

  await startExport(editor, 'Animated GIF');
  await toast(editor, 'Exported 短.gif').waitFor();
  expect(streamsOf(inWorkspace('短.gif'))).toMatchObject([{ width: 321, duration: '0.500000' }]);
  const gif = pixelsAt(inWorkspace('短.gif'), 60, 50);
  expectNear(gif[0], GREEN, 8);
  expectNear(gif.at(-1), ORANGE, 8);

  await startExport(editor, 'PNG sequence');
  await toast(editor, 'Exported 短-序列-2').waitFor();
  expect(readdirSync(inWorkspace('短-序列-2')).map((name) => parseInt(name))).toEqual([8, 9, 10, 11, 12]);
  expect(pixelsAt(inWorkspace('短-序列-2/000008.png'), 60, 50)).toEqual([GREEN]);
  expect(pixelsAt(inWorkspace('短-序列-2/000008.png'), 300, 10)).toEqual([[0, 0, 0, 0]]);
  expect(readdirSync(inWorkspace('短-序列'))).toEqual(['000003.png']);
});

it.each([
  ['SRT subtitles', '短.srt', /00:00:01,000 --> 00:00:02,000\s+喂/],
  ['WebVTT subtitles', '短.vtt', /^WEBVTT[^]+喂/],
  ['Dubbing sheet', '短-配音表.csv', /^\uFEFF[^]+喂\.wav/],
  ['Storyboard', '短-故事板.html', /data:image\/jpeg[^]+喂/],
])('exports %s', async (format, name, content) => {
  await editor.open('短.juben');
  await startExport(editor, format);
  await toast(editor, `Exported ${name}`).waitFor();
  expect(readFileSync(inWorkspace(name), 'utf8')).toMatch(content);
});

it('refuses a script with errors, and offers voices for one without', async () => {
  await editor.open('错.juben');
  await editor.squiggles().first().waitFor({ state: 'attached' });
  await editor.command('Juben: Export…');
  await dialog(editor)
    .getByText(/Line 2: .*没写过/)
    .waitFor();
  await editor.press('Escape');

  await editor.open('哑.juben');
  await editor.command('Juben: Export…');
  await editor.choose('MP4 video');
  await dialog(editor).getByRole('button', { name: 'Generate Voices First' }).waitFor();
  await dialog(editor).getByRole('button', { name: 'Export Without Them' }).click();
  await acceptName(editor);
  await toast(editor, 'Exported 哑.mp4').waitFor();
});

it('names a broken file that changed the export', async () => {
  await editor.open('坏.juben');
  await editor.squiggles('warning').first().waitFor({ state: 'attached' });
  await startExport(editor, 'Still picture');
  await toast(editor, /Exported 坏-0\.png.*Line 1: .*雨\.particles\.json/).waitFor();
});

it('goes on while its tab is hidden and the script is broken', async () => {
  await editor.open('长.juben');
  await editor.openPreview();
  await startExport(editor, 'MP4 video');
  await toast(editor, /frame \d+ of 1520/).waitFor();
  await editor.page.locator('.tab', { hasText: 'Preview' }).click();
  await editor.command('View: Focus First Editor Group');
  await editor.type('播放分镜【没写过】。');
  await toast(editor, 'Exported 长.mp4').waitFor();
  expect(streamsOf(inWorkspace('长.mp4'))).toMatchObject([{ nb_read_frames: '1520' }]);
});

it.each([
  [
    'is cancelled',
    () =>
      toast(editor, /about \d+:\d\d left/)
        .getByRole('button', { name: 'Cancel' })
        .click(),
  ],
  ['loses its tab', () => exportTab().click({ button: 'middle' })],
  [
    'loses its window',
    async () => {
      await Promise.all([editor.page.waitForEvent('load'), editor.command('Developer: Reload Window')]);
      await editor.text.waitFor();
    },
  ],
])('keeps the file before when an export %s', async (_, interrupt) => {
  await editor.open('久.juben');
  await startExport(editor, 'MP4 video', true);
  await toast(editor, /frame \d+ of 30000/).waitFor();
  expect(drafts()).toHaveLength(1);
  await interrupt();
  await noDraftIsLeft();
  await exportTab().waitFor({ state: 'detached' });
  expect(readFileSync(inWorkspace('久.mp4'), 'utf8')).toBe(BEFORE);
});

it('turns to ffmpeg where there is no H.264 encoder', async () => {
  await takeEncoderAway(editor);
  await editor.open('短.juben');
  const [film, ffmpeg] = [inWorkspace('短.mp4'), path.join(PROGRAMS, 'ffmpeg')];
  writeFileSync(film, BEFORE);
  await startExport(editor, 'MP4 video', true);
  await toast(editor, /ffmpeg was not found.*install ffmpeg/).waitFor();

  writeFileSync(ffmpeg, '#!/bin/sh\necho "Out of film" >&2\nexit 1\n', { mode: 0o755 });
  await startExport(editor, 'MP4 video', true);
  await toast(editor, 'Nothing was exported. ffmpeg: Out of film').waitFor();
  expect(readFileSync(film, 'utf8')).toBe(BEFORE);

  rmSync(ffmpeg);
  symlinkSync(which.sync('ffmpeg'), ffmpeg);
  await startExport(editor, 'MP4 video', true);
  await toast(editor, 'Exported 短.mp4').waitFor();
  expectTheFilm(film);
  expect(readFileSync(film, 'latin1')).toContain('x264');
  await noDraftIsLeft();
});
