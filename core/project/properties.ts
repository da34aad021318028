// An actor's properties: those of its kind, and those that its graphs and montages add.
import { SUPPLIED, type AnimationData } from '../graph/data.js';
import type { KindName } from '../vocabulary/kinds.js';
import { propertiesOf, PROPERTY_NAMES, propertyNamed, type Property } from '../vocabulary/properties.js';
import type { Asset } from './catalogue.js';

const added = new WeakMap<AnimationData, readonly Property[]>();

function addedBy({ graphs, parameters, montages }: AnimationData, kind: KindName): Property[] {
  const shared = { kinds: [kind], extension: true };
  const supplied = (graphs.length > 0 ? SUPPLIED : []).map(([name, help]): Property => ({
    ...shared,
    name,
    type: 'number',
    initial: 0,
    sample: '【0】',
    help,
    readOnly: true,
  }));
  const declared = parameters.map(({ name, isSwitch, initial, least, most, help = '动画图的参数。' }): Property =>
    isSwitch
      ? { ...shared, name, help, type: 'boolean', initial: initial !== 0, sample: initial === 0 ? '【是】' : '【否】' }
      : {
          ...shared,
          name,
          help,
          type: 'number',
          initial,
          range: [least, most],
          sample: `【${Math.max(least, Math.min(most, 1))}】`,
        },
  );
  const choices = [...new Set(montages.flatMap(({ sections }) => sections.map(({ name }) => name)))];
  const section = choices
    .slice(-1)
    .map((last) => ({ ...propertyNamed('片段'), ...shared, choices, sample: `【${last}】` }));
  return [...supplied, ...declared, ...section];
}

/** The properties that an asset's own files give the actor itself, and none of its children. */
export function ownProperties(kind: KindName, asset: Asset | undefined): readonly Property[] {
  const animation = asset?.kind === kind ? asset.rigging?.animation : undefined;
  if (!animation) return [];
  const properties = added.get(animation) ?? addedBy(animation, kind);
  added.set(animation, properties);
  return properties;
}

export function propertiesOfActor(kind: KindName, asset: Asset | undefined): readonly Property[] {
  const own = ownProperties(kind, asset);
  return own.length > 0 ? [...propertiesOf(kind), ...own] : propertiesOf(kind);
}

/** It may be another kind's. */
export const propertyCalled = (name: string, kind: KindName, asset: Asset | undefined): Property | undefined =>
  ownProperties(kind, asset).find((own) => own.name === name) ?? PROPERTY_NAMES.find(name);
