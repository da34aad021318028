// Offers for the literal values that a property takes.
import { CompletionItemKind } from 'vscode-languageserver';
import { BOOLEANS } from '../../../../core/vocabulary/built-ins.js';
import type { Property } from '../../../../core/vocabulary/properties.js';
import { PROPERTY_NAMES } from '../../../../core/vocabulary/properties.js';
import { montagesWith, sectionCard, sectionLines } from '../cards/montages.js';
import { BODY_KINDS } from '../cards/physics.js';
import { propertyCard } from '../cards/vocabulary.js';
import { operandOf } from '../places/subjects.js';
import { symbolOffers } from './name-offers.js';
import { entityOffer, type Offer } from './offer.js';
import type { Value } from './referent.js';
import type { Scope } from './scope.js';
import type { Who } from './who.js';

/** The literals that the script gives to this property, or to any colour if it is one. */
function usedValues(scope: Scope, property: Property): string[] {
  return scope.clausesOf('set').flatMap(([, phrase]) => {
    const changed = PROPERTY_NAMES.find(operandOf(phrase, 'property')?.entities.at(-1)?.name ?? '');
    const [value, ...path] = operandOf(phrase, 'value')?.entities ?? [];
    const alike = changed === property || (changed?.type === 'colour' && property.type === 'colour');
    return alike && value?.name && path.length === 0 && !scope.isDraft(value.name) ? value.name : [];
  });
}

function sectionOffers({ fps }: Scope, names: readonly string[], owners: readonly Who[]): Offer[] {
  const assets = owners.flatMap(({ asset }) => asset ?? []);
  const [first] = assets;
  if (!first) return [];
  return names
    .filter((name) => assets.every((asset) => montagesWith(asset, name).length > 0))
    .map((name) =>
      entityOffer(name, {
        kind: CompletionItemKind.EnumMember,
        detail: sectionLines(montagesWith(first, name), name, fps).join('；'),
        documentation: () => sectionCard(montagesWith(first, name), name, fps),
        rank: 0,
      }),
    );
}

export function literalOffers(scope: Scope, { type, property, owners }: Value): Offer[] {
  if (!property) return [];
  if (property.name === '片段' && property.choices) return sectionOffers(scope, property.choices, owners);
  const offersOf = (names: readonly string[], detail: string): Offer[] =>
    names.map((name) =>
      entityOffer(name, {
        kind: type === 'colour' ? CompletionItemKind.Color : CompletionItemKind.Value,
        detail,
        // An editor draws a swatch for a colour item whose documentation is nothing but the colour.
        documentation: () => (type === 'colour' ? name : propertyCard(property)),
        rank: 0,
      }),
    );
  if (type === 'boolean') return offersOf(BOOLEANS.names, property.help);
  if (property.name === 'IK目标') return offersOf(['无'], '松开，不再去够').map((offer) => ({ ...offer, rank: 0.9 }));
  if (property.name === '刚体') return [...BODY_KINDS].flatMap(([name, detail]) => offersOf([name], detail));
  if (property.choices) return offersOf(property.choices, property.help);
  if (property.name === '分镜') return symbolOffers(scope, 'shot');
  if (type === 'text') return offersOf(usedValues(scope, property), `用过的${property.name}`);
  if (type !== 'colour') return [];
  const used = usedValues(scope, property).filter((name) => /^#[\da-f]+$/i.test(name));
  return [...offersOf(used, '用过的颜色'), ...offersOf([String(property.initial)], '起初的颜色')];
}
