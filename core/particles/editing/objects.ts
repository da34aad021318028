// Changes to a file's systems, colliders, paths and resources that keep names unique and references sound.
import type { JSONPath } from 'jsonc-parser';
import { itemsOf, nodeAt } from '../../json/tree.js';
import type { ParticleFile, SizeMode, TrailResource } from '../data.js';
import { ROOT_BONE, uniqueNames } from '../file.js';
import { particleFieldAt } from '../schema/file.js';
import { type Change, deciding, inTurn } from './change.js';
import { copyItem, insertItem, moveItem, removeItem } from './lists.js';
import { isRecord } from './printing.js';
import { clearValue, setValue, setValues } from './values.js';

export const OBJECT_LISTS = ['systems', 'colliders', 'paths'] as const;
export type ObjectList = (typeof OBJECT_LISTS)[number];

const STEMS: Readonly<Record<ObjectList, string>> = { systems: 'ParticleSystem', colliders: 'Collider', paths: 'Path' };

export const namesIn = (file: ParticleFile, list: ObjectList): string[] => file[list].map(({ name }) => name);

/** The name, or one like it that is not taken. An empty one is numbered. */
export const freeName = (list: ObjectList, taken: readonly string[], wanted: string): string =>
  uniqueNames([...taken, wanted], STEMS[list], list === 'systems' ? [ROOT_BONE] : []).at(-1)!;

export const roomIn = (list: JSONPath): number => particleFieldAt(list)?.most ?? Infinity;

function startOf(item: JSONPath): Record<string, unknown> {
  const start = particleFieldAt(item)?.default;
  return isRecord(start) ? start : {};
}

/** A name that is not written comes from an object's place, and seeds and followers depend on it. */
export const pinNames = (file: ParticleFile, list: ObjectList): Change =>
  setValues(namesIn(file, list).map((name, index) => [[list, index, 'name'], name]));

/** Where a file says that something follows the path of that name. */
export function followersOf({ systems, colliders }: ParticleFile, name: string): JSONPath[] {
  const followers: [JSONPath, string][] = [
    ...systems.flatMap(({ follow, emitter }, index): [JSONPath, string][] => [
      [['systems', index], follow.path],
      [['systems', index, 'emitter'], emitter.follow.path],
    ]),
    ...colliders.map(({ follow }, index): [JSONPath, string] => [['colliders', index], follow.path]),
  ];
  return followers.flatMap(([owner, followed]) => (followed === name ? [[...owner, 'follow', 'path']] : []));
}

/** At the end of its list, unless that is full. */
export function addObject(file: ParticleFile, list: ObjectList): Change {
  if (file[list].length >= roomIn([list])) return inTurn();
  return insertItem([list], { name: freeName(list, namesIn(file, list), ''), ...startOf([list, 0]) });
}

/** The copy follows the original. It has a name and so a seed of its own, or it would hide behind the original. */
export function copyObject(file: ParticleFile, list: ObjectList, index: number): Change {
  const original = file[list][index];
  if (!original || file[list].length >= roomIn([list])) return inTurn();
  return inTurn(
    pinNames(file, list),
    copyItem([list, index]),
    setValue([list, index + 1, 'name'], freeName(list, namesIn(file, list), original.name)),
    clearValue([list, index + 1, 'seed']),
  );
}

export function removeObject(file: ParticleFile, list: ObjectList, index: number): Change {
  const removed = file[list][index];
  if (!removed) return inTurn();
  const followers = list === 'paths' ? followersOf(file, removed.name) : [];
  return inTurn(...followers.map(clearValue), pinNames(file, list), removeItem([list, index]));
}

export const moveObject = (file: ParticleFile, list: ObjectList, index: number, to: number): Change =>
  file[list][to] && to !== index ? inTurn(pinNames(file, list), moveItem([list, index], to)) : inTurn();

/** A system keeps the seed that its old name gave it, so it looks as it did. Those who follow a path go on doing so. */
export function renameObject(file: ParticleFile, list: ObjectList, index: number, wanted: string): Change {
  const renamed = file[list][index];
  const name = freeName(list, namesIn(file, list).toSpliced(index, 1), wanted);
  if (!renamed || wanted.trim() === '' || name === renamed.name) return inTurn();
  return inTurn(
    setValue([list, index, 'name'], name),
    ...('seed' in renamed ? [setValue([list, index, 'seed'], renamed.seed)] : []),
    ...(list === 'paths' ? followersOf(file, renamed.name).map((follower) => setValue(follower, name)) : []),
  );
}

/** A system with no image written shows one all the same. A named image takes its place, and a blank one joins it. */
export function addResource(system: number, kind: 'images' | 'trails', image?: string): Change {
  const list = ['systems', system, kind];
  return deciding((root) => {
    const count = itemsOf(nodeAt(root, ...list)).length;
    if (count >= roomIn(list)) return [];
    const implied = kind === 'images' && count === 0 && !image ? [insertItem(list, {})] : [];
    return [...implied, insertItem(list, { ...startOf([...list, 0]), ...(image && { image }) })];
  });
}

/** Gives an image or a trail every default, but leaves it its pictures. */
export const resetResource = (resource: JSONPath): Change =>
  deciding((root) => {
    const node = nodeAt(root, ...resource);
    if (!node) return [];
    const frames = itemsOf(nodeAt(node, 'frames')).map(({ value }): unknown => value);
    const pictures = { image: nodeAt(node, 'image')?.value as unknown, frames: frames.length > 0 ? frames : undefined };
    return [setValue(resource, { ...startOf(resource), ...pictures })];
  });

/** A random range starts from the fixed value, unless one has been set up before. */
export function setSizeMode(path: JSONPath, trail: TrailResource, size: 'length' | 'width', mode: SizeMode): Change {
  const modeKey = size === 'length' ? 'lengthMode' : 'widthSizeMode';
  const isFresh = mode === 'random' && trail[modeKey] === 'fixed' && trail[`${size}Min`] === trail[`${size}Max`];
  const range = isFresh ? [`${size}Min`, `${size}Max`] : [];
  return setValues([
    [[...path, modeKey], mode],
    ...range.map((key): [JSONPath, number] => [[...path, key], trail[size]]),
  ]);
}
