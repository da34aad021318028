import { scanQuoted } from '../syntax/scanners.js';
import type { Cue } from './cues.js';

function isOneString(text: string): boolean {
  const scanned = scanQuoted(text, 0);
  return scanned?.closure === 'closed' && scanned.end === text.length;
}

/** The words as a string. Quotes inside them that do not pair up are kept, by using others round them. */
function quoted(typed: string): string {
  const words = isOneString(typed) ? typed.slice(1, -1) : typed;
  const ways = [`“${words}”`, `「${words}」`, `"${words}"`];
  return ways.find(isOneString) ?? `“${words.replaceAll('“', '‘').replaceAll('”', '’')}”`;
}

/** The 说 line for a cue, with its notes as a comment. */
export function speechOf({ speaker, words, notes }: Cue): string {
  return `【${speaker}】说：${quoted(words)}。${notes.length > 0 ? ` // ${notes.join(' ')}` : ''}`;
}
