// What hover says in a graph, a montage, and the keys of actor.json that lead to them.
import type { JSONPath } from 'jsonc-parser';
import { CONDITION_WORDS } from '../../../core/graph/conditions.js';
import type { Span } from '../../../core/text/span.js';
import { escapeMarkdown } from '../../markdown.js';
import { montageCard } from '../../script/features/cards/montages.js';
import { fits } from '../paths.js';
import { mentionAt } from './mentions.js';
import { namedAt } from './names.js';
import { montageIn, type Setting } from './setting.js';
import { timeIn, timeMarkdown } from './times.js';

export interface Remark {
  readonly parts: readonly string[];
  /** Left out where it is about the whole key or value. */
  readonly span?: Span;
}

/** Undefined where there is no more to say than `told`, which is what the schema says of the key. */
export function aboutAnimation(setting: Setting, offset: number, path: JSONPath, told: string): Remark | undefined {
  const found = namedAt(setting, offset);
  if (found) return { parts: [found.named.about()], span: found.span };
  const mention = mentionAt(setting, offset);
  if (mention?.kind === 'condition') {
    const words = CONDITION_WORDS.filter(({ word }) => mention.name.includes(word));
    return { parts: [told, words.map(({ word, help }) => `- **${word}**：${escapeMarkdown(help)}`).join('\n')] };
  }
  const time = mention?.kind === 'duration' ? timeIn(mention.node) : undefined;
  if (time !== undefined) return { parts: [timeMarkdown(time, setting.fps, path), told] };
  const montage = fits(path, 'segments') || fits(path, 'sections') ? montageIn(setting) : undefined;
  return montage && { parts: [told, montageCard(setting.asset, montage, setting.fps)] };
}
