// The forms of a 粒子特效: one for each of its particle files.
import type { ParticleFile, ParticleSystem } from '../../particles/data.js';
import type { AssetForm, Box } from '../../project/catalogue.js';
import { type Artwork, LINK_FAULTS } from '../artwork.js';
import { isParticleFile, nameOf } from '../file-names.js';
import { PLAIN_FORM } from '../form-files.js';
import type { Neighbours } from '../neighbours.js';
import type { Entry } from '../shelf.js';
import { type EffectFile, readEffectFile } from './effect-file.js';
import { ImageFolder } from './image-folder.js';

interface Whereabouts {
  readonly above: readonly Entry[];
  readonly folder?: Entry;
  readonly loose: readonly Entry[];
  readonly neighbours?: Neighbours;
}

/** Leaves even a point of an emitter large enough to pick. */
const MARGIN = 40;

function halfSizeOf({ emitter: { shape, width, height, radius } }: ParticleSystem): readonly [number, number] {
  if (shape === 'circle' || shape === 'ring') return [radius, radius];
  return [shape === 'point' ? 0 : width / 2, shape === 'rectangle' ? height / 2 : 0];
}

/** Around the emitters alone: particles fly far, and a box around them all would cover the other actors. */
function boxOf(file: ParticleFile | undefined): Box {
  const corners = (file?.systems ?? [])
    .filter(({ visible }) => visible)
    .flatMap((system) => {
      const { position, rotation } = system.emitter;
      const [across, down] = halfSizeOf(system);
      const reach = Math.sqrt(across * across + down * down);
      const [x, y] = rotation % 180 === 0 ? [across, down] : [reach, reach];
      return [-1, 1].map((side) => ({ x: position[0] + side * x, y: position[1] + side * y }));
    });
  const all = corners.length > 0 ? corners : [{ x: 0, y: 0 }];
  const [xs, ys] = [all.map(({ x }) => x), all.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };
}

/** `inside` is what the actor's folder holds. */
export function readEffects(
  artwork: Artwork,
  { above, folder, loose, neighbours }: Whereabouts,
  inside: readonly Entry[],
): { forms: AssetForm[]; files: EffectFile[] } {
  const { shelf } = artwork;
  const rankOf = (entry: Entry): number => [artwork.name, PLAIN_FORM].indexOf(nameOf(entry));
  const entries = [...loose, ...inside].filter(isParticleFile).sort((a, b) => rankOf(b) - rankOf(a));
  const [beside, within] = [new ImageFolder(shelf, above), folder && new ImageFolder(shelf, [...above, folder])];
  const forms: AssetForm[] = [];
  const files: EffectFile[] = [];
  for (const entry of entries) {
    const name = nameOf(entry);
    const first = entries.find((other) => nameOf(other) === name) ?? entry;
    if (first !== entry) artwork.clash(name, entry, first.path);
    if (first !== entry || name === '') continue;
    const json = entry.badLink ? undefined : shelf.readJson(entry);
    const cause = entry.badLink ? LINK_FAULTS[entry.badLink] : '读不了这个文件，或者它大得不像是粒子特效';
    if (!json) artwork.unusable(entry, cause);
    const read = json && readEffectFile(entry.path, json, (!loose.includes(entry) && within) || beside, neighbours);
    if (read) files.push({ ...read, owner: { actor: artwork.name, form: name } });
    forms.push({ name, box: boxOf(read?.file), ...(read?.file ? { particles: read.file } : { broken: true }) });
  }
  return { forms, files };
}
