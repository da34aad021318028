import type { Likeness } from '../text/likeness.js';
import { insert, replace, type Edit, type Span } from '../text/span.js';
import { didYouMean, listed, named, renamings } from './phrasing.js';
import { clearFix, diagnostic, possibleFix, type Fix } from './problem.js';

const MOON = '使用【形状】的模板创建【月亮】，入场。\n';
const DAWN = '分镜【清晨】：\n    【1】秒后。\n';

/** A name, what it may stand for, and every place where it is spelt that way. */
export interface Misnamed {
  readonly name: string;
  readonly likeness: Likeness;
  readonly places: readonly Span[];
}

const guessed = ({ likeness, places }: Misnamed): Fix[] => renamings(places, likeness);

export const unknownActor = diagnostic<Misnamed & { laterRow?: number; inInset: boolean; entrance: Edit }>(
  {
    code: 'unknown-actor',
    severity: 'error',
    title: '没有这个演员',
    help: '演员要先入场或先创建，后面才能用。画中画里的演员和外面的互不相干，要在它的分镜里重新入场。',
    example: { wrong: `${MOON}【月量】退场。`, right: `${MOON}【月亮】退场。` },
  },
  (details) => {
    const { name, likeness, laterRow, inInset, entrance } = details;
    const advice = inInset
      ? '画中画有自己的演员，请在这个分镜里先让它入场。'
      : laterRow === undefined
        ? '请先让它入场，或者先创建它。'
        : `它写在第 ${laterRow + 1} 行，但演到这一句时还没有入场或创建。`;
    return {
      message: `没有叫${named(name)}的演员。${didYouMean(likeness) || advice}`,
      fixes: [
        ...guessed(details),
        ...(laterRow === undefined || inInset ? [possibleFix(`先让${named(name)}入场`, entrance)] : []),
      ],
    };
  },
);

export const standIn = diagnostic<string>(
  {
    code: 'stand-in',
    severity: 'info',
    title: '先用替身',
    help: '还没有素材的演员会画成带名字的示意图，剧本照样能看。',
    example: { wrong: '【橘猫】入场。', right: '使用【形状】的模板创建【橘猫】，入场。' },
  },
  (name) => `${named(name)}还没有素材，先用替身显示。`,
);

export const soundsLikeActor = diagnostic<Misnamed>(
  {
    code: 'sounds-like-actor',
    severity: 'warning',
    title: '和已有的演员同音',
    help: '多半是输入法选错了字，所以按已有的演员来演。真是另一个演员的话，用“使用【……】的模板创建”来造它。',
    example: { wrong: '【橘猫】入场。\n【菊猫】说：“早。”。', right: '【橘猫】入场。\n【橘猫】说：“早。”。' },
  },
  (details) => ({
    message: `${named(details.name)}和已有的演员同音。${didYouMean(details.likeness)}`,
    fixes: guessed(details),
  }),
);

export const misspeltDefinition = diagnostic<{ name: string; meant: string; inner: Span }>(
  {
    code: 'misspelt-definition',
    severity: 'error',
    title: '起名的地方写错了字',
    help: '这个写法只出现了一次，而别处都用另一个很像的写法。',
    example: {
      wrong: '使用【形状】的模板创建【月量】，入场。\n【月亮】变换为【圆形】。\n【月亮】退场。',
      right: `${MOON}【月亮】变换为【圆形】。\n【月亮】退场。`,
    },
  },
  ({ name, meant, inner }) => ({
    message: `这里写的是${named(name)}，后面却是当作${named(meant)}来用的。`,
    fixes: [clearFix(`改成${named(meant)}`, replace(inner, meant))],
  }),
);

export const unknownName = diagnostic<Misnamed & { what: string; owner?: string; known: readonly string[] }>(
  {
    code: 'unknown-name',
    severity: 'error',
    title: '找不到这个名字',
    help: '分镜、动作、代码、循环、标签、补间、模板和形态，都要和起名时写得一字不差。',
    example: { wrong: `${DAWN}播放分镜【清辰】。`, right: `${DAWN}播放分镜【清晨】。` },
  },
  (details) => {
    const { what, owner, name, likeness, known } = details;
    const advice = didYouMean(likeness) || (known.length > 0 ? `现有的${what}是：${listed(known)}。` : '');
    return { message: `${owner ? named(owner) : ''}没有叫${named(name)}的${what}。${advice}`, fixes: guessed(details) };
  },
);

