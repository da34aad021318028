// Finds the part of a clause that lies under the pointer, and what to say of it.
import type { Offset, Phrase } from '../../../../core/syntax/script.js';
import type { Span } from '../../../../core/text/span.js';
import { commandOf } from '../../../../core/vocabulary/commands.js';
import { commandCard } from '../cards/vocabulary.js';
import { changeHover, entityHover } from './entity.js';
import type { Site } from './site.js';
import { scheduleOf, speechCard } from './timing.js';

export interface Remark {
  /** In offsets of the line. */
  readonly span: Span;
  readonly markdown: string | undefined;
}

const UNTIMED: ReadonlySet<string> = new Set(['shot', 'action', 'code', 'tween', 'within', 'path']);

const offsetsOf = (phrase: Phrase | undefined): Offset[] =>
  phrase?.operands.flatMap((operand) => operand?.offsets ?? []) ?? [];

/** What there is to say of the character at a column. */
export function remarkAt(site: Site, column: number): Remark | undefined {
  const { phrase, entities } = site.clause.read;
  const covers = ({ start, end }: Span): boolean => start <= column && column < end;

  const offset = offsetsOf(phrase).find(covers);
  if (offset) return { span: offset, markdown: commandCard(commandOf('offset')) };

  const entity = entities.find(covers);
  if (entity) {
    // A count or an angle means what its command makes of it.
    const fallback = phrase && entity.number !== undefined ? commandCard(phrase.command) : undefined;
    return { span: entity, markdown: entityHover(site, entity) ?? fallback };
  }

  if (phrase?.passage && covers(phrase.passage) && phrase.command.tail === 'text') {
    const markdown = phrase.command.id === 'say' ? speechCard(site.moment) : changeHover(site);
    return { span: phrase.passage, markdown };
  }
  const word = phrase?.words.find(covers);
  if (!phrase || !word) return undefined;
  const isOwning = entities.find(({ start }) => start >= word.end)?.owned === true;
  const command = isOwning ? commandOf('path') : phrase.command;
  const here = site.moment && !UNTIMED.has(command.id) ? scheduleOf(site.moment) : undefined;
  return { span: word, markdown: commandCard(command, here) };
}
