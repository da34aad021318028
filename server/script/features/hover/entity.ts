// The hover of one entity, by what the build took it to mean.
import type { Meaning } from '../../../../core/build/analysis.js';
import type { Entity } from '../../../../core/syntax/script.js';
import { BUILT_INS } from '../../../../core/vocabulary/built-ins.js';
import { PROPERTY_NAMES } from '../../../../core/vocabulary/properties.js';
import { animatedAt } from '../art/animated.js';
import { meaningOf, ownerOf } from '../art/subject.js';
import { montageCard, montagesWith, sectionCard } from '../cards/montages.js';
import { ownActionCard, symbolCard } from '../cards/names.js';
import { physicsFacts } from '../cards/physics.js';
import { clipCard, reachFacts } from '../cards/rigs.js';
import {
  builtInCard,
  colourCard,
  componentCard,
  formCard,
  propertyCard,
  templateCard,
  tweenCard,
} from '../cards/vocabulary.js';
import { card, named } from '../cards/writing.js';
import { operandOf } from '../places/subjects.js';
import { actorHover } from './actor.js';
import { withArt } from './art.js';
import { type PropertyMeaning, valuesOf } from './property.js';
import type { Site } from './site.js';
import { durationCard, lengthOf, scheduleOf } from './timing.js';

/** A value says little by itself, so it shows what it does to the clause's property. */
export function changeHover(site: Site): string | undefined {
  const { phrase } = site.clause.read;
  const path = (phrase && operandOf(phrase, 'property')?.entities) ?? [];
  for (const entity of path.toReversed()) {
    const meaning = meaningOf(site.analysis, site.clause, entity);
    if (meaning?.is === 'property' || meaning?.is === 'component') return meaningHover(site, entity, meaning);
  }
  return undefined;
}

function formChange({ moment }: Site): string | undefined {
  const actor = moment?.clips[0]?.actors[0];
  const form = actor === undefined ? null : moment?.before(actor).form;
  return form ? `这一句之前是${named(form)}。` : undefined;
}

function sectionChange({ moment }: Site): string | undefined {
  const actor = moment?.clips[0]?.actors[0];
  const section = actor === undefined ? undefined : moment?.before(actor).properties['片段'];
  if (typeof section !== 'string') return undefined;
  return section ? `这一句之前正演到${named(section)}。` : '这一句之前没有在演任何片段。';
}

function templateHover(name: string, { symbol, kind }: Extract<Meaning, { is: 'template' }>): string {
  return symbol ? symbolCard(symbol, '这里用它当模板：新演员和它长得一样，属性从头开始。') : templateCard(name, kind);
}

function ownActionHover({ analysis, moment }: Site, { name, action }: Extract<Meaning, { is: 'own-action' }>): string {
  const [asset, here] = [action && ownerOf(analysis, action), moment && scheduleOf(moment)];
  return (action && asset && clipCard(asset, action, analysis.film.fps, here)) ?? ownActionCard(name, action, here);
}

function assetFacts({ moment }: Site, { property, actors: [id = -1] }: PropertyMeaning): string | undefined {
  if (!moment) return undefined;
  const { actors, assets } = moment.film;
  const asset = assets[actors[actors[id]?.part?.root ?? id]?.asset ?? -1];
  const child = asset?.children[actors[id]?.child ?? -1];
  if (!asset) return undefined;
  return property.name.startsWith('IK') ? child && reachFacts(asset, child) : physicsFacts(property.name, asset, child);
}

function meaningHover(site: Site, entity: Entity, meaning: Meaning): string | undefined {
  const { analysis, moment } = site;
  switch (meaning.is) {
    case 'actor':
      return actorHover(entity.name, meaning, moment);
    case 'symbol':
      return symbolCard(meaning.symbol, lengthOf(analysis, meaning.symbol, moment));
    case 'template':
      return templateHover(entity.name, meaning);
    case 'property':
      return propertyCard(meaning.property, card(assetFacts(site, meaning), valuesOf(meaning, entity, moment)));
    case 'component':
      return componentCard(meaning.component, meaning.property, valuesOf(meaning, entity, moment));
    case 'form':
      return formCard(meaning.name, meaning.kind, formChange(site));
    case 'own-action':
      return ownActionHover(site, meaning);
    case 'tween':
      return tweenCard(meaning.name);
    case 'duration':
      return durationCard(meaning.ms, analysis.film.fps, moment);
    case 'colour':
      return colourCard(entity.name, meaning.rgba);
    case 'constant':
      return changeHover(site);
  }
}

/** What can be said by name alone, where the build could not read the clause. */
function nameHover({ analysis }: Site, { name }: Entity): string | undefined {
  const builtIn = BUILT_INS.find(name);
  if (builtIn) return builtInCard(builtIn);
  const symbol = analysis.symbols.find((each) => each.name === name);
  if (symbol) return symbolCard(symbol, lengthOf(analysis, symbol, undefined));
  const property = PROPERTY_NAMES.find(name);
  return property && propertyCard(property);
}

export function entityHover(site: Site, entity: Entity): string | undefined {
  const { analysis, clause, moment } = site;
  const animated = animatedAt(analysis, clause, entity);
  const { fps } = analysis.film;
  if (animated?.is === 'montage')
    return montageCard(animated.asset, animated.montage, fps, moment && scheduleOf(moment));
  if (animated?.is === 'section')
    return sectionCard(montagesWith(animated.asset, entity.name), entity.name, fps, sectionChange(site));
  const meaning = meaningOf(analysis, clause, entity);
  if (meaning) {
    const markdown = meaningHover(site, entity, meaning);
    return markdown && withArt(markdown, site, entity);
  }
  const { phrase } = clause.read;
  const value: readonly Entity[] = (phrase && operandOf(phrase, 'value')?.entities) ?? [];
  const isLiteral = value.includes(entity) && value.every(({ owned }) => !owned);
  return (isLiteral ? changeHover(site) : undefined) ?? nameHover(site, entity);
}