export const similarAction = diagnostic<Misnamed>(
  {
    code: 'similar-action',
    severity: 'info',
    title: '动作名和剧本里的很像',
    help: '替身什么动作都接受，所以写错了名字也不会报错，只是不会做剧本里的那个动作。',
    example: {
      wrong: '动作【发呆】：\n    【1】秒后。\n使用【橘猫】的模板创建【小橘】，入场，执行动作【发待】。',
      right: '动作【发呆】：\n    【1】秒后。\n使用【橘猫】的模板创建【小橘】，入场，执行动作【发呆】。',
    },
  },
  (details) => ({
    message: `剧本里没有动作${named(details.name)}，先按 1 秒估计。${didYouMean(details.likeness)}`,
    fixes: renamings(details.places, { guesses: details.likeness.guesses }),
  }),
);

export const nameInUse = diagnostic<{ name: string; by: string; row?: number }>(
  {
    code: 'name-in-use',
    severity: 'error',
    title: '名字重复了',
    help: '两个分镜、两个动作或两个还在台上的演员不能同名。演员退场以后，它的名字可以再用。',
    example: { wrong: `${MOON}${MOON}`, right: `${MOON}使用【形状】的模板创建【太阳】，入场。` },
  },
  ({ name, by, row }) =>
    `${named(name)}已经是${row === undefined ? '' : `第 ${row + 1} 行那个`}${by}的名字，请换一个。`,
);

export const needsName = diagnostic<string>(
  {
    code: 'needs-name',
    severity: 'error',
    title: '这里只写一个名字',
    help: '这个位置不能用“的”，演员和标签的名字也不能只是数字。',
    example: { wrong: '使用【形状】的模板创建【7】。', right: '使用【形状】的模板创建【七号】。' },
  },
  (label) => `这里要写一个名字作为“${label}”，不能是数字，也不能用“的”。`,
);

export const templateAsActor = diagnostic<string>(
  {
    code: 'template-as-actor',
    severity: 'error',
    title: '模板不是演员',
    help: '形状、字幕、摄像机这些是模板，要先照着它创建一个演员。',
    example: { wrong: '【形状】入场。', right: MOON },
  },
  (name) => `${named(name)}是模板，不是演员。请先写：使用${named(name)}的模板创建【名字】，入场。`,
);

export const targetOutsideAction = diagnostic(
  {
    code: 'target-outside-action',
    severity: 'error',
    title: '目标演员只能用在动作里',
    help: '【目标演员】指正在做动作的那一位，动作外面没有这个说法。',
    example: { wrong: `${MOON}【目标演员】退场。`, right: `${MOON}【月亮】退场。` },
  },
  () => '【目标演员】只能写在“动作”里面，这里请写演员的名字。',
);

export const missingSubject = diagnostic<string>(
  {
    code: 'missing-subject',
    severity: 'error',
    title: '没说是谁',
    help: '只有用逗号连在上一个命令后面时，才可以省掉演员。',
    example: { wrong: '使用【形状】的模板创建【月亮】。入场。', right: MOON },
  },
  (syntax) => `这里没写是哪个演员。请写成 ${syntax}，或者用逗号“，”把它连在上一句后面。`,
);

export const missingOf = diagnostic<string>(
  {
    code: 'missing-of',
    severity: 'error',
    title: '少了“的”',
    help: '演员和它的属性或子演员之间要写“的”。',
    example: { wrong: `${MOON}【月亮】【半径】变更为【80】。`, right: `${MOON}【月亮】的【半径】变更为【80】。` },
  },
  (name, { start }) => ({
    message: `${named(name)}前面少了“的”。`,
    fixes: [clearFix('补上“的”', insert(start, '的'))],
  }),
);

export const joinedPath = diagnostic<string>(
  {
    code: 'joined-path',
    severity: 'error',
    title: '演员和属性写进了一个括号',
    help: '演员和属性各用一对括号，“的”写在括号外面。',
    example: { wrong: `${MOON}【月亮的半径】变更为【80】。`, right: `${MOON}【月亮】的【半径】变更为【80】。` },
  },
  (meant, span) => ({
    message: `演员和属性要分开写：${meant}。`,
    fixes: [clearFix(`改成${meant}`, replace(span, meant))],
  }),
);

export const unplayedShot = diagnostic<{ name: string; call: Edit }>(
  {
    code: 'unplayed-shot',
    severity: 'warning',
    title: '分镜没有上演',
    help: '分镜写好以后，要用“播放分镜”或放进画中画，才会出现在影片里。',
    example: { wrong: DAWN, right: `${DAWN}播放分镜【清晨】。` },
  },
  ({ name, call }) => ({
    message: `这个分镜不会出现在影片里。要让它上演，请写：播放分镜${named(name)}。`,
    fixes: [possibleFix('在剧本末尾播放它', call)],
  }),
);
