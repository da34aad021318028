// The diagnostics of rigged actors: their files, and what actor.json and the ledger say of them.
import { durationOfFrames } from '../ledger/frames.js';
import { replace, type Span } from '../text/span.js';
import { rewrite, type Unknown, withGuesses } from './guesses.js';
import { clearFix, diagnostic, possibleFix } from './problem.js';

export const faultySkeleton = diagnostic<{ path: string; line?: number; message: string; isFatal: boolean }>(
  {
    code: 'faulty-skeleton',
    severity: 'warning',
    changesExport: true,
    title: '演员的骨架或图集有问题',
    help: 'Spine 导出的 JSON 或图集读不了时，先由替身顶上；只是缺图时，其余的照常显示。打开那个文件能看到每一处问题。',
  },
  ({ path, line, message, isFatal }) =>
    `「${path}」${line === undefined ? '' : `第 ${line} 行`}${isFatal ? '有错，先用替身' : '有问题'}：${message}`,
);

export const unknownInRig = diagnostic<Unknown & { thing: string; swapped?: { span: Span; name: string } }>(
  {
    code: 'unknown-in-rig',
    severity: 'error',
    title: '没有这个骨骼、动画或皮肤',
    help: 'names 的左边要写骨架里原来的名字，大小写也要一样。idle 和 holds 里写动画原来的名字或中文名都行。',
  },
  ({ thing, swapped, ...details }, span) => {
    if (!swapped) return withGuesses(`这个演员没有叫「${details.name}」的${thing}。`, details, span);
    const edits = [replace(span, JSON.stringify(swapped.name)), replace(swapped.span, JSON.stringify(details.name))];
    return {
      message: `写反了：左边是${thing}原来的名字「${swapped.name}」，右边才是剧本里的名字。`,
      fixes: [possibleFix('左右对调', ...edits)],
    };
  },
);

export const unknownPose = diagnostic<Unknown>(
  {
    code: 'unknown-pose',
    severity: 'error',
    title: '没有这个姿势',
    help: '关键帧的 pose 必须是同一个 actor.json 的 poses 里的名字。',
  },
  (details, span) => withGuesses(`poses 里没有叫「${details.name}」的姿势。`, details, span),
);

export const takenName = diagnostic<{ thing: string; name: string; reason: string; free: string }>(
  {
    code: 'taken-name',
    severity: 'error',
    title: '这个名字不能用',
    help: '骨骼、动画和皮肤的名字不能和同类的重复，不能只是一个数，也不能是空的或者带【】。骨骼还不能和属性同名。',
  },
  ({ thing, name, reason, free }, span) => ({
    message: `${thing}不能叫「${name}」：${reason}。`,
    fixes: [rewrite(span, free)],
  }),
);

export const notABone = diagnostic<{ name: string; kind: string; parent?: string }>(
  {
    code: 'not-a-bone',
    severity: 'error',
    title: '这个部件不是骨架的一节',
    help: 'ik、ragdoll、feet 和 hips 里只能写骨骼。挂在 Spine 骨架上的图层、文本和定位点只跟着骨骼动，不能有自己的关键帧。',
  },
  ({ name, kind, parent }, span) => ({
    message: `「${name}」是挂在演员身上的${kind}，不是骨架的一节。`,
    fixes: parent === undefined ? [] : [rewrite(span, parent)],
  }),
);

export const longChain = diagnostic<{ tip: string; most: number }>(
  {
    code: 'long-chain',
    severity: 'error',
    title: 'IK 链比骨架还长',
    help: '骨骼靠转动它上面的几节去够目标，所以 length 不能超过它上面的骨骼数。',
  },
  ({ tip, most }, span) =>
    most === 0
      ? `「${tip}」上面没有可以转动的骨骼。请写链条末端的那一节，如手或脚。`
      : { message: `「${tip}」上面只有 ${most} 节骨骼。`, fixes: [clearFix(`改为 ${most}`, replace(span, `${most}`))] },
);

export const outsideChain = diagnostic<{ name: string; tip: string; turning: readonly string[] }>(
  {
    code: 'outside-chain',
    severity: 'error',
    title: '这节骨骼不在 IK 链上',
    help: 'limits 只能限制跟着转的骨骼，也就是末端上面的那几节，不包括末端自己。',
  },
  ({ name, tip, turning }, span) => ({
    message: `「${tip}」去够目标时不会转动「${name}」。${turning.length > 0 ? `能转的是：${turning.join('、')}。` : ''}`,
    fixes: turning.slice(0, 3).map((bone) => rewrite(span, bone)),
  }),
);

