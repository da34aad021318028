// The diagnostics of particle files.
import { type Edit, replace } from '../text/span.js';
import { type Unknown, withGuesses } from './guesses.js';
import { clearFix, diagnostic, possibleFix } from './problem.js';

export const faultyParticleFile = diagnostic<{ path: string; line: number; message: string }>(
  {
    code: 'faulty-particle-file',
    severity: 'warning',
    changesExport: true,
    title: '粒子特效的文件有错',
    help: '写错的值先用默认值或最接近的值，其余的照常播放；整个文件读不懂时由替身顶上。打开那个文件能看到每一处问题。',
  },
  ({ path, line, message }) => `「${path}」第 ${line} 行有错：${message}`,
);

export const missingParticleImage = diagnostic<Unknown>(
  {
    code: 'missing-particle-image',
    severity: 'warning',
    title: '找不到粒子的图片',
    help: '图片的路径从粒子文件所在的文件夹算起，要带扩展名。找不到时先画成柔和的圆点；导出到 Spine 时路径照样保留，可以以后再补图。',
  },
  (details, span) => withGuesses(`找不到图片「${details.name}」。`, details, span),
);

export const unknownParticlePath = diagnostic<Unknown & { edit?: Edit }>(
  {
    code: 'unknown-particle-path',
    severity: 'error',
    title: '没有这条路径',
    help: 'follow 里的 path，要写同一个文件的 paths 里一条路径的名字。',
  },
  (details, span) => {
    const { name, edit } = details;
    const { message, fixes = [] } = withGuesses(`paths 里没有叫「${name}」的路径。`, details, span);
    return { message, fixes: [...fixes, ...(edit ? [possibleFix(`添加路径 ${name}`, edit)] : [])] };
  },
);

export const unknownReference = diagnostic<Unknown & { of?: string }>(
  {
    code: 'unknown-reference',
    severity: 'warning',
    title: '找不到参考角色或它的动画',
    help: '粒子编辑器的参考角色，要是同一个项目里有骨骼的演员。它只用来对照，不影响片子和导出。',
  },
  (details, span) => {
    const { name, of } = details;
    const message = of === undefined ? `项目里没有叫「${name}」的带骨骼的演员。` : `${of}没有叫「${name}」的动画。`;
    return withGuesses(message, details, span);
  },
);

export const takenParticleName = diagnostic<{ name: string; reason: string; free: string }>(
  {
    code: 'taken-particle-name',
    severity: 'warning',
    title: '粒子系统、碰撞体或路径重名',
    help: '路径靠名字来找，粒子系统的名字会成为 Spine 骨骼的名字，所以同一类里不能重名。后一个会自动带上编号。',
  },
  ({ name, reason, free }, span) => ({
    message: `「${name}」${reason}，这一个先叫「${free}」。`,
    fixes: [clearFix(`改名为 ${free}`, replace(span, JSON.stringify(free)))],
  }),
);

export const reversedRange = diagnostic<{ least: number; most: number; edits: readonly Edit[] }>(
  {
    code: 'reversed-range',
    severity: 'warning',
    title: '范围的两头写反了',
    help: '随机范围先写小的，再写大的。圆环的内半径也要比半径小。',
  },
  ({ least, most, edits }) => ({
    message: `小的一头写了 ${least}，比大的一头 ${most} 还大。`,
    fixes: [clearFix('对调这两个数', ...edits)],
  }),
);

export const idleParticleKey = diagnostic<{ key: string; needs: string; choices: readonly [string, Edit][] }>(
  {
    code: 'idle-particle-key',
    severity: 'warning',
    title: '这个键还不起作用',
    help: '有的键只在某种模式或形状下有用，如 count 只用于爆发，radius 只用于圆和圆环。把模式或形状写出来就好了。',
  },
  ({ key, needs, choices }) => ({
    message: `「${key}」现在不起作用：要同时把「${needs}」写成 ${choices.map(([value]) => value).join(' 或 ')}。`,
    fixes: choices.map(([value, edit]) => possibleFix(`加上 "${needs}": ${value}`, edit)),
  }),
);

export const crowdedParticles = diagnostic<{ wanted: number; most: number; isWhole: boolean }>(
  {
    code: 'crowded-particles',
    severity: 'warning',
    title: '粒子太多',
    help: '同时活着的粒子数，约是每秒数量乘以寿命。一个系统到了 maxParticles 就暂停出生；整个文件的粒子太多，预览会卡，也难以导出。',
  },
  ({ wanted, most, isWhole }) =>
    isWhole
      ? `这些系统加起来最多同时有约 ${wanted} 个粒子，超过 ${most} 个就会卡。请减少数量或缩短寿命。`
      : `这样会同时有约 ${wanted} 个粒子，上限却是 ${most} 个，多出来的不会出生。请减少数量、缩短寿命，或者调高 maxParticles。`,
);

export const oldTrail = diagnostic<{ version: number; current: number; edits: readonly Edit[] }>(
  {
    code: 'old-trail',
    severity: 'info',
    title: '拖尾资源是旧版本',
    help: '旧的拖尾照常可用：拖尾比例算 100，长度和宽度是固定的，数值不变，随机范围从这两个数开始。快速修复会把这些写进文件。',
  },
  ({ version, current, edits }) => ({
    message: `这个拖尾资源是第 ${version} 版，已经按第 ${current} 版来读。`,
    fixes: [clearFix(`升级到第 ${current} 版`, ...edits)],
  }),
);
