// The diagnostics of JSON files: their syntax, juben.json and frame ledgers.
import { durationOfFrames, type Measure, residualLimit } from '../ledger/frames.js';
import { type Edit, replace, type Span } from '../text/span.js';
import { clearFix, diagnostic, type Fix, possibleFix } from './problem.js';

const ledgerWith = (states: string, more = ''): string => `{
  "designFps": 30,${more}
  "requiredStates": ["idle"],
  "characters": [{ "id": "fox", "states": { ${states} } }]
}`;

const twoWalkers = (id: string, walk: string): string => `{
  "designFps": 30,
  "requiredStates": ["walk"],
  "characters": [
    { "id": "fox", "states": { "walk": "20f" } },
    { "id": "${id}", "states": { "walk": "${walk}" } }
  ]
}`;

const SOUND = ledgerWith('"idle": 1000');

const rewrite = (span: Span, text: string): Fix => possibleFix(`改为 ${text}`, replace(span, text));
const surely = (span: Span, text: string): Fix => clearFix(`改为 ${text}`, replace(span, text));

function snap(span: Span, frames: number, fps: number): Fix {
  const ms = durationOfFrames(frames, fps);
  return possibleFix(`对齐到 ${frames} 帧（${ms} 毫秒）`, replace(span, `${ms}`));
}

export const fileFailed = diagnostic<{ reason: string }>(
  {
    code: 'file-failed',
    severity: 'error',
    title: '文件没能检查',
    help: '文件读不出来，或者检查它的时候程序自己出了错。其他文件不受影响。',
  },
  ({ reason }) => `没能检查这个文件：${reason}`,
);

export const jsonSyntax = diagnostic<{ message: string; fix?: Fix }>(
  {
    code: 'json-syntax',
    severity: 'error',
    title: 'JSON 写法有误',
    help: '键和文字要放在英文双引号里，两项之间要有逗号，括号要成对。注释和最后一项后面的逗号都可以写。',
    example: { wrong: ledgerWith('"idle": 1000 "walk": 800'), right: ledgerWith('"idle": 1000, "walk": 800') },
  },
  ({ message, fix }) => ({ message, fixes: fix ? [fix] : [] }),
);

export const jsonPunctuation = diagnostic<{ typed: string; plain: string; edits: readonly Edit[] }>(
  {
    code: 'json-punctuation',
    severity: 'error',
    title: 'JSON 里有中文标点',
    help: '别的程序也要读这些 JSON 文件，所以引号外面的标点、数字和空格都得是英文半角的。',
    example: { wrong: ledgerWith('"idle"：1000'), right: SOUND },
  },
  ({ typed, plain, edits }) => ({
    message:
      `JSON 里不能用${typed.trim() ? `「${typed}」` : '全角或特殊的空格'}，要写成英文半角的${plain.trim() ? `「${plain}」` : '空格'}。` +
      (edits.length > 1 ? `这一行共有 ${edits.length} 处。` : ''),
    fixes: [clearFix('换成英文半角', ...edits)],
  }),
);

export const repeatedKey = diagnostic<{ key: string }>(
  {
    code: 'repeated-key',
    severity: 'error',
    title: '键写了两次',
    help: '同一对花括号里，一个键只能写一次。写了两次时，前面的那个不起作用。',
    example: { wrong: ledgerWith('"idle": 900, "idle": 1000'), right: SOUND },
  },
  ({ key }) => `「${key}」在前面已经写过了，只能留一个。`,
);

export const missingKey = diagnostic<{ key: string; title: string; edit?: Edit }>(
  {
    code: 'missing-key',
    severity: 'error',
    title: '缺少必须写的键',
    help: '动画配置必须有 designFps、requiredStates 和 characters，每个角色必须有 id 和 states。',
    example: { wrong: SOUND.replace('\n  "designFps": 30,', ''), right: SOUND },
  },
  ({ key, title, edit }) => ({
    message: `缺少「${key}」（${title}）。`,
    fixes: edit ? [possibleFix(`补上 ${key}`, edit)] : [],
  }),
);

export const unknownKey = diagnostic<{ key: string; guess?: string; known: readonly string[] }>(
  {
    code: 'unknown-key',
    severity: 'warning',
    title: '不认识的键',
    help: '这个键不起作用，多半是拼错了。动画配置里可以放别的工具要用的键，所以只有像是拼错的才会提醒。',
    example: {
      wrong: ledgerWith('"idle": 1000', '\n  "blendMS": 100,'),
      right: ledgerWith('"idle": 1000', '\n  "blendMs": 100,'),
    },
  },
  ({ key, guess, known }, span) =>
    guess === undefined
      ? `不认识「${key}」，它不起作用。这里可以写：${known.join('、')}。`
      : { message: `不认识「${key}」，它不起作用。是不是「${guess}」？`, fixes: [surely(span, JSON.stringify(guess))] },
);

