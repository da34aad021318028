// What a character's graph and montages are doing at one time.
import type { GraphStatus } from '../../../../core/graph/status.js';
import type { Asset } from '../../../../core/project/catalogue.js';
import { named } from '../cards/writing.js';

/** A clip with less weight than this cannot be seen. */
const FAINTEST = 0.005;
const MOST_CLIPS = 6;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function animationFacts({ nodes, montages }: GraphStatus, asset: Asset | undefined): string {
  const given = (name: string): string => named(asset?.actions.find(({ aliasOf }) => aliasOf === name)?.name ?? name);
  const weights = new Map<string, number>();
  for (const { clip, samples = clip ? [{ name: clip.name, weight: 1 }] : [], weight } of nodes)
    for (const sample of samples)
      weights.set(given(sample.name), (weights.get(given(sample.name)) ?? 0) + weight * sample.weight);
  const clips = [...weights]
    .filter(([, weight]) => weight >= FAINTEST)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_CLIPS);
  const states = nodes.flatMap(({ name, state, transition }) => {
    if (transition)
      return `${named(name)}正从${named(transition.from)}换到${named(transition.to)}，换了 ${percent(transition.progress)}`;
    return state === undefined ? [] : `${named(name)}处在${named(state)}`;
  });
  const actions = montages.map(({ name, slot, section }) => {
    const part = section === '' || section === name ? '' : `的片段${named(section)}`;
    return `插槽${named(slot)}在演${given(name)}${part}`;
  });
  const playing =
    clips.length > 0 ? [`在播${clips.map(([name, weight]) => `${name}${percent(weight)}`).join('、')}`] : [];
  return [...new Set([...states, ...playing, ...actions])].map((fact) => `- ${fact}`).join('\n');
}
