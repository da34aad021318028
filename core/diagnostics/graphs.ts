// The diagnostics of animation graphs and montages.
import { type Edit, insert, replace, type Span } from '../text/span.js';
import { rewrite, type Unknown, withGuesses } from './guesses.js';
import { clearFix, diagnostic, type Fix, possibleFix } from './problem.js';

const quoted = (names: readonly string[], between: string): string => names.map((name) => `「${name}」`).join(between);
const removal = (span: Span, title: string): Fix => possibleFix(title, replace(span, ''));

export const faultyAnimationFile = diagnostic<{ path: string; line: number; message: string }>(
  {
    code: 'faulty-animation-file',
    severity: 'warning',
    changesExport: true,
    title: '角色的动画图或蒙太奇有错',
    help: '写错的地方先不算数，其余的照常播放；用不了的节点由待机的动画顶上。打开那个文件能看到每一处问题。',
  },
  ({ path, line, message }) => `「${path}」第 ${line} 行有错：${message}`,
);

const LACKS = {
  clip: (name: string): string => `这个角色没有叫「${name}」的动画。`,
  bone: (name: string): string => `这个角色没有叫「${name}」的骨骼。`,
  input: (name: string): string => `没有叫「${name}」的节点或动画。`,
  parameter: (name: string): string => `没有叫「${name}」的参数。参数要先写在 parameters 里。`,
  curve: (name: string): string => `没有叫「${name}」的曲线。曲线写在 clips 里。`,
  state: (name: string): string => `这个状态机里没有叫「${name}」的状态。`,
  slot: (name: string): string => `角色的动画图里没有叫「${name}」的插槽，这个蒙太奇会先盖在全身上。`,
  section: (name: string): string => `这个蒙太奇没有叫「${name}」的片段。`,
  graph: (name: string): string => `角色的文件夹里没有动画图「${name}」。动画图的文件名以 .graph.json 结尾。`,
  sound: (name: string): string => `素材/音频/ 里没有「${name}」。`,
  effect: (name: string): string => `素材里没有叫「${name}」的图。`,
  lender: (name: string): string => `素材里没有叫「${name}」的、带骨骼的演员。`,
  type: (name: string): string => `没有「${name}」这种节点。`,
};
export type Lack = keyof typeof LACKS;

export const unknownInGraph = diagnostic<Unknown & { thing: Lack; owner?: string; more?: readonly Fix[] }>(
  {
    code: 'unknown-in-graph',
    severity: 'error',
    title: '动画图或蒙太奇用了没有的名字',
    help: '动画和骨骼写原来的名字或中文名都行。节点、状态、参数、曲线、插槽和片段要先写出来才能用，声音和特效要在 素材/ 里。',
  },
  ({ thing, owner, more = [], ...details }, span) => {
    const lack = LACKS[thing](details.name);
    const { message, fixes = [] } = withGuesses(
      owner ? lack.replace('这个角色', () => `「${owner}」`) : lack,
      details,
      span,
    );
    return { message, fixes: [...fixes, ...more] };
  },
);

export const graphCycle = diagnostic<{ ring: readonly string[]; fixes: readonly Fix[] }>(
  {
    code: 'graph-cycle',
    severity: 'error',
    title: '节点绕成了一个圈',
    help: '节点的姿势来自它的输入，所以不能绕回自己，经过别的动画图绕回来也不行。节点和动画同名时，别的节点写这个名字，指的是节点。',
  },
  ({ ring, fixes }) => ({ message: `绕成了一个圈，永远算不出姿势：${quoted(ring, ' → ')}。`, fixes }),
);

export const unreachableState = diagnostic<{ name: string; from: string; add?: Edit }>(
  {
    code: 'unreachable-state',
    severity: 'warning',
    title: '这个状态永远到不了',
    help: '从开始的状态出发，顺着过渡走不到它。给它加一条过渡，或者删掉它。',
  },
  ({ name, from, add }) => ({
    message: `状态「${name}」永远到不了：从「${from}」出发，没有过渡通向它。`,
    fixes: add ? [possibleFix(`加一条从「${from}」到「${name}」的过渡`, add)] : [],
  }),
);