export const wrongValue = diagnostic<{ subject: string; wanted: string; typed: string; mended?: string }>(
  {
    code: 'wrong-value',
    severity: 'error',
    title: '值不合要求',
    help: '每个键要什么样的值，把鼠标停在键上就能看到。数字和 true、false 不加引号。',
    example: { wrong: SOUND.replace('30', '"30"'), right: SOUND },
  },
  ({ subject, wanted, typed, mended }, span) => ({
    message: `${subject}应该是${wanted}，这里写的是 ${typed}。`,
    fixes: mended === undefined ? [] : [surely(span, mended)],
  }),
);

export const newerFormat = diagnostic<{ version: number; known: number }>(
  {
    code: 'newer-format',
    severity: 'error',
    title: '项目来自更新的版本',
    help: 'juben.json 或 actor.json 的 schemaVersion 比这一版剧本认识的更大。升级之后才能保证读对这个项目。',
  },
  ({ version, known }) => `这个项目的格式是第 ${version} 版，这里只认识到第 ${known} 版。请升级剧本。`,
);

export const badReference = diagnostic<{ path: string; fault: string }>(
  {
    code: 'bad-reference',
    severity: 'error',
    title: '引用的文件用不了',
    help: 'juben.json 的 animation 从项目文件夹算起。specRef 先从配置所在的文件夹找，再一层层往上，直到项目文件夹。',
    example: { wrong: ledgerWith('"idle": 1000', '\n  "specRef": "不存在.json",'), right: SOUND },
  },
  ({ path, fault }) => `「${path}」${fault}。`,
);

export const missingState = diagnostic<{ character: string; state: string; add: Edit; misspelt?: Span }>(
  {
    code: 'missing-state',
    severity: 'error',
    title: '角色缺少必需的状态',
    help: 'requiredStates 里列出的状态，每个角色都要有。',
    example: { wrong: ledgerWith('"walk": 800'), right: ledgerWith('"walk": 800, "idle": 1000') },
  },
  ({ character, state, add, misspelt }) => ({
    message: `角色「${character}」缺少必需的状态「${state}」。`,
    fixes: [...(misspelt ? [rewrite(misspelt, JSON.stringify(state))] : []), possibleFix(`补上状态 ${state}`, add)],
  }),
);

export const repeatedId = diagnostic<{ id: string }>(
  {
    code: 'repeated-id',
    severity: 'error',
    title: '两个角色的 id 相同',
    help: '剧本和帧账都靠 id 区分角色，所以它不能重复。',
    example: { wrong: twoWalkers('fox', '24f'), right: twoWalkers('owl', '24f') },
  },
  ({ id }) => `前面已经有一个角色的 id 是「${id}」了。`,
);

export const sharedName = diagnostic<{ name: string; owner: string; id: string }>(
  {
    code: 'shared-name',
    severity: 'info',
    title: '角色的中文名被占用',
    help: '剧本里的一个名字只指一个角色。中文名被别的角色占用时，这个角色只能用 id 来称呼。',
  },
  ({ name, owner, id }) => `剧本里的【${name}】指的是角色「${owner}」。这个角色要写成【${id}】。`,
);

export const badDuration = diagnostic<{ name: string; typed: string; meant?: string }>(
  {
    code: 'bad-duration',
    severity: 'error',
    title: '时长不是正整数',
    help: '时长写成整数毫秒（400），或者带引号的帧数（"12f"）。状态的时长要大于 0，blendMs 可以是 0。',
    example: { wrong: ledgerWith('"idle": 1.5'), right: ledgerWith('"idle": 1500') },
  },
  ({ name, typed, meant }, span) => ({
    message: `「${name}」的时长不能是 ${typed}：要写${name === 'blendMs' ? '不小于' : '大于'} 0 的整数毫秒，或者 "12f" 这样的帧数。`,
    fixes: meant === undefined ? [] : [rewrite(span, meant)],
  }),
);

