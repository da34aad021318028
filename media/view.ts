// What it takes to be one of the tabs in the panel's header. They are listed in views.ts.
import type { FunctionComponent } from 'preact';
import type { Subject } from '../core/panel/messages.js';
import type { Vector } from '../core/project/catalogue.js';
import type { Panel } from './panel.js';
import type { Playback } from './playback.js';
import { words } from './words.js';

/** By `KeyboardEvent.code`, the key's place on the keyboard, as an input method changes what `,` and `[` type. */
export type Keys = Record<string, (shifted: boolean) => void>;

export type KeyUse = readonly [use: string, ...keys: string[]];

export interface View {
  readonly id: string;
  readonly title: string;
  /** Whether it has anything to show of a subject. */
  readonly suits: (subject: Subject) => boolean;
  readonly Body: FunctionComponent<{ panel: Panel }>;
  /** Its buttons in the header. */
  readonly Tools?: FunctionComponent<{ panel: Panel }>;
  /** It is paused when another view is shown. */
  readonly playbackOf?: (panel: Panel) => Playback;
  readonly keysOf?: (panel: Panel) => Keys;
  /** What Alt does with an arrow. It answers false when it has no use for that now. */
  readonly nudge?: (panel: Panel, direction: Vector, shifted: boolean) => unknown;
  readonly keyUses?: readonly KeyUse[];
}

export function playbackKeys(playback: Playback): Keys {
  const stride = (shifted: boolean): number => (shifted ? playback.fps.value : 1);
  return {
    Space: () => playback.toggle(),
    ArrowLeft: (shifted) => playback.step(-stride(shifted)),
    ArrowRight: (shifted) => playback.step(stride(shifted)),
    Home: () => playback.step(-Infinity),
    End: () => playback.step(Infinity),
    KeyI: () => playback.loopFromHere(),
    KeyO: () => playback.loopToHere(),
    KeyL: () => playback.toggleLoop(),
    BracketLeft: () => playback.changeSpeed(-1),
    BracketRight: () => playback.changeSpeed(1),
  };
}

/** `ends` says what Home and End do. */
export const playbackKeyUses = (ends: string): KeyUse[] => [
  [words.keyUses.play, 'Space'],
  [words.keyUses.step, '←', '→'],
  [words.keyUses.second, 'Shift+←', 'Shift+→'],
  [ends, 'Home', 'End'],
  [words.keyUses.speed, '[', ']'],
  [words.keyUses.range, 'I', 'O'],
  [words.keyUses.loop, 'L'],
];
