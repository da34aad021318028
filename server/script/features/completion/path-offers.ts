// Offers for the slots that take a path: an actor, then its children, properties, items and components.
import { CompletionItemKind } from 'vscode-languageserver';
import { ownProperties, propertiesOfActor, propertyCalled } from '../../../../core/project/properties.js';
import { COMPONENTS } from '../../../../core/vocabulary/built-ins.js';
import { commandOf, type Slot } from '../../../../core/vocabulary/commands.js';
import { kindOf } from '../../../../core/vocabulary/kinds.js';
import { isList, propertiesOf, VALUE_TYPES, type Property } from '../../../../core/vocabulary/properties.js';
import { physicsFacts } from '../cards/physics.js';
import { boneFacts } from '../cards/rigs.js';
import { commandCard, componentCard, kindCard, propertyCard } from '../cards/vocabulary.js';
import { card } from '../cards/writing.js';
import { actorOffers } from './actor-offers.js';
import { clauseOffers } from './clause-offers.js';
import { OFFSET_ANGLE, targetOf, type Expectation } from './expectations.js';
import { changes, holds, isAssignable, takesActor } from './fit.js';
import { sharedNames } from './name-offers.js';
import { entityOffer, type Offer } from './offer.js';
import { COMPONENT_COUNTS, type Referent, type Value } from './referent.js';
import type { Scope } from './scope.js';
import { literalOffers } from './value-offers.js';
import { childrenOf, type Who } from './who.js';

/** An expectation whose next part is a slot that takes a path. */
export interface Want extends Expectation {
  readonly slot: Slot;
}

const valueOf = (property: Property): Value => ({ is: 'value', type: property.type, property, owners: [] });

/** Whether the path could end in this value, or in an item or a component of it. */
function wantsValue(want: Want, value: Value): boolean {
  const target = targetOf(want);
  const parts: Value[] = [value];
  if (COMPONENT_COUNTS[value.type]) parts.push({ ...value, type: 'number' });
  if (isList(value.type)) parts.push({ ...value, type: value.type === 'cuts' ? 'cut' : 'actor' });
  if (want.slot.type === 'property') return parts.some((part) => changes(want.command, part));
  if (want.slot.type !== 'value' || !target || target.property?.buildTime || isList(value.type)) return false;
  return parts.some(({ type }) => type !== 'actor' && isAssignable(target.type, type));
}

/** Whether the path could end in this actor. */
function endsIn(want: Want, who: Who): boolean {
  const { command, slot } = want;
  const target = targetOf(want);
  if (slot.type === 'actors' || slot.type === 'actor') return takesActor(command, slot, who);
  return !!target && (target.type === 'actor' || target.type === 'actors') && holds(target, who);
}

/** Whether the path could end in this actor or go through it. The answer depends on little but its kind. */
function passesThrough(wants: readonly Want[]): (who: Who) => boolean {
  const hasValue = new Map<string, boolean>();
  const isWanted = (property: Property): boolean => wants.some((want) => wantsValue(want, valueOf(property)));
  return (who) => {
    let found = hasValue.get(who.kind);
    if (found === undefined) {
      found = propertiesOf(who.kind).some(isWanted);
      hasValue.set(who.kind, found);
    }
    return found || wants.some((want) => endsIn(want, who)) || ownProperties(who.kind, who.asset).some(isWanted);
  };
}

/** An actor is the end of the clause only in the last slot, and only where an actor is what that takes. */
const goesOn = (want: Want): boolean =>
  want.part < want.command.parts.length - 1 || (want.slot.type === 'value' && targetOf(want)?.type !== 'actor');

function headOffers(scope: Scope, wants: readonly Want[]): Offer[] {
  const target = wants.map((want) => (want.slot.type === 'value' ? targetOf(want) : undefined)).find(Boolean);
  const single = wants.every(({ slot }) => slot.type !== 'actors' && slot.type !== 'property');
  // Reading anything but a place from another actor is rare.
  const quiet = !!target && target.type !== 'actor' && target.type !== 'vector';
  const unfinished = wants.every(goesOn);
  // In a chain that has a subject, its verbs are likelier than a new subject.
  const unlikely = quiet || (!!scope.carried && wants.every(({ slot }) => slot.subject));
  const actors = actorOffers(scope, { accepts: passesThrough(wants), single });
  return [
    ...(target ? literalOffers(scope, target) : []),
    ...actors.map((offer) => ({ ...offer, quiet, unfinished, rank: offer.rank + (unlikely ? 1 : 0) })),
  ];
}

function propertyOffers(scope: Scope, wants: readonly Want[], owners: readonly Who[]): Offer[] {
  const [first] = owners;
  if (!first) return [];
  const form = scope.formOf(first);
  const { of: asset = first.asset, child } = first.part ?? {};

  const parameters = new Set(first.asset?.rigging?.animation?.parameters.map(({ name }) => name));
  const target = wants.map(targetOf).find(Boolean);
  const rankOf = (property: Property): number => {
    if (target) return property === target.property ? 0 : isAssignable(target.type, property.type) ? 0.5 : 1;
    if (!property.forms) return 0.5;
    return property.forms.some((each) => each === form) ? 0 : 1.5;
  };
  return propertiesOfActor(first.kind, first.asset)
    .filter(({ name }) => owners.every(({ kind, asset }) => propertyCalled(name, kind, asset)?.kinds.includes(kind)))
    .filter((property) => wants.some((want) => wantsValue(want, valueOf(property))))
    .map((property) =>
      entityOffer(property.name, {
        kind: CompletionItemKind.Property,
        detail:
          (parameters.has(property.name) ? '动画图的参数，' : '') +
          VALUE_TYPES[property.type].name +
          (property.forms ? `，用于${property.forms.join('、')}` : ''),
        documentation: () => propertyCard(property, asset && physicsFacts(property.name, asset, child)),
        rank: rankOf(property),
        unfinished: !target || !isAssignable(target.type, property.type),
      }),
    );
}

