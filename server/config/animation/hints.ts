// The frames beside each time, clip and section of a graph or a montage.
import { routeOf } from '../../../core/graph/montage/pass.js';
import { spanOf } from '../../../core/json/tree.js';
import { framesIn } from '../../script/features/cards/rigs.js';
import { clipFrames } from './cards.js';
import { type Mention, mentionsIn } from './mentions.js';
import { montageIn, type Setting } from './setting.js';
import { timeHint, timeIn, timeMarkdown } from './times.js';

export interface Hint {
  readonly offset: number;
  readonly label: string;
  readonly markdown?: string;
}

function hintOf(setting: Setting, { kind, name, node, span, path, declares }: Mention): Hint | undefined {
  const { fps } = setting;
  if (kind === 'duration') {
    const time = timeIn(node);
    if (time === undefined || time === 0 || time === '0f') return undefined;
    return { offset: span.end, label: timeHint(time, fps, path), markdown: timeMarkdown(time, fps, path) };
  }
  if (kind === 'section' && declares) {
    const montage = montageIn(setting);
    const section = montage && routeOf(montage).sections.find((each) => each.name === name);
    const offset = spanOf(node.parent ?? node).end;
    return section && { offset, label: `长 ${framesIn(section.end - section.start, fps)} 帧` };
  }
  const frames = kind === 'clip' || kind === 'input' ? clipFrames(setting, name, kind === 'input') : undefined;
  return frames === undefined ? undefined : { offset: span.end, label: `${frames} 帧` };
}

export const hintsIn = (setting: Setting): Hint[] =>
  setting.is === 'actor' ? [] : mentionsIn(setting).flatMap((mention) => hintOf(setting, mention) ?? []);
