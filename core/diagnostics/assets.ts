// The diagnostics of the assets folder and of actor.json.
import { replace, type Span } from '../text/span.js';
import { type Unknown, withGuesses } from './guesses.js';
import { clearFix, diagnostic, possibleFix } from './problem.js';

export const unusableAsset = diagnostic<{ path: string; cause: string }>(
  {
    code: 'unusable-asset',
    severity: 'warning',
    changesExport: true,
    title: '素材文件用不了',
    help: '文件损坏、不完整、太大、扩展名和内容不符，或者指向项目以外时，先由替身顶上，配音则先按字数估计长短。换成好的文件，马上就恢复。',
  },
  ({ path, cause }) => `「${path}」用不了：${cause}。`,
);

export const strayAsset = diagnostic<{ path: string; cause: string }>(
  {
    code: 'stray-asset',
    severity: 'warning',
    title: '素材没有被用上',
    help: '素材要放在 素材/ 下面对应种类的文件夹里，并且是认识的格式。',
  },
  ({ path, cause }) => `「${path}」没有被用上：${cause}。`,
);

export const assetClash = diagnostic<{ name: string; path: string; winner: string }>(
  {
    code: 'asset-clash',
    severity: 'warning',
    title: '两份素材同名',
    help: '剧本里的一个名字只指一个演员，一个演员的形态也不能同名。扩展名不算在名字里。',
  },
  ({ name, path, winner }) => `「${path}」和「${winner}」都叫【${name}】，现在用的是后一个。请给其中一个改名。`,
);

export const faultyActorFile = diagnostic<{ path: string; line: number; message: string }>(
  {
    code: 'faulty-actor-file',
    severity: 'warning',
    changesExport: true,
    title: '演员的 actor.json 有错',
    help: '写错的那几项不起作用，其余的设置和文件夹里的图照常使用。打开那个文件能看到每一处错误。',
  },
  ({ path, line, message }) => `「${path}」第 ${line} 行有错：${message}`,
);

export const missingFile = diagnostic<Unknown>(
  {
    code: 'missing-file',
    severity: 'error',
    title: '找不到部件的图或骨架',
    help: 'file 和 skeleton 从 actor.json 所在的文件夹算起，要带扩展名。',
  },
  (details, span) => withGuesses(`找不到「${details.name}」。`, details, span),
);

export const outsideAssets = diagnostic<{ path: string; inside?: string }>(
  {
    code: 'outside-assets',
    severity: 'error',
    title: '路径指向素材文件夹以外',
    help: '项目换到别的电脑上也要能用，所以 actor.json 只能用 素材/ 里的文件，也不能写从盘符或网址开始的路径。',
  },
  ({ path, inside }, span) => ({
    message: `「${path}」不是 素材/ 里的相对路径。请把文件复制到这个演员的文件夹里，只写文件名。`,
    fixes: inside === undefined ? [] : [possibleFix(`改为 ${inside}`, replace(span, JSON.stringify(inside)))],
  }),
);

export const unknownPart = diagnostic<Unknown>(
  {
    code: 'unknown-part',
    severity: 'error',
    title: '没有这个部件',
    help: 'parent、姿势、关键帧和 ik 里写的名字，必须是这个演员的图层、视图、骨骼、文本或定位点。',
  },
  (details, span) => withGuesses(`这个演员没有叫「${details.name}」的部件。`, details, span),
);

export const unknownAssetForm = diagnostic<Unknown>(
  {
    code: 'unknown-asset-form',
    severity: 'error',
    title: '素材里没有这个形态',
    help: '形态的名字是演员文件夹里的文件名（不带扩展名）、装着编号图片的文件夹名、骨架的皮肤名，或者 poses 里的姿势名。',
  },
  (details, span) => withGuesses(`这个演员没有叫「${details.name}」的形态。`, details, span),
);

export const parentCycle = diagnostic<{ ring: readonly string[]; member: Span }>(
  {
    code: 'parent-cycle',
    severity: 'error',
    title: '部件的上级绕成了圈',
    help: '顺着 parent 一路往上，最后必须到达一个不写 parent 的部件。',
  },
  ({ ring, member }) => ({
    message: `上级绕成了圈：${ring.join(' → ')}。其中要有一个不写 parent。`,
    fixes: [clearFix('去掉这个 parent', replace(member, ''))],
  }),
);

export const repeatedName = diagnostic<{ name: string; other: string; free: string }>(
  {
    code: 'repeated-name',
    severity: 'error',
    title: '两个部件、姿势或动作同名',
    help: '剧本只凭名字找部件，所以一个演员的图层、视图、骨骼、文本和定位点都不能同名。姿势之间、动作之间也一样。',
  },
  ({ name, other, free }, span) => ({
    message: `已经有一个叫「${name}」的${other}了，这一个不起作用。`,
    fixes: [possibleFix(`改名为 ${free}`, replace(span, JSON.stringify(free)))],
  }),
);

export const unusableName = diagnostic<{ name: string; reason: string; free: string }>(
  {
    code: 'unusable-name',
    severity: 'error',
    title: '剧本里叫不到这个部件',
    help: '部件不能和属性同名，不能只是一个数，也不能是空的或者带【】，否则剧本分不清说的是什么。',
  },
  ({ name, reason, free }, span) => ({
    message: `部件不能叫「${name}」：${reason}。`,
    fixes: [possibleFix(`改名为 ${free}`, replace(span, JSON.stringify(free)))],
  }),
);
