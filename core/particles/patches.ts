// What a frame of particles looks like, as textured triangles. They are new, and outlive the frame.
import { cos, sin, TO_RADIANS } from '../math/portable.js';
import { QUAD, SOFT_DOT, SOFT_STREAK, type Patch } from '../rig/patch.js';
import type { ImageResource, ParticleFile, TrailResource } from './data.js';
import type { Frame, SystemFrame, TrailFrame } from './frame.js';
import { ribbonOf } from './trails/ribbon.js';

const WHOLE_IMAGE = [0, 0, 1, 0, 1, 1, 0, 1];

const lightOf = (rgba: Float64Array, index: number): Patch['light'] => [
  rgba[4 * index]!,
  rgba[4 * index + 1]!,
  rgba[4 * index + 2]!,
  rgba[4 * index + 3]!,
];

function particlePatch(frame: SystemFrame, index: number, { pictures, blend }: ImageResource): Patch {
  const { width, height, file = SOFT_DOT } = pictures[frame.imageFrame[index]!]!;
  const angle = frame.rotation[index]! * TO_RADIANS;
  const cosine = cos(angle);
  const sine = sin(angle);
  const across = width * frame.scaleX[index]!;
  const down = height * frame.scaleY[index]!;
  const left = frame.x[index]! - (cosine * across - sine * down) / 2;
  const top = frame.y[index]! - (sine * across + cosine * down) / 2;
  const nextX = left + cosine * across;
  const nextY = top + sine * across;
  const downX = -sine * down;
  const downY = cosine * down;
  return {
    image: file,
    premultiplied: false,
    points: [left, top, nextX, nextY, nextX + downX, nextY + downY, left + downX, top + downY],
    uvs: WHOLE_IMAGE,
    triangles: QUAD,
    light: lightOf(frame.rgba, index),
    blend,
    isStamp: true,
  };
}

function trailPatch(trails: TrailFrame, index: number, { boneCount, baseWidth, picture, blend }: TrailResource): Patch {
  const { x, y, rotation, width } = trails;
  const { vertices, uvs, triangles } = ribbonOf(boneCount);
  const first = index * trails.stride;
  const axes: number[] = [];
  for (let at = first; at < first + boneCount; at++) {
    const angle = rotation[at]! * TO_RADIANS;
    axes.push(sin(angle) * baseWidth * width[at]!, -cos(angle) * baseWidth * width[at]!);
  }
  const points: number[] = [];
  for (const { bone, share, across } of vertices) {
    const next = share === 0 ? bone : bone + 1;
    points.push(
      (1 - share) * (x[first + bone]! + across * axes[2 * bone]!) +
        share * (x[first + next]! + across * axes[2 * next]!),
      (1 - share) * (y[first + bone]! + across * axes[2 * bone + 1]!) +
        share * (y[first + next]! + across * axes[2 * next + 1]!),
    );
  }
  const image = picture.file ?? SOFT_STREAK;
  return { image, premultiplied: false, points, uvs, triangles, light: lightOf(trails.rgba, index), blend };
}

/** From back to front: all of a system's trails lie behind all of its particles. */
export function patchesOfSystem(file: ParticleFile, frame: SystemFrame): Patch[] {
  const { images, trails } = file.systems[frame.system]!;
  const patches: Patch[] = [];
  for (let index = 0; index < frame.count; index++) {
    const resource = frame.trails.resource[index]!;
    if (resource >= 0 && frame.trails.rgba[4 * index + 3]! > 0)
      patches.push(trailPatch(frame.trails, index, trails[resource]!));
  }
  for (let index = 0; index < frame.count; index++)
    if (frame.rgba[4 * index + 3]! > 0) patches.push(particlePatch(frame, index, images[frame.image[index]!]!));
  return patches;
}

export const patchesOfFrame = (file: ParticleFile, { systems }: Frame): Patch[] =>
  systems.flatMap((system) => patchesOfSystem(file, system));
