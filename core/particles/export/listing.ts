// Each frame's live particles by the names of their exported bones: what any runtime must show.
import type { ParticleFile } from '../data.js';
import { hierarchyOf } from './hierarchy.js';
import { lengthOf, type Motion, type Take } from './recording.js';

export interface ListedBone {
  readonly bone: string;
  readonly x: number;
  readonly y: number;
  readonly rotation: number;
  readonly scaleX: number;
  readonly scaleY: number;
}

export interface ListedParticle extends ListedBone {
  readonly rgba: readonly number[];
  readonly trail: readonly ListedBone[];
}

export interface Listing {
  readonly fps: number;
  readonly animations: readonly { name: string; seconds: number; frames: ListedParticle[][] }[];
}

/** Far finer than any tolerance, and half the length of a whole double. */
const short = (value: number): number => Math.round(value * 1e5) / 1e5 + 0;

const boneAt = (bone: string, { x, y, rotation, scaleX, scaleY }: Motion, at: number): ListedBone => ({
  bone,
  x: short(x[at]!),
  y: short(y[at]!),
  rotation: short(rotation[at]!),
  scaleX: short(scaleX[at]!),
  scaleY: short(scaleY[at]!),
});

export function listingOf(file: ParticleFile, takes: readonly Take[]): Listing {
  const { carrierOf } = hierarchyOf(file, takes);
  const animations = takes.map(({ name, times, wholeFrames, lives }) => {
    const frames = Array.from({ length: wholeFrames }, (): ListedParticle[] => []);
    for (const life of [...lives].sort((a, b) => a.system - b.system || a.slot - b.slot)) {
      const { bone, trails } = carrierOf.get(life)!;
      const links = trails.get(life.trail?.resource ?? -1)?.bones ?? [];
      for (let at = 0; at < lengthOf(life); at++) {
        frames[life.first + at]?.push({
          ...boneAt(bone, life.motion, at),
          rgba: life.tint.map((column) => short(column[at]!)),
          trail: links.map((link, b) => boneAt(link, life.trail!.bones[b]!, at)),
        });
      }
    }
    return { name, seconds: times.at(-1)!, frames };
  });
  return { fps: file.export.fps, animations };
}
