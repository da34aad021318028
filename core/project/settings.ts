// juben.json. Every key may be left out, and one that is wrong counts as left out.
import * as z from 'zod/mini';
import { badReference, newerFormat } from '../diagnostics/config.js';
import { unusualIterations } from '../diagnostics/physics.js';
import type { Problem } from '../diagnostics/problem.js';
import { Format, valueOf, worded } from '../json/format.js';
import { type JsonFile, problemsIn } from '../json/json-file.js';
import { nodeAt, spanOf } from '../json/tree.js';
import { FPS, FPS_WANTED, NAME } from '../ledger/schema.js';
import { USUAL_SOLVER_ITERATIONS } from '../physics/data.js';
import { lintVoices, readVoices, VOICES, type Voices } from '../speech/voices.js';
import type { Vector } from './catalogue.js';

export const SETTINGS_FILE = 'juben.json';
export const ASSETS_FOLDER = '素材';

export const SCHEMA_VERSION = 1;

const SIZE = z.array(z.int().check(z.gte(1), z.lte(16_384))).check(z.length(2));

const SOUND_ITERATIONS = [4, 20] as const;

const settings = z.strictObject({
  $schema: z.optional(z.string()),
  schemaVersion: z.optional(
    worded(z.int().check(z.gte(1)), {
      title: '格式的版本',
      description: `现在是 ${SCHEMA_VERSION}。以后的剧本靠它来读懂旧项目。`,
      wanted: '正整数',
      examples: [SCHEMA_VERSION],
    }),
  ),
  size: z.optional(
    worded(SIZE, {
      title: '画面的宽和高',
      description: '单位是像素。不写就是 [1920, 1080]；竖屏写 [1080, 1920]。',
      wanted: '宽和高两个整数（1 到 16384），如 [1920, 1080]',
      examples: [
        [1920, 1080],
        [1080, 1920],
        [1280, 720],
        [1080, 1080],
      ],
    }),
  ),
  fps: z.optional(
    worded(FPS, {
      title: '影片的帧率',
      description: '不写就用动画配置的 designFps，没有动画配置就是 30。',
      wanted: FPS_WANTED,
      examples: [30, 24, 25, 60],
    }),
  ),
  animation: z.optional(
    worded(NAME, {
      title: '剧本使用的动画配置',
      description: '从项目文件夹算起的路径。项目里只有一个动画配置时不用写。',
      wanted: '一个放在引号里的路径',
    }),
  ),
  strict: z.optional(
    worded(z.boolean(), {
      title: '严格模式',
      description: '打开后，每用到一处扩展的属性或形态都会得到警告。不写就是关闭。',
      wanted: '不带引号的 true 或 false',
      examples: [true, false],
    }),
  ),
  solverIterations: z.optional(
    worded(z.int().check(z.gte(1), z.lte(100)), {
      title: '物理的迭代次数',
      description: `每一步物理反复修正几次。越多，叠起来的东西越稳，算得也越慢。通常是 ${SOUND_ITERATIONS.join(' 到 ')}，不写就是 ${USUAL_SOLVER_ITERATIONS}。`,
      wanted: '1 到 100 的整数',
      examples: [USUAL_SOLVER_ITERATIONS, 8, 20],
    }),
  ),
  voices: z.optional(VOICES),
});

export const SETTINGS_FORMAT = new Format(worded(settings, { title: '剧本项目的设置', wanted: '一对花括号' }));

export interface Settings {
  readonly size?: Vector;
  readonly fps?: number;
  readonly animation?: string;
  readonly strict?: boolean;
  readonly solverIterations?: number;
  readonly voices?: Voices;
}

export function readSettings({ root }: JsonFile): Settings {
  const voices = nodeAt(root, 'voices');
  return {
    size: valueOf(nodeAt(root, 'size'), SIZE) as Vector | undefined,
    fps: valueOf(nodeAt(root, 'fps'), FPS),
    animation: valueOf(nodeAt(root, 'animation'), NAME),
    strict: valueOf(nodeAt(root, 'strict'), settings.shape.strict),
    solverIterations: valueOf(nodeAt(root, 'solverIterations'), settings.shape.solverIterations),
    voices: voices && readVoices(voices),
  };
}

/** What stands at the path that `animation` gives. */
export type AnimationTarget = 'ledger' | 'other file' | 'nothing';

export function lintSettings(file: JsonFile, target: AnimationTarget): Problem[] {
  const versionNode = nodeAt(file.root, 'schemaVersion');
  const version = valueOf(versionNode, settings.shape.schemaVersion) ?? SCHEMA_VERSION;
  // A later format's keys cannot be judged by this one's.
  if (versionNode && version > SCHEMA_VERSION) {
    return problemsIn(file, [newerFormat.at(spanOf(versionNode), { version, known: SCHEMA_VERSION })]);
  }
  const problems = [...SETTINGS_FORMAT.check(file), ...lintVoices(file, nodeAt(file.root, 'voices'))];
  const { animation: path, solverIterations: value } = readSettings(file);
  const [node, iterations] = [nodeAt(file.root, 'animation'), nodeAt(file.root, 'solverIterations')];
  if (iterations && value !== undefined && (value < SOUND_ITERATIONS[0] || value > SOUND_ITERATIONS[1]))
    problems.push(unusualIterations.at(spanOf(iterations), { value, range: SOUND_ITERATIONS }));
  if (node && path !== undefined && target !== 'ledger') {
    const fault =
      target === 'nothing'
        ? '找不到：路径要从项目文件夹算起'
        : '不是动画配置：它的最外层没有 designFps 或 requiredStates';
    problems.push(badReference.at(spanOf(node), { path, fault }));
  }
  return problemsIn(file, problems);
}