export const underOneFrame = diagnostic<{ name: string; durationMs: number; fps: number }>(
  {
    code: 'under-one-frame',
    severity: 'error',
    title: '状态不足一帧',
    help: '时长的单位是毫秒。不足一帧的状态一帧也播不出来。',
    example: { wrong: ledgerWith('"idle": 20'), right: ledgerWith('"idle": "20f"') },
  },
  ({ name, durationMs, fps }, span) => ({
    message: `「${name}」只有 ${durationMs} 毫秒，不足一帧：${fps} fps 下至少要 ${durationOfFrames(1, fps)} 毫秒。`,
    fixes: [snap(span, 1, fps), rewrite(span, `"${durationMs}f"`)],
  }),
);

export const offGrid = diagnostic<{ name: string; measure: Measure; fps: number }>(
  {
    code: 'off-grid',
    severity: 'warning',
    title: '残差超过半帧',
    help: '帧数向下取整，多出来的毫秒不会播放。30 fps 下 333 毫秒只有 9 帧；要 10 帧，就写 334 或者 "10f"。',
    example: { wrong: ledgerWith('"idle": 333'), right: ledgerWith('"idle": 334') },
  },
  ({ name, measure: { durationMs, frames, alignedMs, residualMs }, fps }, span) => ({
    message: `「${name}」的 ${durationMs} 毫秒在 ${fps} fps 下只播 ${frames} 帧（${alignedMs} 毫秒），残差 ${residualMs} 毫秒，超过了半帧（${residualLimit(fps)} 毫秒）。`,
    fixes: [snap(span, frames + 1, fps), snap(span, frames, fps)],
  }),
);

export const walksNeverMeet = diagnostic<{
  a: string;
  b: string;
  framesA: number;
  framesB: number;
  fps: number;
  /** Near lengths for the second that share a factor with the first, and where its length is written. */
  better: readonly number[];
  value: Span;
}>(
  {
    code: 'walks-never-meet',
    severity: 'warning',
    title: '两个角色的 walk 对不齐',
    help: '两段 walk 的帧数的最大公约数是 1 时，它们没有公共的节拍，很难同时切换动作。把其中一段改一两帧就好。',
    example: { wrong: twoWalkers('owl', '21f'), right: twoWalkers('owl', '22f') },
  },
  ({ a, b, framesA, framesB, fps, better, value }) => ({
    message: `「${b}」的 walk 是 ${framesB} 帧，「${a}」的是 ${framesA} 帧，最大公约数是 1，两人很难同步切换。`,
    fixes: better.map((frames) => snap(value, frames, fps)),
  }),
);

export const fpsConflict = diagnostic<{ fps: number; other: number; where: string }>(
  {
    code: 'fps-conflict',
    severity: 'error',
    title: '项目里有两种帧率',
    help: '一个项目只用一种帧率。juben.json 写了 fps 时以它为准，否则各个动画配置的 designFps 要彼此相同。',
  },
  ({ fps, other, where }, span) => ({
    message: `这里的帧率是 ${fps}，${where} 里的却是 ${other}。一个项目只能有一种帧率。`,
    fixes: [rewrite(span, `${other}`)],
  }),
);

export const unknownToken = diagnostic<{ token: string; spec: string; guesses: readonly string[]; clear?: string }>(
  {
    code: 'unknown-token',
    severity: 'error',
    title: '视觉规范里没有这个 token',
    help: 'hitFlashToken 必须是 specRef 所指文件的 tokens 里的一个名字。',
  },
  ({ token, spec, guesses, clear }, span) => ({
    message: `${spec} 的 tokens 里没有「${token}」。${guesses.length ? `是不是「${guesses.join('」或「')}」？` : ''}`,
    fixes: guesses.map((guess) => (guess === clear ? surely : rewrite)(span, JSON.stringify(guess))),
  }),
);

export const uncheckedToken = diagnostic<{ token: string }>(
  {
    code: 'unchecked-token',
    severity: 'info',
    title: 'token 没有核对',
    help: '用 specRef 指出视觉规范之后，才能核对 hitFlashToken。',
    example: { wrong: ledgerWith('"idle": 1000', '\n  "hitFlashToken": "flash",'), right: SOUND },
  },
  ({ token }) => `没有写 specRef，无法核对视觉规范里有没有「${token}」。`,
);

export const unchosenLedger = diagnostic<{ count: number; path: string }>(
  {
    code: 'unchosen-ledger',
    severity: 'info',
    title: '没有指明用哪个动画配置',
    help: '项目里有不止一个动画配置时，剧本只用 juben.json 的 animation 指明的那个。',
  },
  ({ count, path }) =>
    `项目里有 ${count} 个动画配置，剧本不知道该用哪个。要用这一个，请在 juben.json 里写 "animation": ${JSON.stringify(path)}。`,
);
