import { lexiconOf } from '../text/spelling.js';

export type TweenName = '线性' | '缓入' | '缓出' | '缓入缓出';

export interface Tween {
  readonly help: string;
  /** How much of the change is made when the share p of the time has passed. */
  ease(p: number): number;
}

export const TWEENS: Readonly<Record<TweenName, Tween>> = {
  线性: { help: '从头到尾一样快。', ease: (p) => p },
  缓入: { help: '慢慢起步，越来越快。', ease: (p) => p * p },
  缓出: { help: '一下冲出去，慢慢停住。', ease: (p) => 1 - (1 - p) * (1 - p) },
  缓入缓出: { help: '两头慢，中间快。', ease: (p) => (p < 0.5 ? 2 * p * p : 1 - 2 * (1 - p) * (1 - p)) },
};

export const TWEEN_NAMES = lexiconOf(Object.keys(TWEENS) as TweenName[]);
