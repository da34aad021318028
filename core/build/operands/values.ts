// What stands on the right of 变更为, 增加 and 减少.
import { named } from '../../diagnostics/phrasing.js';
import { needsProperty, notPortable, outOfRange, wrongValue, type Rewrite } from '../../diagnostics/values.js';
import type { Expression, Value } from '../../film/operations.js';
import type { Entity, Operand } from '../../syntax/script.js';
import { parseColour } from '../../text/colour.js';
import { between, type Span } from '../../text/span.js';
import { lexiconOf, numberIn } from '../../text/spelling.js';
import { BOOLEANS } from '../../vocabulary/built-ins.js';
import { colourMeant, truthMeant } from '../../vocabulary/everyday-words.js';
import { kindOf } from '../../vocabulary/kinds.js';
import { propertyNamed, VALUE_TYPES, type Property, type ValueType } from '../../vocabulary/properties.js';
import { idsOf, type Member } from '../member.js';
import type { Reference, Step } from '../step.js';
import { clearly, literalNumber, misnamed } from './literals.js';
import { isKnown } from './names.js';
import { pathsIn, resolvePath } from './paths.js';
import { actorsOf, allAre, membersOf, single } from './subjects.js';

/** What a value is wanted for. */
export interface Need {
  readonly type: ValueType;
  /** How messages name the place. */
  readonly what: string;
  readonly property?: Property;
  /** Whether it is added to what is there, so that the property's range does not bound it. */
  readonly relative?: boolean;
}

const NOBODY = lexiconOf(['无']);

export const literal = (value: Value): Expression => ({ is: 'literal', value });

export function typeOf({ property, item, component }: Reference): ValueType | undefined {
  if (component !== undefined) return 'number';
  return item === undefined ? property?.type : property?.type === 'cuts' ? 'cut' : 'actor';
}

function refuse(step: Step, span: Span, { what, type, property }: Need, rewrite?: Rewrite): undefined {
  const { name, sample } = VALUE_TYPES[type];
  const needs =
    {
      vector: '两个数字，各用一对括号',
      cut: '三个数字，各用一对括号',
      boolean: '【是】或【否】',
      colour: '# 开头的颜色值',
    }[type as string] ?? name;
  return step.report(wrongValue, span, {
    what,
    needs,
    sample: property?.type === type ? property.sample : sample,
    rewrite,
  });
}

export function notePortability(step: Step, { property, span }: Reference): void {
  if (property?.extension && step.build.catalogue.strict) step.report(notPortable, span, property.name);
}

export function valueIn(step: Step, operand: Operand, need: Need): Expression | undefined {
  const { entities, offsets } = operand;
  if (offsets.length > 0) return need.type === 'vector' ? offsetIn(step, operand, need) : refuse(step, operand, need);
  if (need.type === 'actor') return actorIn(step, operand, need);
  if (need.type === 'vector' || need.type === 'cut') return numbersIn(step, entities, need);
  if (entities.some(({ owned }) => owned)) return readIn(step, entities, need);
  if (entities.length > 1) return refuse(step, operand, need, { text: `【${entities[0].name}】`, clear: false });
  const [entity] = entities;
  if (need.type === 'boolean') return booleanIn(step, entity, need);
  if (need.type === 'colour') return colourIn(step, entity.name, entity, need, (text) => `【${text}】`, entity);
  if (need.type === 'text') return textIn(step, entity.name, need, entity);
  if (entity.number === undefined && isKnown(step, entity.name)) return readIn(step, entities, need);
  const number = literalNumber(
    step,
    entity,
    need.what,
    need.property?.type === need.type ? need.property.sample : '【10】',
    need.type === 'integer',
  );
  return number === undefined ? undefined : literal(inRange(step, [number], operand, need));
}

