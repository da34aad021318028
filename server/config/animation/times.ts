// The times in a graph or a montage, in both of their units.
import type { Node } from 'jsonc-parser';
import { framesOf } from '../../../core/graph/durations.js';
import { valueOf } from '../../../core/json/format.js';
import { time } from '../../../core/json/keys.js';
import { durationOfFrames, measure, residualLimit } from '../../../core/ledger/frames.js';
import { measureMarkdown } from '../../measure-hover.js';

const TIME = time();

export const timeIn = (node: Node | undefined): number | string | undefined => valueOf(node, TIME);

export function timeMarkdown(written: number | string, fps: number): string {
  if (typeof written === 'number') return measureMarkdown(written, fps);
  const frames = framesOf(written, fps);
  return `${fps} fps 下，**${frames} 帧**是 ${durationOfFrames(frames, fps)} 毫秒。`;
}

/** In the unit that it is not written in. */
export function timeHint(written: number | string, fps: number): string {
  if (typeof written === 'string') return `= ${durationOfFrames(framesOf(written, fps), fps)} 毫秒`;
  const { frames, residualMs } = measure(written, fps);
  return `= ${frames} 帧${residualMs > residualLimit(fps) ? ` 余 ${Math.round(residualMs)} 毫秒` : ''}`;
}
