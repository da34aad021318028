// What a run of entities comes to, as far as types go.
import { propertyCalled } from '../../../../core/project/properties.js';
import { numberIn } from '../../../../core/text/spelling.js';
import { COMPONENTS } from '../../../../core/vocabulary/built-ins.js';
import type { Property, ValueType } from '../../../../core/vocabulary/properties.js';
import type { Subject } from '../places/subjects.js';
import type { Scope } from './scope.js';
import { childrenOf, standIn, type Who } from './who.js';

export interface Actors {
  readonly is: 'actors';
  /** Those that the last name stands for, which a 的 would reach into. */
  readonly last: readonly Who[];
  readonly all: readonly Who[];
}

export interface Value {
  readonly is: 'value';
  readonly type: ValueType;
  /** The property that it is, or is an item or a component of. */
  readonly property?: Property;
  readonly owners: readonly Who[];
}

export type Referent = Actors | Value | { readonly is: 'numbers'; readonly count: number } | { readonly is: 'nothing' };

const NOTHING: Referent = { is: 'nothing' };
const ITEM_TYPES: Partial<Record<ValueType, ValueType>> = { actors: 'actor', cuts: 'cut' };

/** How many numbers make up a value of each type that has components. */
export const COMPONENT_COUNTS: Partial<Record<ValueType, number>> = { vector: 2, cut: 3 };

export const POSITION: Value = { is: 'value', type: 'vector', owners: [] };

export const actorsReferent = (who: readonly Who[]): Actors => ({ is: 'actors', last: who, all: who });

function memberOf({ last, all }: Actors, name: string): Referent {
  for (const { kind, asset } of last) {
    const property = propertyCalled(name, kind, asset);
    if (property?.kinds.includes(kind)) return { is: 'value', type: property.type, property, owners: last };
  }
  const children = last.map(
    (who) => childrenOf(who).find((child) => child.name === name) ?? { ...standIn(name), part: {} },
  );
  return { is: 'actors', last: children, all: [...all.slice(0, all.length - last.length), ...children] };
}

/** What a run comes to with one more entity, which `owned` says that a 的 leads to. */
export function extend(scope: Scope, referent: Referent | undefined, name: string, owned: boolean): Referent {
  const isNumber = numberIn(name) !== undefined;
  if (!referent) return isNumber ? { is: 'numbers', count: 1 } : actorsReferent(scope.resolve(name));
  switch (referent.is) {
    case 'actors': {
      if (isNumber) return NOTHING;
      if (owned) return memberOf(referent, name);
      const last = scope.resolve(name);
      return { is: 'actors', last, all: [...referent.all, ...last] };
    }
    case 'value': {
      const item = ITEM_TYPES[referent.type];
      if (item && isNumber) return { ...referent, type: item };
      const isComponent = (COMPONENTS.find(name) ?? Infinity) < (COMPONENT_COUNTS[referent.type] ?? 0);
      return owned && isComponent ? { ...referent, type: 'number' } : NOTHING;
    }
    case 'numbers':
      return isNumber && !owned ? { is: 'numbers', count: referent.count + 1 } : NOTHING;
    case 'nothing':
      return NOTHING;
  }
}

export function referentOf(scope: Scope, { operand, template }: Subject): Referent {
  if (template !== undefined) return actorsReferent(scope.created(operand.entities[0].name, template));
  let referent: Referent | undefined;
  for (const { name, owned } of operand.entities) referent = extend(scope, referent, name, owned);
  return referent ?? NOTHING;
}