function childOffers(scope: Scope, wants: readonly Want[], parents: readonly Who[]): Offer[] {
  const accepts = passesThrough(wants);
  const names = (who: Who): string[] => childrenOf(who).filter(accepts).map(({ name }) => name); // prettier-ignore
  const children = new Map(parents.map((who) => [who, new Map(childrenOf(who).map((child) => [child.name, child]))]));
  return sharedNames(scope, parents, names).map(([name, parent]) => {
    const { kind = '替身', part: { of: asset, child } = {} } = children.get(parent)?.get(name) ?? {};
    const other = child?.alias === name ? child.name : child?.alias;
    // A skeleton's own names are many and foreign, so they follow the properties and the names that the writer gave.
    const isSkeletons = asset?.rigging?.rig.slots.length && child?.bone !== undefined && (child.alias ?? name) === name;
    return entityOffer(name, {
      kind: CompletionItemKind.Field,
      detail: kind === '替身' ? '用过的子演员' : `子演员，${kind}${other === undefined ? '' : `，也叫 ${other}`}`,
      documentation: () => card(kindCard(name, kind), asset && child && boneFacts(asset, child, name)),
      rank: (wants.some(({ slot }) => slot.type === 'value') ? 0.2 : 0.7) + (isSkeletons ? 0.4 : 0),
      unfinished: wants.every(goesOn),
    });
  });
}

function componentOffers(wants: readonly Want[], value: Value): Offer[] {
  if (!wants.some((want) => wantsValue(want, { ...value, type: 'number' }))) return [];
  return COMPONENTS.names.slice(0, COMPONENT_COUNTS[value.type] ?? 0).map((name, component) =>
    entityOffer(name, {
      kind: CompletionItemKind.Property,
      detail: VALUE_TYPES.number.name,
      documentation: () => componentCard(component, value.property),
      rank: 0,
      unfinished: wants.every(({ slot }) => slot.type === 'property'),
    }),
  );
}

function isPlace(referent: Referent): boolean {
  if (referent.is === 'actors') return referent.last.every(({ kind }) => kindOf(kind).spatial);
  return referent.is === 'value' && referent.type === 'vector';
}

/** What may follow a 的. */
function memberOffers(scope: Scope, wants: readonly Want[], owner: Referent): Offer[] {
  const offers: Offer[] = [];
  if (owner.is === 'actors') {
    offers.push(...propertyOffers(scope, wants, owner.last), ...childOffers(scope, wants, owner.last));
  }
  if (owner.is === 'value') offers.push(...componentOffers(wants, owner));
  if (isPlace(owner) && wants.some((want) => want.slot.type === 'value' && targetOf(want)?.type === 'vector')) {
    offers.push(...clauseOffers(scope, { command: commandOf('offset'), part: OFFSET_ANGLE }, 0));
  }
  return offers;
}

function ownerOffer(owner: Referent): Offer {
  const command = commandOf('path');
  return {
    pieces: ['的【', { label: owner.is === 'actors' ? '属性或子演员' : '…', listed: true }, '】'],
    keys: ['的'],
    lead: '的',
    kind: CompletionItemKind.Keyword,
    detail: command.help,
    documentation: () => commandCard(command),
    rank: owner.is === 'actors' ? 0 : 0.6,
  };
}

const INDEX: Offer = {
  pieces: ['【', { label: '序号' }, '】'],
  keys: ['序号'],
  numbered: true,
  kind: CompletionItemKind.Value,
  detail: '列表里的第几项，从 1 数起',
  rank: 0,
};

/**
 * All the wants are at one place in one path, so that a long cast is gone through once.
 * `orOthers` also offers further actors where the slot takes several.
 */
export function pathOffers(scope: Scope, wants: readonly Want[], orOthers: boolean): Offer[] {
  const begun = wants[0]?.begun;
  if (!begun) return headOffers(scope, wants);
  const { referent, owning } = begun;
  const members = memberOffers(scope, wants, referent);
  if (owning) return members;
  const offers = members.length > 0 ? [ownerOffer(referent)] : [];
  if (referent.is === 'value' && isList(referent.type)) offers.push(INDEX);
  const lists = wants.filter(({ slot }) => slot.type === 'actors');
  if (orOthers && referent.is === 'actors' && lists.length > 0) {
    const named = new Set(referent.all.map(({ name }) => name));
    const others = headOffers(scope, lists).filter(({ keys }) => !keys.some((key) => named.has(key)));
    return [...offers, ...others.map((offer) => ({ ...offer, quiet: true, rank: offer.rank + 1.5 }))];
  }
  return offers;
}
