// Which actors and values a command can take. A command that is in no table here takes any.
import type { Command, CommandId, Slot } from '../../../../core/vocabulary/commands.js';
import { kindOf } from '../../../../core/vocabulary/kinds.js';
import { isList, propertyNamed, type ValueType } from '../../../../core/vocabulary/properties.js';
import { COMPONENT_COUNTS, type Referent, type Value } from './referent.js';
import { acceptsAny, formsOf, type Who } from './who.js';

type Need = (who: Who) => boolean;

const spatial: Need = ({ kind }) => kindOf(kind).spatial;
const playable: Need = ({ kind, part }) => !part && kindOf(kind).playable === true;
const whole: Need = ({ kind, part }) => !part && kind !== '舞台';
const placed: Need = (who) => spatial(who) && !who.part;

const SUBJECTS: Partial<Record<CommandId, Need>> = {
  say: ({ kind, part }) => !part && propertyNamed('声线').kinds.includes(kind),
  morph: (who) => !who.part && (acceptsAny(who) || formsOf(who).length > 0),
  enter: whole,
  exit: whole,
  inFront: placed,
  behind: placed,
  attach: placed,
  detach: placed,
  runCode: spatial,
  orbitClockwise: spatial,
  orbitAnticlockwise: spatial,
  play: playable,
  pause: playable,
  reset: playable,
};

const OBJECTS: Partial<Record<CommandId, Need>> = {
  inFront: spatial,
  behind: spatial,
  attach: spatial,
  orbitClockwise: spatial,
  orbitAnticlockwise: spatial,
  switchCamera: ({ kind }) => kind === '摄像机',
  switchStage: ({ kind }) => kind === '舞台',
  clearExcept: ({ kind }) => kind !== '舞台',
};

const isNumber = (type: ValueType): boolean => type === 'number' || type === 'integer';
const summable = ({ type, property }: Value): boolean => (isNumber(type) || type === 'vector') && !property?.buildTime;

const TARGETS: Partial<Record<CommandId, (value: Value) => boolean>> = {
  set: ({ type }) => !isList(type),
  increase: summable,
  decrease: summable,
  setText: ({ type }) => type === 'text' || type === 'colour',
  remove: ({ type }) => isList(type),
};

export function takesActor({ id }: Command, slot: Slot, who: Who): boolean {
  return (slot.subject ? SUBJECTS : OBJECTS)[id]?.(who) ?? true;
}

export const changes = ({ id }: Command, value: Value): boolean =>
  !value.property?.readOnly && (TARGETS[id]?.(value) ?? true);

/** Whether a list or a property that holds actors can hold this one. */
export function holds({ property }: Value, who: Who): boolean {
  return property?.holds ? who.kind === property.holds : spatial(who);
}

export const isAssignable = (target: ValueType, type: ValueType): boolean =>
  target === type || (isNumber(target) && isNumber(type));

/** Whether a run of entities is all that a slot needs. `target` is what the clause changes. */
export function fills(command: Command, slot: Slot, referent: Referent, target?: Value): boolean {
  if (slot.type === 'property') return referent.is === 'value' && changes(command, referent);
  if (slot.type === 'item') return referent.is === 'actors' || referent.is === 'numbers';
  if (slot.type !== 'value') {
    return referent.is === 'actors' && referent.all.every((who) => takesActor(command, slot, who));
  }
  if (!target || referent.is === 'nothing') return false;
  if (referent.is === 'value') return isAssignable(target.type, referent.type);
  if (referent.is === 'numbers') return referent.count === (COMPONENT_COUNTS[target.type] ?? 1);
  // A bare name is an actor, or else a literal such as 是, a colour or a text.
  return !isNumber(target.type) && !COMPONENT_COUNTS[target.type];
}
