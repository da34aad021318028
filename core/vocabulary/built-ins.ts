import { Lexicon } from '../text/spelling.js';
import type { KindName } from './kinds.js';

export type BuiltInName = '初始舞台' | '当前舞台' | '舞台摄像机' | '当前摄像机' | '舞台字幕' | '目标演员';

export interface BuiltInActor {
  readonly name: BuiltInName;
  readonly alias?: string;
  /** Left out for 目标演员, whose kind is that of whoever performs the action. */
  readonly kind?: KindName;
  readonly help: string;
}

export const BUILT_IN_ACTORS: readonly BuiltInActor[] = [
  { name: '初始舞台', alias: 'InitialStage', kind: '舞台', help: '剧本一开始就有的那个舞台。' },
  { name: '当前舞台', kind: '舞台', help: '读到这一句时，最近一次切换到的舞台。' },
  { name: '舞台摄像机', kind: '摄像机', help: '当前舞台自带的摄像机。' },
  { name: '当前摄像机', kind: '摄像机', help: '读到这一句时，当前舞台正在用的摄像机。' },
  { name: '舞台字幕', kind: '字幕', help: '当前舞台自带的字幕，固定在画面底部，台词也显示在这里。' },
  { name: '目标演员', help: '只用在动作里，指正在做这个动作的演员。' },
];

export const BUILT_INS = new Lexicon(
  BUILT_IN_ACTORS.flatMap((actor) =>
    [actor.name, ...(actor.alias ? [actor.alias] : [])].map((name) => [name, actor] as const),
  ),
);

export const BOOLEANS = new Lexicon([
  ['是', true],
  ['否', false],
]);

/** The parts of a vector or a cut, by their place in it. */
export const COMPONENTS = new Lexicon([
  ['横向值', 0],
  ['纵向值', 1],
  ['角度', 2],
]);
