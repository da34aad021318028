// A particle file as a Spine 4.2 skeleton that has been checked and replayed.
import type { ParticleFile } from '../data.js';
import { animationOf, timelinesIn } from './animation.js';
import { type SpineDocument, textOf } from './document.js';
import { hierarchyOf } from './hierarchy.js';
import { ImageNames } from './image-names.js';
import { type Take, takesOf, TOO_MANY_POSES } from './recording.js';
import { replayFaults } from './replay.js';
import { setupOf } from './setup.js';
import { structureFaults } from './structure.js';

export const DEFAULT_EXPORT_NAME = 'SpineParticle.json';

const MOST_BONES = 20_000;
const MOST_TOLD = 5;

export interface ExportReport {
  readonly animations: readonly { readonly name: string; readonly seconds: number }[];
  readonly bones: number;
  readonly slots: number;
  readonly meshes: number;
  /** With a key on every frame in which a bone or a slot is in use. */
  readonly keysBefore: number;
  readonly keysAfter: number;
}

export interface SpineExport {
  readonly document: SpineDocument;
  /** The very text that was replayed. */
  readonly text: string;
  readonly report: ExportReport;
  readonly notices: readonly string[];
}

export function summaryOf({ animations, bones, meshes, keysBefore, keysAfter }: ExportReport): string {
  const parts = [`${animations.length} 个动画`, `${bones} 根骨骼`];
  if (meshes > 0) parts.push(`${meshes} 个拖尾网格`);
  if (keysBefore > 0)
    parts.push(`关键帧从 ${keysBefore} 个精简到 ${keysAfter} 个，保留 ${Math.round((keysAfter / keysBefore) * 100)}%`);
  return parts.join('，');
}

function noticesOf(takes: readonly Take[], fps: number): string[] {
  if (takes.every(({ lives }) => lives.length === 0)) return ['可见的粒子系统没有发出任何粒子，所以导出的骨骼是空的。'];
  return takes
    .filter(({ pace }) => pace !== 1)
    .map(({ name, times, pace }) => {
      const [from, to] = [pace, 1].map((factor) => Number((times.at(-1)! * factor).toFixed(3)));
      return `动画「${name}」的 ${from} 秒在 ${fps} fps 下不是整数帧，已对齐为 ${to} 秒。要分毫不差，请关掉整数帧对齐（alignFrames）。`;
    });
}

export function exportSpine(file: ParticleFile): SpineExport | { readonly problems: readonly string[] } {
  const { spineVersion, imagesPath, fps, omitFps, bonePool } = file.export;
  const takes = takesOf(file);
  if (!takes) return { problems: [TOO_MANY_POSES] };
  const hierarchy = hierarchyOf(file, takes);
  const names = new ImageNames(imagesPath);
  const setup = setupOf(file, hierarchy, names);
  if (setup.bones.length > MOST_BONES) {
    const remedy = bonePool ? '减少同时存在的粒子或拖尾的骨骼数' : '打开骨骼对象池（bonePool），或者减少粒子';
    return { problems: [`这个特效要用 ${setup.bones.length} 根骨骼，最多只能导出 ${MOST_BONES} 根。请${remedy}。`] };
  }
  const keyed = takes.map((take) => ({ name: take.name, ...animationOf(file, take, hierarchy, names) }));
  const document: SpineDocument = {
    skeleton: { spine: spineVersion, images: imagesPath, ...(!omitFps && { fps }) },
    ...setup,
    animations: Object.fromEntries(keyed.map(({ name, animation }) => [name, animation])),
  };
  const text = textOf(document);
  const faults = structureFaults(document);
  if (faults.length === 0) faults.push(...replayFaults(text, { file, takes, hierarchy, names }));
  if (faults.length > 0)
    return { problems: faults.slice(0, MOST_TOLD).map((fault) => `导出前的校验没有通过：${fault}`) };

  const report: ExportReport = {
    animations: takes.map(({ name, times }) => ({ name, seconds: times.at(-1)! })),
    bones: setup.bones.length,
    slots: setup.slots.length,
    meshes: hierarchy.carriers.reduce((sum, { trails }) => sum + trails.size, 0),
    keysBefore: keyed.reduce((sum, { keysBefore }) => sum + keysBefore, 0),
    keysAfter: keyed.flatMap(({ animation }) => timelinesIn(animation)).reduce((sum, keys) => sum + keys.length, 0),
  };
  return { document, text, report, notices: [...noticesOf(takes, fps), ...names.notices] };
}