function inRange(step: Step, numbers: readonly number[], span: Span, { property, relative }: Need): readonly number[] {
  if (!property?.range) return numbers;
  const [least, most] = relative
    ? [property.range[0] - property.range[1], property.range[1] - property.range[0]]
    : property.range;
  if (numbers.every((number) => number >= least && number <= most)) return numbers;
  const used = numbers.map((number) => Math.min(most, Math.max(least, number)));
  const [first = 0] = numbers;
  const percent =
    most === 1 && property.type === 'number' && first > 1 && first <= 100
      ? `【${Number((first / 100).toPrecision(12))}】`
      : undefined;
  step.report(outOfRange, span, { property: property.name, range: property.range, used: written(used), percent });
  return used;
}

const written = (numbers: readonly number[]): string => numbers.map((number) => `【${number}】`).join('');

function numbersIn(step: Step, entities: Operand['entities'], need: Need): Expression | undefined {
  const size = need.type === 'cut' ? 3 : 2;
  const span = between(entities[0], entities.at(-1) as Entity);
  const typed = entities.map(({ number }) => number);
  if (typed.length === size && typed.every((number) => number !== undefined))
    return literal(inRange(step, typed, span, need));
  const paths = pathsIn(step, entities);
  if (paths.length === size) {
    const parts = paths.map((path) => {
      const entity = path[0] as Entity;
      if (path.length > 1) return readIn(step, path, { ...need, type: 'number' });
      const number = literalNumber(step, entity, `${need.what}的每个括号里`, '【100】');
      return number === undefined ? undefined : literal([number]);
    });
    const [x, y] = parts;
    if (!x || !y || parts.includes(undefined)) return undefined;
    const numbers = parts.flatMap((part) => (part?.is === 'literal' ? (part.value as number[]) : []));
    return numbers.length === size ? literal(inRange(step, numbers, span, need)) : { is: 'pair', x, y };
  }
  const [first] = entities;
  if (paths.length > 1) return refuse(step, span, need);
  const listed = first.name
    .replace(/^[(（]|[)）]$/g, '')
    .split(/\s*[，,、;；x×]\s*|\s+/)
    .map(numberIn);
  if (entities.length > 1 || listed.includes(undefined)) return readIn(step, entities, need);
  // One number for a scale means both ways. For a position there is no telling.
  const uniform = listed.length === 1 && size === 2 && /比例/.test(need.property?.name ?? '');
  const meant = (uniform ? [...listed, ...listed] : listed) as number[];
  refuse(
    step,
    span,
    need,
    meant.length === size
      ? clearly(written(meant))
      : size === 2
        ? { text: written([meant[0] ?? 0, 0]), clear: false }
        : undefined,
  );
  return meant.length === size ? literal(meant) : undefined;
}

const isNumber = (type: ValueType | undefined): boolean => type === 'number' || type === 'integer';

/** A value that is read from another property when the clause starts. With `orPosition`, an actor stands for its position. */
function readIn(step: Step, entities: readonly Entity[], need: Need, orPosition = false): Expression | undefined {
  const [path = [], ...more] = pathsIn(step, entities);
  const span = between(entities[0] as Entity, entities.at(-1) as Entity);
  const isStranger = path.length === 1 && !orPosition && !isKnown(step, path[0]?.name ?? '');
  if (more.length > 0 || isStranger || path[0]?.number !== undefined) return refuse(step, span, need);
  if (need.property?.buildTime)
    return step.report(wrongValue, span, { what: need.what, needs: '直接写出来的值', sample: need.property.sample });
  const reference = resolvePath(step, path, orPosition ? 'any' : 'property');
  const member = reference && single(step, reference.members, span, reference.head);
  if (!reference || !member) return undefined;
  let { property } = reference;
  if (!property) {
    property = orPosition ? propertyNamed('位置') : need.property;
    const fits =
      !!property && property.type === need.type && (property.kinds.includes(member.kind) || !!member.template.unknown);
    if (!orPosition)
      step.report(needsProperty, span, { name: member.name, property: fits ? property?.name : undefined });
    else if (!allAre(step, [member], span, ({ kind }) => kindOf(kind).spatial, '没有位置')) return undefined;
    if (!property || !fits) return undefined;
  }
  const type = typeOf({ ...reference, property });
  if (type !== need.type && !(isNumber(type) && isNumber(need.type))) return refuse(step, span, need);
  notePortability(step, reference);
  return {
    is: 'read',
    place: { actor: member.id, property: property.name, item: reference.item, component: reference.component },
  };
}

