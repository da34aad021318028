// Follows 【演员】的【子演员】的【属性】【序号】的【分量】.
import { unknownProperty } from '../../diagnostics/actors.js';
import { joinedPath, missingOf, needsName } from '../../diagnostics/names.js';
import { wrongIndex } from '../../diagnostics/values.js';
import { propertiesOfActor, propertyCalled } from '../../project/properties.js';
import type { Entity } from '../../syntax/script.js';
import type { Likeness } from '../../text/likeness.js';
import { between } from '../../text/span.js';
import { COMPONENTS } from '../../vocabulary/built-ins.js';
import { isList, propertiesOf, PROPERTY_NAMES, type Property } from '../../vocabulary/properties.js';
import type { Meaning } from '../analysis.js';
import { UNKNOWN } from '../cast.js';
import { heldAt } from '../checks/lists.js';
import { aloneOf, childNamed, familyOf, idsOf, rootOf, soleOf, type Member } from '../member.js';
import { refer, type Reference, type Step } from '../step.js';
import { misnamed } from './literals.js';
import { actorsNamed, isKnown } from './names.js';

/** What the command wants a path to end in. It decides how a name that could be either is read. */
export type Wanted = 'actors' | 'newcomers' | 'property' | 'any';

const STAND_IN_PROPERTIES = propertiesOf('替身').map(({ name }) => name);
const COMPONENT_TYPES: ReadonlySet<string> = new Set(['vector', 'cuts']);

const propertyOf = (member: Member | undefined, name: string): Property | undefined =>
  member ? propertyCalled(name, member.kind, member.template.asset) : PROPERTY_NAMES.find(name);

function has(member: Member, { name, type }: Property): boolean {
  const own = propertyOf(member, name);
  return (own?.type === type && own.kinds.includes(member.kind)) || !!member.template.unknown;
}

const isOpen = ({ template }: Member): boolean => !!template.uses || !!template.unknown;

const continuesPath = ({ owned }: Entity, index: number): boolean => owned || index === 0;

/** Splits a run of entities into its paths: a new one starts wherever neither 的 nor a list joins an entity on. */
export function pathsIn(step: Step, entities: readonly Entity[]): (readonly Entity[])[] {
  if (entities.length > 0 && entities.every(continuesPath)) return [entities];
  const paths: Entity[][] = [];
  for (const entity of entities) {
    const path = paths.at(-1);
    const last = path?.at(-1);
    if (path && last && (entity.owned || isIndex(last, entity) || lacksOf(step, path, entity))) path.push(entity);
    else paths.push([entity]);
  }
  return paths;
}

function isIndex(last: Entity, entity: Entity): boolean {
  const type = entity.number === undefined ? undefined : PROPERTY_NAMES.find(last.name)?.type;
  return !!type && isList(type);
}

function lacksOf(step: Step, path: readonly Entity[], entity: Entity): boolean {
  const { name, number } = entity;
  if (number !== undefined || path[0]?.number !== undefined || isKnown(step, name)) return false;
  const owner = step.cast.names.get(path[0]?.name ?? '');
  const isMember = !!propertyOf(owner, name) || COMPONENTS.find(name) !== undefined;
  const isChild = (): boolean =>
    step.build.outline.mentionsOf(name).some(([, { owned }]) => owned) ||
    (!!owner && (!!owner.parts?.has(name) || !!childNamed(owner, name)));
  const bringsOn = step.phrase.command.id === 'enter' || step.phrase.command.id === 'say';
  if (bringsOn || !(isMember || isChild())) return false;
  step.report(missingOf, entity, name);
  return true;
}

