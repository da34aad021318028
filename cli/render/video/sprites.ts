// Finds the front of a scene that is nothing but pictures and meshes, which can be laid on a frame without the canvas.
import { fittedFrame } from '../../../core/draw/draw-scene.js';
import { frameToPixels } from '../../../core/draw/placing.js';
import { isSvg } from '../../../core/images/formats.js';
import type { Box, Vector } from '../../../core/project/catalogue.js';
import type { Patch } from '../../../core/rig/patch.js';
import { invert, multiply, type Matrix } from '../../../core/scene/matrix.js';
import type { ArtLayer, ImageRef, Scene, SceneNode } from '../../../core/scene/scene.js';
import { keyOfImage, pagesOf } from '../../../core/scene/traversal.js';
import { bytesOfTexture } from './blend.js';

export interface Picture {
  readonly image: ImageRef;
  /** In texels. A drawing's depends on how large it shows. */
  readonly size: Vector;
  /** From its texels to the frame's pixels. */
  readonly matrix: Matrix;
  readonly opacity: number;
}

export interface Meshes {
  readonly patches: readonly Patch[];
  /** From their vertices to the frame's pixels. */
  readonly matrix: Matrix;
  readonly opacity: number;
}

export type Sprite = Picture | Meshes;

/** The most that one frame's sprites may take as textures. */
export const TEXTURE_BYTES = 192 << 20;
/** A canvas reads a picture that it shrinks further from a smaller copy. */
const MOST_TEXELS_A_PIXEL = Math.SQRT2;
/** Beyond these, places in a texture would not fit the routine's fixed point, or would drift along a row. */
const [LONGEST_SIDE, LEAST_TEXELS_A_PIXEL] = [16_384, 1 / 8];

/** Room for a drawing's 2, and for the rounding of a small one. */
const MOST_TEXELS_OF_DRAWING = 2.2;
const LARGE_PIXELS = 1e6;

/**
 * A drawing gets √2 to 2 texels to a pixel, which keeps its edges sharp as it turns, or 1 to √2 if it is as large as a
 * set. A zoom changes that in steps of √2, so it is seldom rasterised again.
 */
function texelsOf(own: Vector, [a, b, c, d]: Matrix, { width, height }: Box): Vector {
  const [across, down] = [Math.hypot(a, b) * width, Math.hypot(c, d) * height];
  const finer = across * down > LARGE_PIXELS ? 0 : 1;
  const along = (pixels: number, length: number): number => {
    const steps = Math.ceil(2 * Math.log2(pixels / length) - 1e-9) + finer;
    return Math.max(1, Math.round(length * Math.SQRT2 ** steps));
  };
  return [along(across, own[0]), along(down, own[1])];
}

export const keyOfTexture = ({ image, size }: Picture): string => keyOfImage(image) + size.join();

/** An image's size in texels, if it is loaded. */
type Measure = (image: ImageRef) => Vector | undefined;

function spriteOf(layer: ArtLayer, toPixels: Matrix, whole: number, measure: Measure): Sprite | undefined {
  const placed = multiply(toPixels, layer.matrix);
  const opacity = Math.max(0, whole) * Math.min(1, Math.max(0, layer.opacity));
  if (layer.type === 'skin') {
    const isPlain = layer.patches.every(({ blend }) => blend === 'normal') && pagesOf(layer).every(measure);
    return isPlain && placed.every(Number.isFinite) ? { patches: layer.patches, matrix: placed, opacity } : undefined;
  }
  if (layer.type !== 'picture') return undefined;
  const { image, box } = layer;
  const own = (image.frame ?? image.atMs) === undefined ? measure(image) : undefined;
  if (!own) return undefined;
  const isDrawing = isSvg(image.path);
  const size = isDrawing ? texelsOf(own, placed, box) : own;
  if (!(Math.max(...size) <= LONGEST_SIDE)) return undefined;
  const matrix = multiply(placed, [box.width / size[0], 0, 0, box.height / size[1], box.x, box.y]);
  if (!matrix.every(Number.isFinite) || matrix[0] * matrix[3] === matrix[1] * matrix[2]) return undefined;
  const [a, b, c, d] = invert(matrix);
  const spans = [Math.hypot(a, c), Math.hypot(b, d)];
  const most = isDrawing ? MOST_TEXELS_OF_DRAWING : MOST_TEXELS_A_PIXEL;
  if (!spans.every((span) => span >= LEAST_TEXELS_A_PIXEL && span <= most)) return undefined;
  return { image, size, matrix, opacity };
}

function spritesOf(node: SceneNode, view: Matrix, measure: Measure): Sprite[] | undefined {
  // Several layers fade as one picture.
  if (node.type !== 'art' || node.flash || (node.opacity < 1 && node.layers.length > 1)) return undefined;
  const toPixels = multiply(view, node.matrix);
  const sprites = node.layers.map((layer) => spriteOf(layer, toPixels, Math.min(1, node.opacity), measure));
  return sprites.every((sprite) => sprite !== undefined) ? sprites : undefined;
}

/** The nodes `behind`, and then the `sprites`, make up the scene's nodes. */
export function splitScene(
  scene: Scene,
  [width, height]: Vector,
  measure: Measure,
): { behind: readonly SceneNode[]; sprites: Sprite[] } {
  const { nodes, size, effects } = scene;
  const { x, y } = fittedFrame(scene, { width, height });
  if (effects.length > 0 || x > 0 || y > 0) return { behind: nodes, sprites: [] };
  const view = multiply(frameToPixels(size, [width, height]), scene.view);
  const [front, images] = [[] as Sprite[][], new Set<string>()];
  let bytes = 0;
  for (const node of nodes.toReversed()) {
    const sprites = spritesOf(node, view, measure);
    for (const sprite of sprites ?? []) {
      if ('patches' in sprite) continue;
      const key = keyOfTexture(sprite);
      if (!images.has(key)) bytes += bytesOfTexture(sprite.size);
      images.add(key);
    }
    if (!sprites || bytes > TEXTURE_BYTES) break;
    front.push(sprites);
  }
  return { behind: nodes.slice(0, nodes.length - front.length), sprites: front.reverse().flat() };
}
