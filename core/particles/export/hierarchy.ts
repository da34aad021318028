// Which bones and slots an export has, and which of them each life uses.
import type { BlendMode } from '../../rig/data.js';
import type { ParticleFile } from '../data.js';
import type { Life, Take } from './recording.js';

export const ROOT_BONE = 'root';

export interface ImageSlot {
  readonly name: string;
  /** The system's image resources that it shows. */
  readonly images: Set<number>;
}

export interface TrailGroup {
  readonly slot: string;
  /** Siblings, head first. */
  readonly bones: readonly string[];
}

/** A particle's bone with its slots and trails. It has only what one of its lives uses. */
export interface Carrier {
  readonly system: number;
  readonly bone: string;
  readonly slots: ReadonlyMap<BlendMode, ImageSlot>;
  /** By the index of the trail resource. */
  readonly trails: ReadonlyMap<number, TrailGroup>;
}

export interface Hierarchy {
  /** Back to front. */
  readonly carriers: readonly Carrier[];
  readonly carrierOf: ReadonlyMap<Life, Carrier>;
}

/** Spine wants every bone's name to be unique, and a writer may call a system anything. */
function prefixFor({ systems }: ParticleFile): string {
  let prefix = '_particle_';
  while (systems.some(({ name }) => name.startsWith(prefix))) prefix = `_${prefix}`;
  return prefix;
}

function carrierFor(file: ParticleFile, bone: string, lives: readonly Life[]): Carrier {
  const { system } = lives[0]!;
  const { images, trails: resources } = file.systems[system]!;
  const slots = new Map<BlendMode, ImageSlot>();
  for (const { image } of lives) {
    const { blend } = images[image]!;
    if (!slots.has(blend)) slots.set(blend, { name: `${bone}_${blend}`, images: new Set() });
    slots.get(blend)!.images.add(image);
  }
  const trails = new Map<number, TrailGroup>();
  resources.forEach(({ boneCount: length }, resource) => {
    if (!lives.some(({ trail }) => trail?.resource === resource)) return;
    const slot = `${bone}_trail_${resource + 1}`;
    trails.set(resource, { slot, bones: Array.from({ length }, (_, i) => `${slot}_${i}`) });
  });
  return { system, bone, slots, trails };
}

/** Particles are numbered on from one system to the next. */
export function hierarchyOf(file: ParticleFile, takes: readonly Take[]): Hierarchy {
  const lives = takes.flatMap((take) => take.lives);
  lives.sort((a, b) => a.system - b.system || a.slot - b.slot || a.birth - b.birth);
  const sharing = new Map<string, Life[]>();
  for (const life of lives) {
    const key = `${life.system}/${life.slot}/${file.export.bonePool ? '' : life.birth}`;
    if (!sharing.get(key)?.push(life)) sharing.set(key, [life]);
  }
  const prefix = prefixFor(file);
  const carrierOf = new Map<Life, Carrier>();
  const carriers = [...sharing.values()].map((shared, i) => {
    const carrier = carrierFor(file, prefix + `${i}`.padStart(3, '0'), shared);
    for (const life of shared) carrierOf.set(life, carrier);
    return carrier;
  });
  return { carriers, carrierOf };
}
