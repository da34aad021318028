import type { MediaFile } from '../project/media.js';
import type { BlendMode } from './data.js';

/** Textured triangles, ready to draw. Unlike the rest of a rig they are in a scene's axes, with y pointing down. */
export interface Patch {
  readonly image: MediaFile;
  /** Whether the file's colours are already multiplied by its alpha. */
  readonly premultiplied: boolean;
  /** x and y for each vertex. */
  readonly points: ArrayLike<number>;
  /** For each vertex its point of the image, from 0 to 1 across and down. */
  readonly uvs: ArrayLike<number>;
  readonly triangles: ArrayLike<number>;
  /** The part of the image that may be read, in the same terms: its neighbours on an atlas page lie outside. */
  readonly window?: readonly [left: number, top: number, right: number, bottom: number];
  /** What white becomes, and what black does, from 0 to 1. */
  readonly light: readonly [red: number, green: number, blue: number, alpha: number];
  readonly dark?: readonly [red: number, green: number, blue: number];
  readonly blend: BlendMode;
  /** x and y of a polygon, convex or not, outside which nothing is drawn. */
  readonly clip?: ArrayLike<number>;
  /** Says that it is a whole image on a parallelogram, from the image's top left round, with no `dark` and no `clip`. */
  readonly isStamp?: true;
}

export const QUAD: readonly number[] = [0, 1, 2, 2, 3, 0];

/** Images that no host loads, as drawing makes them itself: a particle's and a trail's, where they have no other. */
export const SOFT_DOT: MediaFile = { path: '', stamp: 'dot' };
export const SOFT_STREAK: MediaFile = { path: '', stamp: 'streak' };

export const isBuiltIn = (image: MediaFile): boolean => image === SOFT_DOT || image === SOFT_STREAK;