export const inescapableState = diagnostic<{ name: string; fixes: readonly Fix[] }>(
  {
    code: 'inescapable-state',
    severity: 'warning',
    title: '进了这个状态就出不来',
    help: '没有过渡从它出发，角色会一直留在里面。本来就该如此的状态，如倒下，把名字写进状态机的 final 里。',
  },
  ({ name, fixes }) => ({ message: `进了状态「${name}」就再也出不来：没有过渡从它出发。`, fixes }),
);

export const transitionTooLong = diagnostic<{ subject: string; frames: number; clip: string; most: number }>(
  {
    code: 'transition-too-long',
    severity: 'warning',
    title: '过渡比动画还长',
    help: '动画播完了，过渡还没有完，它就没有机会完整地显示出来。把过渡改短，或者换一段长一些的动画。',
  },
  ({ subject, frames, clip, most }, span) => ({
    message: `${subject}要 ${frames} 帧，「${clip}」却只有 ${most} 帧。`,
    fixes: [...new Set([Math.floor(most / 2), most])].map((shorter) => rewrite(span, `${shorter}f`)),
  }),
);

export const badCondition = diagnostic<{ message: string }>(
  {
    code: 'bad-condition',
    severity: 'error',
    title: '读不懂这个条件',
    help: '条件是参数和数的比较，用 且、或、非 连起来，如 "移动速度 > 10 且 非 蹲着"。读不懂的条件永远不成立。',
  },
  ({ message }) => message,
);

export const takenInGraph = diagnostic<{ thing: string; name: string; reason: string; free: string; edits: Edit[] }>(
  {
    code: 'taken-in-graph',
    severity: 'error',
    title: '参数或片段不能叫这个名字',
    help: '参数在剧本里是角色的属性，所以不能和属性、骨骼或别的部件同名。参数和片段的名字都要写得进【】里，也不能只是一个数。',
  },
  ({ thing, name, reason, free, edits }) => ({
    message: `${thing}不能叫「${name}」：${reason}。`,
    fixes: [possibleFix(`改名为「${free}」`, ...edits)],
  }),
);

export const outOfBounds = diagnostic<{ message: string; meant?: string | number }>(
  {
    code: 'out-of-bounds',
    severity: 'warning',
    title: '这个数超出了范围',
    help: '通知、曲线和片段的时刻要在动画的长度以内，参数的 default 要在 min 和 max 之间。超出的按最近的边界算。',
  },
  ({ message, meant }, span) => ({ message, fixes: meant === undefined ? [] : [rewrite(span, meant)] }),
);

export const emptyStretch = diagnostic<{ message: string; member: Span }>(
  {
    code: 'empty-stretch',
    severity: 'warning',
    title: '这一截没有长度',
    help: '开始和结束在同一时刻的一段动画或片段没有东西可播，会被跳过。',
  },
  ({ message, member }) => ({ message, fixes: [removal(member, '删掉它')] }),
);

export const saidTwice = diagnostic<{ subject: string; path: string; member: Span }>(
  {
    code: 'said-twice',
    severity: 'warning',
    title: '同一样东西写了两种设置',
    help: '一个角色的参数、曲线、根运动和通知放出的东西，在它所有的动画图和蒙太奇里是共用的。写得不一样时，先读到的算数。',
  },
  ({ subject, path, member }) => ({
    message: `${subject}在「${path}」里已经写过，而且不一样。这里的不算数。`,
    fixes: [removal(member, '删掉这里的')],
  }),
);

export const stillRoot = diagnostic<{ clip: string; bone?: string; member: Span }>(
  {
    code: 'still-root',
    severity: 'warning',
    title: '这段动画没有位移',
    help: '根运动把一根骨骼的位移交给角色。原地做的动画没有位移，要在剧本里移动角色。',
  },
  ({ clip, bone, member }) => ({
    message: `${bone === undefined ? `「${clip}」是原地做的` : `「${bone}」在「${clip}」里没有位移`}，根运动带不动角色。`,
    fixes: [removal(member, '删掉 rootMotion')],
  }),
);

