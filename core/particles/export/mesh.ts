// A trail as a weighted mesh attachment in Spine's JSON.
import type { TrailResource } from '../data.js';
import { ribbonOf } from '../trails/ribbon.js';

export interface SpineMesh {
  readonly type: 'mesh';
  readonly uvs: number[];
  readonly triangles: number[];
  /** For each vertex its number of bones, and for each of those its index, x, y and weight. */
  readonly vertices: number[];
  readonly hull: number;
  /** The outline, as pairs of vertex indexes that are doubled. */
  readonly edges: number[];
  readonly width: number;
  readonly height: number;
}

const UV_STEPS = 1e6;

/**
 * Its bones follow each other in the skeleton from `firstBone`, the head, on. They are siblings that are set up at
 * the origin, so a vertex lies straight across from its bones, and their keys alone give the trail its length.
 */
export function spineMeshOf({ boneCount, baseWidth, picture }: TrailResource, firstBone: number): SpineMesh {
  const { vertices, uvs, triangles, hull } = ribbonOf(boneCount);
  return {
    type: 'mesh',
    uvs: uvs.map((value) => Math.round(value * UV_STEPS) / UV_STEPS),
    triangles: [...triangles],
    vertices: vertices.flatMap(({ bone, share, across }) => {
      const [own, y] = [firstBone + bone, across * baseWidth];
      return share === 0 ? [1, own, 0, y, 1] : [2, own, 0, y, 1 - share, own + 1, 0, y, share];
    }),
    hull,
    edges: Array.from({ length: hull }, (_, vertex) => [2 * vertex, 2 * ((vertex + 1) % hull)]).flat(),
    width: picture.width,
    height: picture.height,
  };
}
