// How hover and completion write numbers, names and values in Markdown.
import type { ShownValue } from '../../../../core/scene/state.js';
import { escapeMarkdown } from '../../../markdown.js';

/** Joins paragraphs, leaving out those that do not apply. */
export const card = (...paragraphs: readonly (string | false | undefined)[]): string =>
  paragraphs.filter(Boolean).join('\n\n');

export const title = (name: string, what: string): string => `**${escapeMarkdown(name) || '…'}** · ${what}`;

/** For the vocabulary's own text. A writer's text goes through `escapeMarkdown`. */
export function scriptBlock(text: string): string {
  const fence = text.includes('```') ? '````' : '```';
  return `${fence}juben\n${text}\n${fence}`;
}

export const plainNumber = (value: number): string => String(Number(value.toFixed(3)) + 0);

export const seconds = (ms: number): string => `${plainNumber(ms / 1000)} 秒`;

export const named = (name: string): string => `【${escapeMarkdown(name)}】`;

const MOST_NAMES = 12;

export function nameList(names: readonly string[]): string {
  const shown = names.slice(0, MOST_NAMES).map(named).join('');
  return names.length > MOST_NAMES ? `${shown}……共 ${names.length} 个` : shown;
}

const LONGEST_TEXT = 60;

/** A value as a script would write it. */
export function written(value: ShownValue | undefined): string {
  if (typeof value === 'number') return `【${plainNumber(value)}】`;
  if (typeof value === 'boolean') return value ? '【是】' : '【否】';
  if (value === null || value === undefined || value.length === 0) return '（空）';
  if (typeof value === 'string') {
    const characters = [...value];
    return named(characters.length > LONGEST_TEXT ? `${characters.slice(0, LONGEST_TEXT).join('')}……` : value);
  }
  const shown = value
    .slice(0, MOST_NAMES)
    .map(written)
    .join(Array.isArray(value[0]) ? '、' : '');
  return value.length > MOST_NAMES ? `${shown}……共 ${value.length} 项` : shown;
}
