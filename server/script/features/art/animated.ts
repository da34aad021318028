// Which montage, section or parameter of a character a name in a script stands for.
import type { Analysis } from '../../../../core/build/analysis.js';
import type { MontageData, Origin } from '../../../../core/graph/data.js';
import type { Asset } from '../../../../core/project/catalogue.js';
import type { Clause, Entity } from '../../../../core/syntax/script.js';
import { montageOf, montagesWith } from '../cards/montages.js';
import { operandOf } from '../places/subjects.js';
import { assetOfActor, meaningOf, ownerOf } from './subject.js';

export type Animated = { readonly asset: Asset; readonly origins: readonly Origin[] } & (
  { readonly is: 'montage'; readonly montage: MontageData } | { readonly is: 'property' } | { readonly is: 'section' }
);

function propertyAt(analysis: Analysis, clause: Clause, entity: Entity): Animated | undefined {
  const meaning = meaningOf(analysis, clause, entity);
  const asset = meaning?.is === 'property' ? assetOfActor(analysis, clause, entity, meaning) : undefined;
  const animation = asset?.rigging?.animation;
  if (!animation) return undefined;
  const declarers =
    entity.name === '片段'
      ? animation.montages.filter(({ sections }) => sections.length > 0)
      : animation.parameters.filter(({ name }) => name === entity.name);
  return { is: 'property', asset, origins: declarers.map(({ origin }) => origin) };
}

function sectionAt(analysis: Analysis, clause: Clause, entity: Entity): Animated | undefined {
  const { phrase } = clause.read;
  const [value, ...path] = (phrase && operandOf(phrase, 'value')?.entities) ?? [];
  const changed = phrase && operandOf(phrase, 'property')?.entities.at(-1);
  if (value?.start !== entity.start || path.length > 0 || changed?.name !== '片段') return undefined;
  const asset = propertyAt(analysis, clause, changed)?.asset;
  const sections = asset ? montagesWith(asset, entity.name).flatMap((montage) => montage.sections) : [];
  const origins = sections.filter(({ name }) => name === entity.name).map(({ origin }) => origin);
  return asset && origins.length > 0 ? { is: 'section', asset, origins } : undefined;
}

export function animatedAt(analysis: Analysis, clause: Clause, entity: Entity): Animated | undefined {
  const meaning = meaningOf(analysis, clause, entity);
  if (meaning?.is !== 'own-action') return propertyAt(analysis, clause, entity) ?? sectionAt(analysis, clause, entity);
  const { action } = meaning;
  if (!action) return undefined;
  const asset = ownerOf(analysis, action);
  const montage = asset && montageOf(asset, action);
  return montage && { is: 'montage', asset, montage, origins: [montage.origin] };
}
