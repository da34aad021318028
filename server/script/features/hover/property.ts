// The value of a property when a clause starts, and when it ends if the clause changes it.
import type { Meaning } from '../../../../core/build/analysis.js';
import type { ActorId } from '../../../../core/film/film.js';
import type { ActorState, ShownValue } from '../../../../core/scene/state.js';
import type { Entity } from '../../../../core/syntax/script.js';
import { isList } from '../../../../core/vocabulary/properties.js';
import { escapeMarkdown, markdownTable } from '../../../markdown.js';
import { card, written } from '../cards/writing.js';
import { operandOf } from '../places/subjects.js';
import { MOST_ROWS } from './actor.js';
import type { Moment } from './moment.js';
import { NEVER_RUNS, startOf, stretchOf } from './timing.js';

export type PropertyMeaning = Extract<Meaning, { is: 'property' | 'component' }>;

const itemOf = (value: ShownValue | undefined, index: number): ShownValue | undefined =>
  typeof value === 'object' ? value?.[index] : undefined;

export function valuesOf(meaning: PropertyMeaning, entity: Entity, moment: Moment | undefined): string {
  if (!moment) return NEVER_RUNS;
  const { property, actors } = meaning;
  const { phrase, entities } = moment.clause.read;
  const itemNumber = isList(property.type) ? entities[entities.indexOf(entity) - 1]?.number : undefined;
  const valueIn = ({ properties }: ActorState): string => {
    const whole = properties[property.name];
    if (meaning.is === 'property') return written(whole);
    return written(itemOf(itemNumber === undefined ? whole : itemOf(whole, itemNumber - 1), meaning.component));
  };
  const changed = phrase && !phrase.command.inline && operandOf(phrase, 'property')?.entities.includes(entity);
  const pending = moment.pendingAt(changed ? moment.visit.endMs : moment.visit.startMs);
  if (pending) return pending;
  const row = (id: ActorId): string[] => {
    const before = moment.before(id);
    const values = changed ? [valueIn(before), '→', valueIn(moment.after(id, actors.length))] : [valueIn(before)];
    return [escapeMarkdown(before.name), ...values];
  };
  return card(
    `${changed ? stretchOf(moment) : startOf(moment)}：`,
    markdownTable(['演员', ...(changed ? ['之前', '', '之后'] : ['当时的值'])], actors.slice(0, MOST_ROWS).map(row)),
    actors.length > MOST_ROWS && `还有 ${actors.length - MOST_ROWS} 个演员没有列出。`,
  );
}