export const silentNotify = diagnostic<Unknown>(
  {
    code: 'silent-notify',
    severity: 'warning',
    title: '没有动画会发出这个通知',
    help: '通知来自动画自带的事件、clips 里的 notifies，或者蒙太奇的 marks。名字对不上，声音和特效就不会出现。',
  },
  (details, span) => withGuesses(`没有哪段动画会发出通知「${details.name}」。`, details, span),
);

export const unusedNode = diagnostic<{ name: string; member: Span }>(
  {
    code: 'unused-node',
    severity: 'info',
    title: '这个节点没有用上',
    help: '只有 output 和它一层层的输入才会播放。',
  },
  ({ name, member }) => ({
    message: `节点「${name}」没有连到 output，不会播放。`,
    fixes: [removal(member, '删掉这个节点')],
  }),
);

export const unusedGraph = diagnostic<{ name: string; hasGraph: boolean }>(
  {
    code: 'unused-graph',
    severity: 'warning',
    title: '这张动画图没有用上',
    help: '角色只用 actor.json 的 graph 指定的那张动画图，和它链接到的动画图。',
  },
  ({ name, hasGraph }) =>
    hasGraph
      ? '这张动画图没有用上：actor.json 指定的是另一张，也没有节点链接到它。'
      : `这张动画图没有用上。请在同一个角色的 actor.json 里写上 "graph": "${name}"。`,
);

export const graphNotNamed = diagnostic<{ choices: readonly { name: string; add: Edit }[] }>(
  {
    code: 'graph-not-named',
    severity: 'info',
    title: 'actor.json 还没有指定动画图',
    help: '角色的文件夹里有动画图，写进 graph 才会用上。',
  },
  ({ choices }) => ({
    message: `文件夹里有动画图${quoted(
      choices.map(({ name }) => name),
      '、',
    )}，写进 graph 才会用上。`,
    fixes: choices.map(({ name, add }) => (choices.length > 1 ? possibleFix : clearFix)(`用「${name}」`, add)),
  }),
);

export const needsRig = diagnostic<{ subject: string }>(
  {
    code: 'needs-rig',
    severity: 'error',
    title: '这个演员没有骨骼',
    help: '动画图、蒙太奇、借来的动画和布娃娃都靠骨骼来动。给演员放一副 Spine 骨架，或者在 actor.json 的 bones 里写上骨骼。',
  },
  ({ subject }) => `这个演员没有骨骼，用不了${subject}。请给它一副 Spine 骨架，或者在 actor.json 里写上 bones。`,
);

export const badLoan = diagnostic<{ message: string; fixes?: readonly Fix[] }>(
  {
    code: 'bad-loan',
    severity: 'error',
    title: '这段动画借不过来',
    help: '借动画时，bones 的左边是对方的骨骼，右边是自己的，一根只能对一根。借来的动画不能和自己已有的同名。',
  },
  ({ message, fixes }) => ({ message, fixes }),
);

export const emptyAnimationFile = diagnostic<{ is: 'graph' | 'montage'; end: number }>(
  {
    code: 'empty-animation-file',
    severity: 'error',
    title: '动画图或蒙太奇还是空的',
    help: '动画图至少要写 output，蒙太奇至少要写 segments。',
  },
  ({ is, end }) => {
    const [key, value] = is === 'graph' ? ['output', '""'] : ['segments', '[""]'];
    const text = `{\n  "schemaVersion": 1,\n  "${key}": ${value}\n}\n`;
    return { message: `这个文件还是空的，至少要写上 ${key}。`, fixes: [possibleFix('写上开头', insert(end, text))] };
  },
);

export const graphTooLarge = diagnostic<{ most: number; deepest: number }>(
  {
    code: 'graph-too-large',
    severity: 'error',
    title: '动画图太大了',
    help: '一个节点每被用到一次就多算一份。几处都要用的节点，请包在一个 cache 节点里。',
  },
  ({ most, deepest }) =>
    `展开以后超过了 ${most} 个节点或 ${deepest} 层，多出来的由待机的动画顶上。几处都要用的节点请包在 cache 里。`,
);