export const reversedLimit = diagnostic<{ from: number; to: number }>(
  {
    code: 'reversed-limit',
    severity: 'warning',
    title: '关节的限度写反了',
    help: '先写小的度数，再写大的。顺时针为正，所以只能逆时针弯 140 度是 [-140, 0]。',
  },
  ({ from, to }, span) => ({
    message: `${from} 比 ${to} 大，小的度数要写在前面。`,
    fixes: [clearFix(`改为 [${to}, ${from}]`, replace(span, `[${to}, ${from}]`))],
  }),
);

export const keyAfterEnd = diagnostic<{ name: string; last: number | string }>(
  {
    code: 'key-after-end',
    severity: 'warning',
    title: '动作在最后一个关键帧之前就结束了',
    help: 'length 之后的关键帧不会播到。不写 length，动作就正好到最后一个关键帧为止。',
  },
  ({ name, last }, span) => ({
    message: `「${name}」的最后一个关键帧在 ${typeof last === 'number' ? `${last} 毫秒` : last}，动作却在这之前就结束了。`,
    fixes: [rewrite(span, last)],
  }),
);

export const timeInSeconds = diagnostic<{ written: number }>(
  {
    code: 'time-in-seconds',
    severity: 'warning',
    title: '时间像是按秒写的',
    help: '剧本里的时间是秒，actor.json 里的是毫秒或 "10f" 这样的帧数。不到 10 毫秒的时间看不出来，多半是写成了秒。',
  },
  ({ written }, span) => ({
    message: `这里的单位是毫秒，${written} 毫秒短得看不见。要 ${written} 秒，请写 ${Math.round(written * 1000)}。`,
    fixes: [
      rewrite(span, Math.round(written * 1000)),
      ...(Number.isInteger(written) ? [rewrite(span, `${written}f`)] : []),
    ],
  }),
);

export const repeatedKeyframe = diagnostic<{ part: string }>(
  {
    code: 'repeated-keyframe',
    severity: 'warning',
    title: '同一时刻有两个关键帧',
    help: '一个部件在一个时刻只能有一种样子，后写的算数。要一下子变过去，请用 "tween": "跳变"。',
  },
  ({ part }) => `这个时刻已经有一个关键帧在摆「${part}」了，现在用的是这一个。`,
);

export const clipLength = diagnostic<{
  state: string;
  frames: number;
  clip: { name: string; frames: number; wholeFrames: number; durationMs: number };
  fps: number;
  inFrames: boolean;
}>(
  {
    code: 'clip-length',
    severity: 'warning',
    title: '状态的时长和动画的实际长度不符',
    help: '角色有同名的动画时，剧本按动画的实际长度播放。帧账里写的和它差一帧以上，算出的节拍就不可信了。',
  },
  ({ state, frames, clip, fps, inFrames }, span) => {
    const whole = clip.wholeFrames;
    const which = clip.name === state ? '动画' : `动画「${clip.name}」`;
    return {
      message: `「${state}」写的是 ${frames} 帧，${which}实际长 ${clip.frames} 帧（${clip.durationMs} 毫秒）。剧本按实际长度播放。`,
      fixes: [
        clearFix(`改为实际的 ${whole} 帧`, replace(span, inFrames ? `"${whole}f"` : `${durationOfFrames(whole, fps)}`)),
      ],
    };
  },
);

export const missingClip = diagnostic<Unknown & { actor: string; member?: Span; isRequired: boolean }>(
  {
    code: 'missing-clip',
    severity: 'warning',
    title: '角色没有这个状态的动画',
    help: '这个状态在剧本里只占时间，角色不会动。动画只是名字不同的话，在 actor.json 的 names 里把它叫作状态的名字。',
  },
  ({ actor, member, isRequired, ...details }, span) => {
    const { message, fixes = [] } = withGuesses(`【${actor}】没有叫「${details.name}」的动画。`, details, span);
    if (isRequired) return `${message}已有的动画可以在 actor.json 的 names 里叫作「${details.name}」。`;
    return { message, fixes: [...fixes, ...(member ? [possibleFix('去掉这个状态', replace(member, ''))] : [])] };
  },
);