export function resolvePath(step: Step, path: readonly Entity[], wanted: Wanted): Reference | undefined {
  const whole = splitJoined(step, path);
  const first = whole[0] as Entity;
  const span = between(first, path.at(-1) ?? first);
  const carried = step.chain.subject;
  // 【甲】入场，【位置】变更为… leaves out only the actor.
  if (
    wanted === 'property' &&
    carried &&
    propertyOf(carried[0]?.members[0], first.name) &&
    !isKnown(step, first.name)
  ) {
    return follow(
      step,
      refer(
        carried.flatMap(({ members }) => members),
        span,
        carried[0]?.head ?? '',
      ),
      whole,
      0,
      wanted,
    );
  }
  const members = actorsNamed(step, first, wanted === 'newcomers' && whole.length === 1);
  return members && follow(step, refer(members, span, first.name), whole, 1, wanted);
}

/** 【月亮的位置】 is read as 【月亮】的【位置】. */
function splitJoined(step: Step, path: readonly Entity[]): readonly Entity[] {
  const first = path[0] as Entity;
  if (!first.name.includes('的') || isKnown(step, first.name)) return path;
  const names = first.name.split('的');
  if (!isKnown(step, names[0] ?? '') || !propertyOf(step.cast.names.get(names[0] ?? ''), names.at(-1) ?? ''))
    return path;
  step.report(joinedPath, first, names.map((name) => `【${name}】`).join('的'));
  return [...names.map((name, i) => ({ ...first, name, owned: i > 0 })), ...path.slice(1)];
}

function follow(
  step: Step,
  start: Reference,
  entities: readonly Entity[],
  from: number,
  wanted: Wanted,
): Reference | undefined {
  let reference: Reference | undefined = start;
  for (let i = from; reference && i < entities.length; i++) {
    const entity = entities[i] as Entity;
    const next = entities.at(i + 1);
    const property: Property | undefined = reference.property;
    if (entity.number !== undefined) reference = intoItem(step, reference, entity);
    else if (property && COMPONENT_TYPES.has(property.type))
      reference = intoComponent(step, reference, property, entity);
    else {
      const owners: Reference | undefined = property ? actorsIn(step, reference, entity) : reference;
      const endsInProperty =
        wanted === 'property' && (!next || next.number !== undefined || COMPONENTS.find(next.name) !== undefined);
      reference = owners && intoMember(step, owners, entity, endsInProperty);
    }
  }
  return reference;
}

function intoItem(step: Step, reference: Reference, entity: Entity): Reference | undefined {
  const { property } = reference;
  const index = entity.number ?? 0;
  if (!property) return step.report(needsName, entity, '属性');
  if (Number.isInteger(index) && index >= 1) return { ...reference, item: index - 1 };
  step.report(wrongIndex, entity, { list: property.name, writing: false, meant: index === 0 ? 1 : undefined });
  return index === 0 ? { ...reference, item: 0 } : undefined;
}

function intoComponent(step: Step, reference: Reference, property: Property, entity: Entity): Reference | undefined {
  const isWhole = reference.component === undefined && (property.type === 'vector' || reference.item !== undefined);
  const names = COMPONENTS.names.slice(0, !isWhole ? 0 : property.type === 'vector' ? 2 : 3);
  let component = COMPONENTS.find(entity.name);
  if (component === undefined || component >= names.length) {
    const meant = misnamed(step, entity, '分量', names, property.name);
    component = meant === undefined ? undefined : COMPONENTS.find(meant);
  }
  if (component === undefined) return undefined;

  step.mean(entity, { is: 'component', component, property, actors: idsOf(reference.members) });
  return { ...reference, component };
}

/** The actors that a property holds, as far as the script has written it by now. */
export function actorsIn(step: Step, reference: Reference, at: Entity | Reference['span']): Reference | undefined {
  const { property, item, members, span, head } = reference;
  if (!property) return reference;
  if (property.type !== 'actor' && property.type !== 'actors') return step.report(needsName, at, '演员');
  const held = members.flatMap((member) => heldAt(step.production, member, property.name, step.atMs));
  if (item === undefined) return { members: held, span, head };
  const member = held[item] ?? (step.production.rehearsing ? step.cast.add(head, UNKNOWN, step.atMs) : undefined);
  return member
    ? { members: [member], span, head: member.name }
    : step.report(wrongIndex, span, { list: property.name, length: held.length, writing: false });
}

