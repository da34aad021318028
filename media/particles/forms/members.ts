// Which members of an object have a control, under which headings, and those whose edits reach further.
import type { TrailResource } from '../../../core/particles/data.js';
import { renameObject, setSizeMode } from '../../../core/particles/editing/objects.js';
import { setValues } from '../../../core/particles/editing/values.js';
import { membersIn, type ParticleField, type Title } from '../../../core/particles/schema/field.js';
import type { Selection } from '../desk.js';
import { type Spot, within } from './spot.js';

export interface Section {
  readonly group?: Title;
  readonly spots: Spot[];
}

function matters(key: string, { hidden, when, control }: ParticleField, siblings: Record<string, unknown>): boolean {
  if (hidden || (when && !when.slice(1).includes(siblings[when[0]]))) return false;
  if (siblings.path === '') return key === 'path';
  if (control === 'animation') return siblings.character !== '';
  if (!Array.isArray(siblings.frames)) return true;
  return siblings.frames.length > 0 ? key !== 'image' : !['playback', 'fps', 'randomStart'].includes(key);
}

function writerOf(parent: Spot, key: string): Spot['write'] | undefined {
  const { path, desk } = parent;
  const file = desk.file.peek();
  if (key === 'name' && file) {
    const [list, index] = path as [Selection['list'], number];
    return (name) => renameObject(file, list, index, name as string);
  }
  if (path.at(-2) !== 'trails') return undefined;
  const trail = parent.value as TrailResource;
  const side = key.startsWith('length') ? 'length' : 'width';
  if (key === 'lengthMode' || key === 'widthSizeMode') {
    return (mode) => setSizeMode(path, trail, side, mode as TrailResource['lengthMode']);
  }
  if (key !== `${side}Min` && key !== `${side}Max`) return undefined;
  const [otherKey, pick] = key.endsWith('Min')
    ? ([`${side}Max`, Math.max] as const)
    : ([`${side}Min`, Math.min] as const);
  const written = membersIn(parent.written)[otherKey];
  const other = typeof written === 'number' ? written : trail[otherKey];
  // One end pushes the other along, as they would otherwise swap under the pointer.
  return (value) =>
    setValues([
      [[...path, key], value],
      [[...path, otherKey], pick(other, value as number)],
    ]);
}

/** Neighbours under one heading, or under none, make a section. */
export function sectionsOf(parent: Spot): Section[] {
  const sections: Section[] = [];
  for (const [key, field] of Object.entries(parent.field.properties ?? {})) {
    if (!matters(key, field, membersIn(parent.value))) continue;
    const plain = within(parent, key, field);
    const spot = { ...plain, write: writerOf(parent, key) ?? plain.write };
    const last = sections.at(-1);
    if (last && last.group?.[1] === field.group?.[1]) last.spots.push(spot);
    else sections.push({ group: field.group, spots: [spot] });
  }
  return sections;
}
