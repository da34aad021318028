// Values that the schema accepts and that still do not do what they seem to.
import { getNodeValue, type Node } from 'jsonc-parser';
import { crowdedParticles, idleParticleKey, oldTrail, reversedRange } from '../../diagnostics/particles.js';
import type { Problem } from '../../diagnostics/problem.js';
import { addMember, itemsOf, membersOf, nodeAt, spanOf } from '../../json/tree.js';
import { type Edit, insert, replace } from '../../text/span.js';
import { type ParticleFile, type ParticleSystem, TRAIL_RESOURCE_VERSION } from '../data.js';
import { migrationOf } from '../migration.js';
import { MOST_PARTICLES } from '../schema/system.js';
import { numberOf, type Written } from './written.js';

const BOUNDS = [
  ['lengthMin', 'lengthMax'],
  ['widthMin', 'widthMax'],
  ['innerRadius', 'radius'],
] as const;

function reversal(low: Node | undefined, high: Node | undefined): Problem[] {
  const [least, most] = [numberOf(low), numberOf(high)];
  if (!low || !high || least === undefined || most === undefined || least <= most) return [];
  const edits = [replace(spanOf(low), `${most}`), replace(spanOf(high), `${least}`)].sort((a, b) => a.start - b.start);
  return [reversedRange.at(spanOf(low), { least, most, edits })];
}

export function reversalsIn({ node, field }: Written): Problem[] {
  if (field.control === 'range') return reversal(nodeAt(node, 0), nodeAt(node, 1));
  const isRing = nodeAt(node, 'shape')?.value === 'ring';
  return BOUNDS.filter(([low]) => field.properties?.[low] && (isRing || low !== 'innerRadius')).flatMap(([low, high]) =>
    reversal(nodeAt(node, low), nodeAt(node, high)),
  );
}

/** Once the mode is written, the keys of the other modes are settings kept for later, and no mistake. */
export function idleKeysIn({ node, field: { properties = {} } }: Written, text: string): Problem[] {
  const members = membersOf(node);
  return [...members.values()].flatMap(({ name, key }) => {
    const [needs, ...values] = (Object.hasOwn(properties, name) && properties[name]?.when) || [];
    if (needs === undefined || members.has(needs) || values.includes(properties[needs]?.default)) return [];
    const choices = values.map((value): [string, Edit] => [JSON.stringify(value), addMember(text, node, needs, value)]);
    return [idleParticleKey.at(spanOf(key), { key: name, needs, choices })];
  });
}

export function oldTrailIn({ node, field }: Written, text: string): Problem[] {
  const mark = field.properties?.trailResourceVersion && nodeAt(node, 'trailResourceVersion');
  const version = numberOf(mark);
  if (!mark || version === undefined || version >= TRAIL_RESOURCE_VERSION) return [];
  const added = Object.entries(migrationOf(getNodeValue(node)))
    .filter(([key]) => !membersOf(node).has(key))
    .map(([key, value]) => addMember(text, node, key, value));
  const edits = [
    replace(spanOf(mark), `${TRAIL_RESOURCE_VERSION}`),
    ...added.slice(0, 1).map(({ start }) => insert(start, added.map((edit) => edit.text).join(''))),
  ];
  return [oldTrail.at(spanOf(mark), { version, current: TRAIL_RESOURCE_VERSION, edits })];
}

/** About how many are alive at once, with no limit. */
export function crowdOf({ emission, lifetime }: ParticleSystem): number {
  const life = (lifetime[0] + lifetime[1]) / 2;
  const { mode, rate, duration, count, bursts, interval } = emission;
  if (mode === 'burst') return count * Math.min(bursts, Math.ceil(life / interval));
  return Math.round(rate * (mode === 'loop' ? life : Math.min(life, duration)));
}

export function crowdsIn(root: Node | undefined, { systems }: ParticleFile): Problem[] {
  const list = membersOf(root).get('systems');
  const each = systems.flatMap((system, index) => {
    const written = itemsOf(list?.value)[index];
    const amount = system.emission.mode === 'burst' ? 'count' : 'rate';
    const node = nodeAt(written, 'emission', amount) ?? nodeAt(written, 'maxParticles');
    const [wanted, most] = [crowdOf(system), system.maxParticles];
    return node && wanted > most ? [crowdedParticles.at(spanOf(node), { wanted, most, isWhole: false })] : [];
  });
  const wanted = systems.reduce((sum, one) => sum + (one.visible ? Math.min(crowdOf(one), one.maxParticles) : 0), 0);
  if (!list || wanted <= MOST_PARTICLES) return each;
  return [...each, crowdedParticles.at(spanOf(list.key), { wanted, most: MOST_PARTICLES, isWhole: true })];
}
