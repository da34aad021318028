// A particle file in its folder and its project.
import type { Node } from 'jsonc-parser';
import { unknownAmong } from '../../diagnostics/guesses.js';
import { unknownReference } from '../../diagnostics/particles.js';
import type { Problem } from '../../diagnostics/problem.js';
import type { JsonFile } from '../../json/json-file.js';
import { nodeAt, spanOf } from '../../json/tree.js';
import { textOf } from '../../particles/lint/written.js';
import { lintParticles, particlesIn, type ParticlesReading } from '../../particles/reading.js';
import type { Asset } from '../../project/catalogue.js';
import { assetsOf, type Neighbours } from '../neighbours.js';
import type { ImageFolder } from './image-folder.js';

export interface EffectFile extends ParticlesReading {
  /** From the project's folder. */
  readonly path: string;
  readonly text: string;
  readonly folder: ImageFolder;
  /** Set on an asset's file. */
  readonly owner?: { readonly actor: string; readonly form: string };
}

export const clipNamesOf = ({ actions }: Asset): string[] =>
  actions.flatMap(({ name, clip }) => (clip === undefined ? [] : [name]));

function referenceProblems(reference: Node | undefined, neighbours: Neighbours): Problem[] {
  const [character, animation] = [nodeAt(reference, 'character'), nodeAt(reference, 'animation')];
  const [name, clip] = [textOf(character), textOf(animation)];
  if (!character || name === '') return [];
  const asset = neighbours.find(name);
  if (asset?.unread) return [];
  if (!asset?.rigging) {
    const rigged = assetsOf(neighbours).flatMap((one) => (one.rigging ? [one.name] : []));
    return [unknownReference.at(spanOf(character), unknownAmong(name, rigged))];
  }
  const clips = clipNamesOf(asset);
  if (!animation || clip === '' || clips.includes(clip)) return [];
  return [unknownReference.at(spanOf(animation), { ...unknownAmong(clip, clips), of: name })];
}

/** Without `neighbours` only its data is wanted, and it is not checked. */
export function readEffectFile(path: string, json: JsonFile, folder: ImageFolder, neighbours?: Neighbours): EffectFile {
  const problems =
    neighbours &&
    lintParticles(json, ({ node, field }) => {
      if (field.properties?.character) return referenceProblems(node, neighbours);
      return field.control === 'image' && textOf(node) !== '' ? folder.problemsAt(node) : [];
    });
  return { path, text: json.text, folder, file: particlesIn(json, folder.images), problems: problems ?? [] };
}
