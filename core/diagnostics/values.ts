import { insert, replace } from '../text/span.js';
import { named } from './phrasing.js';
import { clearFix, diagnostic, possibleFix } from './problem.js';

const MOON = '使用【形状】的模板创建【月亮】，入场。\n';
const BLUR = '使用【后期特效】的模板创建【虚化】，入场。\n';

export interface Rewrite {
  /** What to write over the problem's span. */
  readonly text: string;
  readonly clear: boolean;
}

export const wrongValue = diagnostic<{ what: string; needs: string; sample: string; rewrite?: Rewrite }>(
  {
    code: 'wrong-value-shape',
    severity: 'error',
    title: '值的写法不对',
    help: '数字写一个括号，位置和缩放写两个，是非写【是】或【否】，颜色写 # 加六位或八位十六进制数。',
    example: {
      wrong: `${MOON}【月亮】的【位置】变更为【300，-200】。`,
      right: `${MOON}【月亮】的【位置】变更为【300】【-200】。`,
    },
  },
  ({ what, needs, sample, rewrite }, span) => ({
    message: `${what}要的是${needs}，${rewrite?.clear ? `应写成${rewrite.text}` : `比如${rewrite?.text ?? sample}`}。`,
    fixes: rewrite
      ? [(rewrite.clear ? clearFix : possibleFix)(`改成${rewrite.text}`, replace(span, rewrite.text))]
      : [],
  }),
);

export const needsProperty = diagnostic<{ name: string; property?: string }>(
  {
    code: 'needs-property',
    severity: 'error',
    title: '没说是哪个属性',
    help: '变更、增加和减少的都是属性，不是演员本身。',
    example: { wrong: `${MOON}【月亮】增加【0】【50】。`, right: `${MOON}【月亮】的【位置】增加【0】【50】。` },
  },
  ({ name, property }, { end }) => ({
    message: `${named(name)}是演员，后面还要写是它的哪个属性，比如${named(name)}的${named(property ?? '透明度')}。`,
    fixes: property ? [clearFix(`补上“的${named(property)}”`, insert(end, `的【${property}】`))] : [],
  }),
);

export const outOfRange = diagnostic<{
  property: string;
  range: readonly [number, number];
  used: string;
  percent?: string;
}>(
  {
    code: 'out-of-range',
    severity: 'warning',
    title: '超出了范围',
    help: '超出范围的值按最接近的那一头来算。透明度是 0 到 1，不是百分数。',
    example: {
      wrong: `${MOON}【月亮】的【透明度】变更为【80】。`,
      right: `${MOON}【月亮】的【透明度】变更为【0.8】。`,
    },
  },
  ({ property, range: [least, most], used, percent }, span) => ({
    message: `${named(property)}${most === Infinity ? `不能小于 ${least}` : `的范围是 ${least} 到 ${most}`}，这里按${used}来算。${percent ? `如果是百分数，请写${percent}。` : ''}`,
    fixes: [percent, used].flatMap((text) => (text ? [possibleFix(`改成${text}`, replace(span, text))] : [])),
  }),
);

export const wrongIndex = diagnostic<{ list: string; length?: number; writing: boolean; meant?: number }>(
  {
    code: 'wrong-index',
    severity: 'error',
    title: '列表里没有这一项',
    help: '列表的序号从 1 开始，新的一项只能紧接在最后一项后面。',
    example: {
      wrong: `${BLUR}【当前舞台】的【特效列表】【2】变更为【虚化】。`,
      right: `${BLUR}【当前舞台】的【特效列表】【1】变更为【虚化】。`,
    },
  },
  ({ list, length, writing, meant }, span) => ({
    message:
      length === undefined
        ? `${named(list)}的序号是从 1 开始的整数。`
        : `这时${named(list)}${length > 0 ? `只有 ${length} 项` : '还是空的'}，${writing ? `新的一项要写在第 ${length + 1} 项` : '没有这一项'}。`,
    fixes: meant === undefined ? [] : [clearFix(`改成【${meant}】`, replace(span, `【${meant}】`))],
  }),
);

export const missingIndex = diagnostic<string>(
  {
    code: 'missing-index',
    severity: 'error',
    title: '没写是列表的第几项',
    help: '列表要一项一项地写，序号紧跟在列表的名字后面。',
    example: {
      wrong: `${BLUR}【当前舞台】的【特效列表】变更为【虚化】。`,
      right: `${BLUR}【当前舞台】的【特效列表】【1】变更为【虚化】。`,
    },
  },
  (list, { end }) => ({
    message: `${named(list)}是列表，要写明第几项：${named(list)}【1】变更为……`,
    fixes: [possibleFix('补上【1】', insert(end, '【1】'))],
  }),
);

export const notInList = diagnostic<{ list: string; name: string }>(
  {
    code: 'not-in-list',
    severity: 'warning',
    title: '列表里没有这个演员',
    help: '要移除的演员这时不在列表里，所以这一句什么也不做。',
    example: {
      wrong: `${BLUR}【当前舞台】的【特效列表】移除【虚化】。`,
      right: `${BLUR}【当前舞台】的【特效列表】【1】变更为【虚化】。\n【当前舞台】的【特效列表】移除【虚化】。`,
    },
  },
  ({ list, name }) => `这时${named(list)}里没有${named(name)}，这一句不起作用。`,
);

export const notPortable = diagnostic<string>(
  {
    code: 'not-portable',
    severity: 'warning',
    title: '用了扩展属性',
    help: '这个属性是 Juben 自己加的。只有打开严格模式（strict）时才会提醒，方便把剧本拿到 Creator 里用。',
  },
  (property) => `${named(property)}是 Juben 的扩展，Creator 里没有这个属性。`,
);

export const readOnlyProperty = diagnostic<string>(
  {
    code: 'read-only',
    severity: 'error',
    title: '这个属性只能读',
    help: '有动画图的角色，它的【移动速度】等属性是从它怎么移动算出来的。想让它走快些，就让它在更短的时间里走完同样的路。',
  },
  (name) => ({ message: `${named(name)}是从角色的移动算出来的，只能读。请改它的【位置】。` }),
);