function offsetIn(step: Step, { entities, offsets }: Operand, need: Need): Expression | undefined {
  const position: Need = { type: 'vector', what: '“度方向”的起点' };
  let from =
    entities[0].number === undefined ? readIn(step, entities, position, true) : numbersIn(step, entities, position);
  const origin = from?.is === 'read' ? step.cast.members[from.place.actor] : undefined;
  let across = 0;
  for (const offset of offsets) {
    const angle = literalNumber(step, offset.angle, '“度方向”前面', '【90】');
    const distance = literalNumber(step, offset.distance, '“点处”前面', '【200】');
    if (!from || angle === undefined || distance === undefined) return undefined;
    from = { is: 'offset', from, angle, distance };
    across += Math.cos((angle * Math.PI) / 180) * distance;
  }
  if (origin && !need.relative)
    origin.reach = [Math.min(across, origin.reach?.[0] ?? 0), Math.max(across, origin.reach?.[1] ?? 0)];
  return from;
}

function booleanIn(step: Step, entity: Entity, need: Need): Expression | undefined {
  const value = BOOLEANS.find(entity.name);
  if (value !== undefined) {
    step.mean(entity, { is: 'constant' });
    return literal(value);
  }
  const meant = truthMeant(entity.name);
  refuse(step, entity, need, meant === undefined ? undefined : clearly(meant ? '【是】' : '【否】'));
  return meant === undefined ? undefined : literal(meant);
}

/** `wrap` writes a colour as it stood: in brackets or in quotes. */
export function colourIn(
  step: Step,
  text: string,
  span: Span,
  need: Need,
  wrap: (text: string) => string,
  entity?: Entity,
): Expression | undefined {
  // What is added to a colour leaves its alpha alone, unless it gives one.
  const rgba = parseColour(text, need.relative ? 0 : 255);
  if (rgba && entity) step.mean(entity, { is: 'colour', rgba });
  if (rgba) return literal(rgba);
  const meant = colourMeant(text);
  refuse(step, span, need, meant === undefined ? undefined : clearly(wrap(meant)));
  return meant === undefined ? undefined : literal(parseColour(meant) ?? []);
}

export function textIn(step: Step, text: string, { property }: Need, entity: Entity): Expression | undefined {
  if (!property?.choices) return literal(text);
  const choice = lexiconOf(property.choices).find(text) ?? misnamed(step, entity, property.name, property.choices);
  if (choice !== undefined) step.mean(entity, { is: 'constant' });
  return choice === undefined ? undefined : literal(choice);
}

/** The actors that a property is to hold. A tag gives a list all its actors, one after another. */
export function heldIn(step: Step, operand: Operand, { what, property }: Need): readonly Member[] | undefined {
  if (operand.offsets.length > 0 || operand.entities[0].number !== undefined)
    return refuse(step, operand, { type: 'actor', what });
  const references = actorsOf(step, operand);
  const members = references && membersOf(references);
  if (!members || (property?.type === 'actor' && !single(step, members, operand, references[0]?.head ?? '')))
    return undefined;
  const { holds } = property ?? {};
  const needs = `${named(property?.name ?? '')}里只能放${holds ?? '画面里的演员'}`;
  return allAre(step, members, operand, ({ kind }) => (holds ? kind === holds : kindOf(kind).spatial), needs)
    ? members
    : undefined;
}

function actorIn(step: Step, operand: Operand, need: Need): Expression | undefined {
  const [entity, ...more] = operand.entities;
  if (need.property?.extension && more.length === 0 && NOBODY.find(entity.name) && !isKnown(step, entity.name)) {
    step.mean(entity, { is: 'constant' });
    return literal([]);
  }
  const members = heldIn(step, operand, need);
  return members && literal(idsOf(members));
}
