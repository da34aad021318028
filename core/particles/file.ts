// From a particle file's JSON, however wrong, to its data.
import type { Emitter, ImageResource, Images, ParticleFile, ParticleSystem, Picture, TrailResource } from './data.js';
import { migrationOf } from './migration.js';
import { membersIn } from './schema/field.js';
import { PARTICLES } from './schema/file.js';
import { IMAGE, TRAIL } from './schema/resources.js';

/** What an export calls the image of a resource that names none. */
export const UNNAMED_IMAGES = { particle: 'particle.png', trail: 'trail.png' } as const;
/** The width and height of an image that is not there. */
export const STAND_IN_SIZE = 32;
export const ROOT_BONE = 'root';

export const tidyName = (name: string): string => name.normalize('NFC').trim();

/** An item without a name is numbered by its place, and one whose name is taken gets a number after it. */
export function uniqueNames(written: readonly string[], stem: string, reserved: readonly string[] = []): string[] {
  const names = written.map(tidyName);
  const taken = new Set(reserved);
  return names.map((name, index) => {
    const base = name || `${stem}${index + 1}`;
    let unique = base;
    for (let n = 2; taken.has(unique) || (unique !== name && names.includes(unique)); n++) unique = `${base}_${n}`;
    taken.add(unique);
    return unique;
  });
}

function named<Item extends { name: string }>(items: readonly Item[], stem: string, ...reserved: string[]): Item[] {
  const names = uniqueNames(
    items.map(({ name }) => name),
    stem,
    reserved,
  );
  return items.map((item, index) => ({ ...item, name: names[index] ?? item.name }));
}

const hashOf = (name: string): number =>
  [...name].reduce((hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16_777_619), 2_166_136_261) >>> 0;

function pictureOf(path: string, unnamed: string, images: Images): Picture {
  const found = path === '' ? undefined : images(path);
  return { width: STAND_IN_SIZE, height: STAND_IN_SIZE, ...found, path: path || unnamed };
}

function imageOf(read: ReturnType<typeof IMAGE.read>, images: Images): ImageResource {
  const paths = read.frames.length > 0 ? read.frames : [read.image];
  return { ...read, pictures: paths.map((path) => pictureOf(path, UNNAMED_IMAGES.particle, images)) };
}

function trailOf(json: unknown, images: Images): TrailResource {
  const read = TRAIL.read({ ...membersIn(json), ...migrationOf(json) });
  return {
    ...read,
    picture: pictureOf(read.image, UNNAMED_IMAGES.trail, images),
    lengthMin: Math.min(read.lengthMin, read.lengthMax),
    lengthMax: Math.max(read.lengthMin, read.lengthMax),
    widthMin: Math.min(read.widthMin, read.widthMax),
    widthMax: Math.max(read.widthMin, read.widthMax),
    activeBoneCount: read.boneCount,
  };
}

/** A written inner radius is kept, even as the outer one. One that is not written must not swallow a small ring. */
function ringOf({ innerRadius, radius }: Emitter, written: Readonly<Record<string, unknown>>): Partial<Emitter> {
  const isSwapped = innerRadius > radius && written.innerRadius !== undefined;
  return { innerRadius: Math.min(innerRadius, radius), radius: isSwapped ? innerRadius : radius };
}

const itemAt = (json: unknown, index: number): unknown => (Array.isArray(json) ? json[index] : undefined);

export function fileOf(json: unknown, images: Images = () => undefined): ParticleFile {
  const read = PARTICLES.read(json);
  const paths = named(read.paths, 'Path');
  const linked = <Follow extends { path: string }>(follow: Follow): Follow => ({
    ...follow,
    path: paths.find(({ name }) => name === tidyName(follow.path))?.name ?? '',
  });
  const systems = named(read.systems, 'ParticleSystem', ROOT_BONE).map((system, index): ParticleSystem => {
    const written = membersIn(itemAt(membersIn(json).systems, index));
    const { emitter } = system;
    return {
      ...system,
      seed: written.seed === undefined ? hashOf(system.name) : system.seed,
      emitter: {
        ...emitter,
        ...(emitter.shape === 'ring' && ringOf(emitter, membersIn(written.emitter))),
        follow: linked(emitter.follow),
      },
      follow: linked(system.follow),
      images: (system.images.length > 0 ? system.images : [IMAGE.read({})]).map((image) => imageOf(image, images)),
      trails: system.trails.map((_, at) => trailOf(itemAt(written.trails, at), images)),
    };
  });
  const { background } = read.editor;
  return {
    seed: read.seed,
    loopSeconds: read.loopSeconds,
    systems,
    colliders: named(read.colliders, 'Collider').map((collider) => ({ ...collider, follow: linked(collider.follow) })),
    paths,
    export: read.export,
    editor: {
      ...read.editor,
      background: { ...background, ...(background.image && { picture: pictureOf(background.image, '', images) }) },
    },
  };
}
