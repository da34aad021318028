// The times in a graph or a montage, in both of their units.
import type { JSONPath, Node } from 'jsonc-parser';
import { framesOf } from '../../../core/graph/durations.js';
import { valueOf } from '../../../core/json/format.js';
import { time } from '../../../core/json/keys.js';
import { durationOfFrames, measure, residualLimit } from '../../../core/ledger/frames.js';
import { measureMarkdown } from '../../measure-hover.js';
import { framesIn } from '../../script/features/cards/rigs.js';

const TIME = time();

export const timeIn = (node: Node | undefined): number | string | undefined => valueOf(node, TIME);

/** A fade is cut down to whole frames, but a place on a clip or on a montage's line may lie between two. */
const isCut = ([first]: JSONPath): boolean => first === 'nodes' || first === 'blendIn' || first === 'blendOut';

export function timeMarkdown(written: number | string, fps: number, path: JSONPath): string {
  if (typeof written === 'string') {
    const frames = framesOf(written, fps);
    return `${fps} fps 下，**${frames} 帧**是 ${durationOfFrames(frames, fps)} 毫秒。`;
  }
  if (isCut(path)) return measureMarkdown(written, fps);
  return `${fps} fps 下，${written} 毫秒是 **${framesIn(written / 1000, fps)} 帧**。`;
}

/** In the unit that it is not written in. */
export function timeHint(written: number | string, fps: number, path: JSONPath): string {
  if (typeof written === 'string') return `= ${durationOfFrames(framesOf(written, fps), fps)} 毫秒`;
  if (!isCut(path)) return `= ${framesIn(written / 1000, fps)} 帧`;
  const { frames, residualMs } = measure(written, fps);
  return `= ${frames} 帧${residualMs > residualLimit(fps) ? ` 余 ${Math.round(residualMs)} 毫秒` : ''}`;
}
