// What the files of release 0.1 mean. The numbers here follow from those files, and recorded/ holds what 0.1 computed.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { readJson } from '../../core/json/json-file.js';
import { readSettings } from '../../core/project/settings.js';
import { generatedName, voiceKey, voiceNamed } from '../../core/speech/voices.js';
import { jubenIn } from '../cli/juben.js';
import { pixelsOf } from '../cli/rendered.js';
import { projectWith } from '../server/project-folder.js';
import { inCopies } from './copies.js';

const SCRIPT = '木偶戏.juben';
const PARTICLES = '素材/粒子特效/彩屑/彩屑.particles.json';

const textOf = (file: string) => readFileSync(inCopies('0.1', file), 'utf8');

function juben(...args: string[]) {
  const run = jubenIn(inCopies('0.1'), ...args);
  expect(run.status, run.stderr).toBe(0);
  return run;
}

const recorded = (name: string) =>
  JSON.parse(textOf(`recorded/${name}.json`), (_, value: unknown): unknown =>
    typeof value === 'number' ? expect.closeTo(value, 2) : value,
  ) as object;

it('reads the voices, and looks for generated speech under the same names', () => {
  const { voices = new Map(), solverIterations } = readSettings(readJson(textOf('juben.json')));
  const [usual, deep] = [voiceNamed(voices, '别的'), voiceNamed(voices, '低沉')];
  expect(solverIterations).toBe(12);
  expect(usual).toEqual({ engine: 'system', voice: 'cmn', speed: 1.25 });
  const url = 'http://127.0.0.1:8880/v1/audio/speech';
  expect(deep).toEqual({ engine: 'openai', voice: 'deep', speed: 1, url, model: 'small' });
  expect([usual, deep].map((voice) => generatedName('开演了', voiceKey(voice)))).toEqual([
    'b7f28b40167fe4191cd863ef',
    'b87ee6ca828a4016454dd2bb',
  ]);
});

it('counts the frames of the animation config', () => {
  expect(juben('ledger', 'config/anim.json', '--json').json()).toMatchObject({
    project: '木偶戏',
    designFps: 25,
    blendMs: 120,
    hitFlashTokenExists: true,
    characters: [
      {
        id: 'ant',
        cn: '蚂蚁',
        states: [
          { state: 'idle', frames: 30, residualMs: 10 },
          { state: 'walk', durationMs: 800 },
        ],
      },
      { id: 'bee', totalFrames: 25 + 12, complete: true },
    ],
    alignment: [{ pair: 'ant/bee', commonFrames: 4 }],
  });
});

it('times the clips, the montage and the graph', () => {
  const timeline = juben('timeline', SCRIPT, '--json').json();
  const clips = timeline.clips as { line: number; startMs: number; endMs: number }[];
  const lengths = clips.filter(({ line }) => [6, 9, 10, 11].includes(line)).map((clip) => clip.endMs - clip.startMs);
  // The montage plays 400 ms, then another 400 ms twice at double speed, and all of it at half speed.
  expect(lengths).toEqual([1000, (400 + (2 * 400) / 2) / 0.5, 400, 800]);
  expect(timeline).toMatchObject({ fps: 25, ...recorded('timeline') });
});

describe('the actors', () => {
  let state: Record<string, unknown[]>;
  beforeAll(() => {
    state = juben('state', SCRIPT, '--at', '0.5,1.3,1.8,2.5,3,3.8,4.4,5.1,5.5,6.1', '--json').json();
  });

  it('start as their files say', () => {
    expect(state.samples![0]).toMatchObject({
      actors: {
        舞台摄像机: { properties: { 摄像机尺寸: [800, 600] } },
        招牌: { form: '背面' },
        '招牌/挂钩': { properties: { 位置: [-260, -260] } },
        '招牌/字': { parent: '招牌/灯', properties: { 文本: '开演', 位置: [-260, -230], 缩放比例: [1, 1.5] } },
        木偶: { form: '平常', properties: { 声线: '低沉', 劲头: 0.5, 累了: false } },
        '纸人/顶': { properties: { 位置: [250, -60 - 50] } },
      },
    });
  });

  it('are carried by root motion, and stopped by colliders', () => {
    expect(state.samples![6]).toMatchObject({
      actors: {
        木偶: { properties: { 位置: [-200 + 120 + 60, 200] } },
        球: { properties: { 位置: [expect.closeTo(150, 0), expect.closeTo(200 - 20, 0)] } },
      },
    });
  });

  it('take the same poses', () => {
    expect(state).toMatchObject(recorded('state'));
  });
});

it('draws the layers, parts and particles in their places', async () => {
  const picture = projectWith({}).pathOf('帧.png');
  juben('render', SCRIPT, '--at', '0.4', '-o', picture);
  const { width, height, pixel } = await pixelsOf(readFileSync(picture));
  expect([width, height]).toEqual([800, 600]);
  expect({
    backdrop: pixel(-350, 0),
    scaledLayer: pixel(-5, 295),
    besideLayer: pixel(5, 295),
    pivotedForm: pixel(-315, -255),
    view: pixel(-210, -210),
    bone: pixel(-200, 90),
    skeleton: pixel(250, -100),
    particle: pixel(30, -220),
  }).toEqual({
    backdrop: [0x20, 0x30, 0x50],
    scaledLayer: [255, 255, 0],
    besideLayer: [0x20, 0x30, 0x50],
    pivotedForm: [128, 128, 128],
    view: [255, 0, 0],
    bone: [0xc0, 0x80, 0x40],
    skeleton: [0, 200, 0],
    particle: [255, 0, 255],
  });
});

it('simulates the same particles from the same seed', () => {
  expect(juben('particles', PARTICLES, '--json').json()).toMatchObject({ fps: 10, ...recorded('particles') });
});

it('exports them with the settings of the file', () => {
  const output = projectWith({}).pathOf('彩屑.json');
  juben('export', 'spine', PARTICLES, '-o', output);
  const exported = JSON.parse(readFileSync(output, 'utf8')) as { skeleton: object; slots: { blend?: string }[] };
  expect(exported.skeleton).toMatchObject({ spine: '4.2', images: './art/', fps: 10 });
  expect(exported.slots.map(({ blend }) => blend)).toEqual(expect.arrayContaining(['additive', 'multiply']));
});