function childOf({ cast }: Step, owner: Member, name: string): Member | undefined {
  const root = rootOf(owner);
  const part = cast.partOf(root, name);
  for (let above = part?.part?.parent; above; above = above.part?.parent)
    if (above === owner || isOpen(root)) return part;
  return root.followers && [...familyOf(root)].find((follower) => follower !== root && follower.name === name);
}

function meaningOf(property: Property, members: readonly Member[]): Meaning {
  const sole = soleOf(members);
  const known = sole && aloneOf(sole).properties;
  let meaning = known?.get(property);
  if (!meaning) {
    meaning = { is: 'property', property, actors: idsOf(members) };
    known?.set(property, meaning);
  }
  return meaning;
}

function intoMember(
  step: Step,
  reference: Reference,
  entity: Entity,
  endsInProperty: boolean,
  name = entity.name,
): Reference | undefined {
  const { members } = reference;
  const property = propertyOf(members[0], name);
  if (property && members.every((member) => has(member, property))) {
    step.mean(entity, meaningOf(property, members));
    return refer(members, reference.span, reference.head, property);
  }
  // On a stand-in any name can be a child, but where a property is wanted a name like one is taken for that.
  const likeProperty = (): boolean =>
    !!property || step.build.findings.guess(step.clause, entity, () => STAND_IN_PROPERTIES).guesses.length > 0;
  const accepts = (owner: Member): boolean => isOpen(owner) && !(endsInProperty && (!!owner.part || likeProperty()));
  const lacking = members.find(
    (owner) => !(property && has(owner, property)) && !childOf(step, owner, name) && !accepts(owner),
  );
  if (lacking) return name === entity.name ? misspelt(step, reference, entity, lacking, endsInProperty) : undefined;
  const children = members.map((owner) => childOf(step, owner, name) ?? step.cast.addPart(owner, name, '替身'));
  for (const { part } of children) {
    if (part) part.named = true;
    if (part && isOpen(part.root)) part.root.symbol?.used.children.add(name);
  }
  step.mean(entity, {
    is: 'actor',
    actors: idsOf(children),
    kind: children[0]?.kind ?? '替身',
    child: true,
    symbol: children[0]?.symbol,
  });
  return refer(children, reference.span, reference.head);
}

function misspelt(
  step: Step,
  reference: Reference,
  entity: Entity,
  owner: Member,
  endsInProperty: boolean,
): Reference | undefined {
  const { name } = entity;
  const properties = owner.template.unknown
    ? PROPERTY_NAMES.names
    : propertiesOfActor(owner.kind, owner.template.asset).map((property) => property.name);
  const { parts, template } = rootOf(owner);
  const children = template.asset?.children.flatMap((child) => [child.name, child.alias ?? []].flat()) ?? [];
  const known = endsInProperty ? properties : [...new Set([...children, ...(parts?.keys() ?? []), ...properties])];
  const elsewhere = PROPERTY_NAMES.find(name);
  const partial = known.filter((other) => name.length > 1 && other.includes(name) && !other.startsWith('相对'));
  let likeness: Likeness = elsewhere ? { guesses: [] } : step.build.findings.guess(step.clause, entity, () => known);
  if (!elsewhere && likeness.guesses.length === 0)
    likeness = { guesses: partial.slice(0, 3), clear: partial.length === 1 ? partial[0] : undefined };
  if (elsewhere) step.build.suspectTemplate(owner.template);
  const kinds = elsewhere?.kinds.filter((kind) => kind !== '替身');
  const owners = kinds?.length === 0 ? ['有蒙太奇的角色'] : kinds;
  step.report(unknownProperty, entity, {
    name,
    likeness,
    places: [step.inFile(entity.inner)],
    owner: owner.name,
    kind: owner.kind,
    owners,
    known,
  });
  return likeness.clear === undefined ? undefined : intoMember(step, reference, entity, endsInProperty, likeness.clear);
}
