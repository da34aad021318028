import type { AttachmentData, Cutting } from '../rig/data.js';
import type { Bones } from './bones.js';
import type { Place } from './place.js';
import type { Slots } from './slots.js';
import { verticesAt } from './vertices.js';

export type MeshData = Extract<AttachmentData, { is: 'mesh' }>;
type Picture = Pick<MeshData, 'colour' | 'images' | 'setupImage'>;
type Shape = Pick<MeshData, 'vertices' | 'uvs' | 'triangles' | 'hull'>;

/** A mesh that takes its shape from another, which may come later in the file. */
export interface LinkedMesh extends Picture {
  readonly is: 'linkedmesh';
  readonly name: string;
}

export interface Surroundings {
  readonly bones: Bones;
  readonly slots: Slots;
  readonly cuttingOf: (path: string, attachment: Place) => Cutting;
}

const TYPES = ['region', 'mesh', 'linkedmesh', 'path', 'clipping', 'boundingbox', 'point'] as const;
const MOST_IMAGES = 10_000;
const MOST_VERTICES = 1_000_000;

function pictureAt(place: Place, name: string, { cuttingOf }: Surroundings): Picture {
  const path = place.at('path').text(name);
  const colour = place.at('color').colour('ffffff');
  const sequence = place.at('sequence');
  if (sequence.isAbsent) return { colour, images: [cuttingOf(path, place)], setupImage: 0 };
  const length = sequence.at('count').whole(1, MOST_IMAGES);
  const start = sequence.at('start').whole(0, 1e9, 1);
  const digits = sequence.at('digits').whole(0, 20, 0);
  return {
    colour,
    images: Array.from({ length }, (_, i) => cuttingOf(path + `${start + i}`.padStart(digits, '0'), place)),
    setupImage: Math.min(sequence.at('setup').whole(0, MOST_IMAGES, 0), length - 1),
  };
}

function shapeAt(place: Place, bones: Bones): Shape {
  const uvs = place.at('uvs').numbers();
  if (uvs.length % 2 !== 0) place.at('uvs').fail(`「uvs」里的数应该两个一组，这里却有 ${uvs.length} 个`);
  const count = uvs.length / 2;
  const vertices = verticesAt(place.at('vertices'), count, bones);
  const corners = place.at('triangles');
  const triangles = corners.numbers();
  if (triangles.length % 3 !== 0) corners.fail(`「triangles」里的数应该三个一组，这里却有 ${triangles.length} 个`);
  const wrong = triangles.findIndex((vertex) => !Number.isInteger(vertex) || vertex < 0 || vertex >= count);
  if (wrong >= 0) corners.item(wrong).expect(`顶点的序号（0 到 ${count - 1}）`);
  return { vertices, uvs, triangles, hull: Math.min(place.at('hull').whole(0, MOST_VERTICES, 0), count) };
}

/** `index` is the one that the attachment gets in the rig. */
export function attachmentAt(place: Place, index: number, around: Surroundings): AttachmentData | LinkedMesh {
  const name = place.at('name').text(place.key);
  const common = { name, follows: index };
  const is = place.at('type').oneOf(TYPES);
  if (is === 'point') return { ...common, is };
  if (is === 'region') {
    return {
      ...common,
      is,
      ...place.fields({ x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1 }),
      width: place.at('width').number(),
      height: place.at('height').number(),
      ...pictureAt(place, name, around),
    };
  }
  if (is === 'linkedmesh' || (is === 'mesh' && !place.at('parent').isAbsent)) {
    return { is: 'linkedmesh', name, ...pictureAt(place, name, around) };
  }
  if (is === 'mesh') return { ...common, is, ...shapeAt(place, around.bones), ...pictureAt(place, name, around) };
  const count = place.at('vertexCount').whole(0, MOST_VERTICES);
  const vertices = verticesAt(place.at('vertices'), count, around.bones);
  if (is === 'boundingbox') return { ...common, is, vertices };
  if (is === 'clipping') {
    const end = place.at('end');
    return { ...common, is, vertices, endSlot: end.isAbsent ? -1 : around.slots.names.named(end) };
  }
  // Each knot of a path comes with its two handles.
  if (count === 0 || count % 3 !== 0) place.at('vertexCount').expect('大于 0 的 3 的倍数');
  const closed = place.at('closed').flag();
  const lengths = place.at('lengths').numbers();
  const curves = count / 3 - (closed ? 0 : 1);
  if (lengths.length < curves)
    place.at('lengths').fail(`路径有 ${curves} 段，「lengths」里却只有 ${lengths.length} 个数`);
  return { ...common, is, vertices, closed, constantSpeed: place.at('constantSpeed').flag(true), lengths };
}
