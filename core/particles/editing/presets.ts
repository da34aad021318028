// A preset is a particle file. Its objects pass between files as text, so their comments come along.
import { getNodeValue, type JSONPath, type Node } from 'jsonc-parser';
import { itemsOf, nodeAt } from '../../json/tree.js';
import type { ParticleFile } from '../data.js';
import { fileOf } from '../file.js';
import { type Change, changed, deciding, inTurn, sourceOf } from './change.js';
import { cutItems, pasteItem, removeItem } from './lists.js';
import { freeName, namesIn, OBJECT_LISTS, type ObjectList, pinNames, renameObject, roomIn } from './objects.js';
import { clearValue, setValue } from './values.js';

/** An image's path in the new file, from its path in the old. */
type ImagePath = (written: string) => string;

function imagePlaces(root: Node | undefined): [JSONPath, string][] {
  const within = (...list: JSONPath): JSONPath[] => itemsOf(nodeAt(root, ...list)).map((_, index) => [...list, index]);
  return within('systems')
    .flatMap((system) => [...within(...system, 'images'), ...within(...system, 'trails')])
    .flatMap((resource) => [[...resource, 'image'], ...within(...resource, 'frames')])
    .flatMap((path): [JSONPath, string][] => {
      const written: unknown = nodeAt(root, ...path)?.value;
      return typeof written === 'string' && written !== '' ? [[path, written]] : [];
    });
}

/** The images that a file's systems name, each once. */
export const imagesIn = (text: string): string[] => [
  ...new Set(imagePlaces(sourceOf(text)?.root).map(([, written]) => written)),
];

export const moveImages = (imagePath?: ImagePath): Change =>
  deciding((root) => (imagePath ? imagePlaces(root).map(([path, written]) => setValue(path, imagePath(written))) : []));

function fileIn(text: string): ParticleFile | undefined {
  const source = sourceOf(text);
  return source && fileOf(getNodeValue(source.root));
}

const loops = ({ systems }: ParticleFile): boolean => systems.some(({ emission }) => emission.mode === 'loop');

/** The list that would grow too long if a preset were added to a file. */
export function crowdedBy(file: ParticleFile, presetText: string): ObjectList | undefined {
  const preset = fileIn(presetText);
  return preset && OBJECT_LISTS.find((list) => file[list].length + preset[list].length > roomIn([list]));
}

/** Renames the objects of a preset whose names the file has. */
const avoiding =
  (file: ParticleFile, list: ObjectList, index: number): Change =>
  (text) => {
    const preset = fileIn(text);
    const name = preset?.[list][index]?.name;
    if (!preset || name === undefined || !namesIn(file, list).includes(name)) return [];
    const taken = [...new Set([...namesIn(file, list), ...namesIn(preset, list)])];
    return renameObject(preset, list, index, freeName(list, taken, name))(text);
  };

const emptied = (file: ParticleFile, list: ObjectList): Change =>
  inTurn(...file[list].map(() => removeItem([list, 0])));

/**
 * Adds a preset's systems, colliders and paths to a file, or puts them in place of the file's own. The settings of the
 * export and the editor stay. Nothing changes if the preset is broken or there is no room for it.
 */
export function applyPreset(
  file: ParticleFile,
  presetText: string,
  { replace = false, imagePath }: { readonly replace?: boolean; readonly imagePath?: ImagePath } = {},
): Change {
  const preset = fileIn(presetText);
  if (!preset || (!replace && crowdedBy(file, presetText))) return inTurn();
  const fitted = changed(
    presetText,
    inTurn(
      moveImages(imagePath),
      ...OBJECT_LISTS.map((list) => pinNames(preset, list)),
      ...OBJECT_LISTS.flatMap((list) => (replace ? [] : preset[list].map((_, index) => avoiding(file, list, index)))),
    ),
  );
  const takesLoop = loops(preset) && (replace || !loops(file)) && preset.loopSeconds !== file.loopSeconds;
  return inTurn(
    ...(replace && preset.seed !== file.seed ? [setValue(['seed'], preset.seed)] : []),
    ...(takesLoop ? [setValue(['loopSeconds'], preset.loopSeconds)] : []),
    ...(replace ? OBJECT_LISTS.map((list) => emptied(file, list)) : []),
    ...OBJECT_LISTS.flatMap((list) => cutItems(fitted, [list]).map((cutting) => pasteItem([list], cutting))),
  );
}

/** The removal of all but one system, and of the colliders and paths that it has no use for. */
function alone(file: ParticleFile, index: number): Change[] {
  const system = file.systems[index];
  if (!system) return [];
  const colliders = system.collides ? file.colliders : [];
  const followed = [system, system.emitter, ...colliders].map(({ follow }) => follow.path);
  const kept = { systems: [system.name], colliders: colliders.map(({ name }) => name), paths: followed };
  return OBJECT_LISTS.flatMap((list) => {
    const unwanted = namesIn(file, list).flatMap((name, at) => (kept[list].includes(name) ? [] : [at]));
    if (unwanted.length === file[list].length) return [clearValue([list])];
    return [pinNames(file, list), ...unwanted.reverse().map((at) => removeItem([list, at]))];
  });
}

/** The text of a preset made of a file, or of one of its systems. */
export const presetOf = (
  text: string,
  file: ParticleFile,
  { system, imagePath }: { readonly system?: number; readonly imagePath?: ImagePath } = {},
): string =>
  changed(
    text,
    inTurn(clearValue(['editor']), ...(system === undefined ? [] : alone(file, system)), moveImages(imagePath)),
  );
