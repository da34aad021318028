import type { Edit } from '../text/span.js';
import { didYouMean, listed, named, renamings } from './phrasing.js';
import type { Misnamed } from './names.js';
import { clearFix, diagnostic, possibleFix } from './problem.js';

const MOON = '使用【形状】的模板创建【月亮】，入场。\n';
const RISE = '【1】秒内，【月亮】的【位置】减少【0】【200】。';

export const unknownProperty = diagnostic<
  Misnamed & { owner: string; kind: string; owners?: readonly string[]; known: readonly string[] }
>(
  {
    code: 'unknown-property',
    severity: 'error',
    title: '没有这个属性',
    help: '每种演员有自己的属性。在“的”后面按 Ctrl+空格，可以看到它有哪些。',
    example: {
      wrong: `${MOON}【月亮】的【未知】变更为【0】【0】。`,
      right: `${MOON}【月亮】的【位置】变更为【0】【0】。`,
    },
  },
  ({ name, likeness, places, owner, kind, owners, known }) => ({
    message: owners
      ? `${named(name)}是${owners.length > 6 ? '画面里的演员' : owners.join('、')}才有的属性，而${named(owner)}是${kind}。`
      : `${named(owner)}没有叫${named(name)}的属性或子演员。${didYouMean(likeness) || `可以写${listed(known)}。`}`,
    fixes: renamings(places, likeness),
  }),
);

export const wrongKind = diagnostic<{ name: string; kind: string; needs: string }>(
  {
    code: 'wrong-kind',
    severity: 'error',
    title: '这种演员做不了这件事',
    help: '比如只有角色会说话，只有音频、视频、表情、特效和画中画能播放。',
    example: { wrong: `${MOON}切换摄像机为【月亮】。`, right: `${MOON}切换摄像机为【舞台摄像机】。` },
  },
  ({ name, kind, needs }) => `${named(name)}是${kind}，${needs}。`,
);

export const needsOneActor = diagnostic<{ name: string; count: number }>(
  {
    code: 'needs-one-actor',
    severity: 'error',
    title: '这里只能是一个演员',
    help: '读属性、作参照或当父演员时，要指明是哪一个。',
    example: {
      wrong: `${MOON}使用【形状】的模板创建【2】个名字前缀为【云】的演员，入场。\n【月亮】依附到【云】。`,
      right: `${MOON}使用【形状】的模板创建【2】个名字前缀为【云】的演员，入场。\n【月亮】依附到【云1】。`,
    },
  },
  ({ name, count }) => `这里只能写一个演员，${named(name)}这样写指的是 ${count} 个。`,
);

export const wrongVerb = diagnostic<{ why: string; verb: string; rewrite?: Edit }>(
  {
    code: 'wrong-verb',
    severity: 'error',
    title: '用错了命令',
    help: '改属性用“变更为”，换形态用“变换为”，写带标点的文字用“文本变更为”。',
    example: { wrong: `${MOON}【月亮】变更为【圆形】。`, right: `${MOON}【月亮】变换为【圆形】。` },
  },
  ({ why, verb, rewrite }) => ({
    message: `${why}，要用“${verb}”。`,
    fixes: rewrite ? [clearFix(`改用“${verb}”`, rewrite)] : [],
  }),
);

export const attachmentCycle = diagnostic<{ child: string; parent: string }>(
  {
    code: 'attachment-cycle',
    severity: 'error',
    title: '依附成了一个圈',
    help: '演员不能依附到自己身上，也不能依附到正跟着它的演员身上。',
    example: {
      wrong: '【橘猫】【草帽】入场。\n【草帽】依附到【橘猫】。\n【橘猫】依附到【草帽】。',
      right: '【橘猫】【草帽】入场。\n【草帽】依附到【橘猫】。',
    },
  },
  ({ child, parent }) =>
    child === parent
      ? `${named(child)}不能依附到自己。`
      : `${named(parent)}正跟着${named(child)}，不能反过来依附。请先解除依附。`,
);

export type Absence = 'never' | 'later' | 'exit' | 'clear' | 'parent' | 'replaced';

export const offStage = diagnostic<{ name: string; why: Absence; row?: number; entrance: Edit }>(
  {
    code: 'off-stage',
    severity: 'warning',
    title: '演员不在台上',
    help: '不在台上的演员可以读、可以设置、可以说话，但它的动画没有人看得见。',
    example: { wrong: `使用【形状】的模板创建【月亮】。\n${RISE}`, right: `${MOON}${RISE}` },
  },
  ({ name, why, row = 0, entrance }) => {
    const line = `第 ${row + 1} 行`;
    const reasons: Record<Absence, string> = {
      never: '还没有入场',
      later: `要到${line}才入场`,
      exit: `已经在${line}退场`,
      clear: `已经在${line}清空舞台时退场`,
      parent: `已经在${line}跟着父演员退场`,
      replaced: `已经在${line}被新的演员换下`,
    };
    return {
      message: `${named(name)}${reasons[why]}，观众看不到这个变化。`,
      fixes: [(why === 'never' ? clearFix : possibleFix)(`先让${named(name)}入场`, entrance)],
    };
  },
);
