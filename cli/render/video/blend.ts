// Lays textures over a frame, row by row.
import type { Box, Vector } from '../../../core/project/catalogue.js';
import { invert, type Matrix } from '../../../core/scene/matrix.js';
import type { Arena } from './arena.js';

/** Its block has a border of one texel around `size`. */
export interface Texture {
  readonly block: Uint8Array;
  readonly size: Vector;
}

/** The exports of blend.wat, which says what they take. */
interface Routines {
  blend(...numbers: number[]): void;
  cover(...numbers: number[]): void;
}

const TEXEL = 65_536;

export const bytesOfTexture = ([width, height]: Vector): number => 4 * (width + 2) * (height + 2);

/** Fills a block with rows of RGBA that is multiplied by its alpha. */
export function textureIn(block: Uint8Array, pixels: Uint8Array, size: Vector): Texture {
  const [row, height] = [4 * size[0], size[1]];
  for (let y = -1; y <= height; y++) {
    const [from, to] = [row * Math.min(height - 1, Math.max(0, y)), (row + 8) * (y + 1) + 4];
    block.set(pixels.subarray(from, from + row), to);
    block.copyWithin(to - 4, to, to + 4).copyWithin(to + row, to + row - 4, to + row);
  }
  return { block, size };
}

/** The first x at which `start + x * step` lies between two values, or with a `side` of 1, the last. */
function limitOf(side: -1 | 1, start: number, step: number, least: number, most: number): number {
  if (step === 0) return (start >= least && start <= most ? side : -side) * Infinity;
  return ((side * step > 0 ? most : least) - start) / step;
}

export class Blender {
  private readonly routines: Routines;

  constructor(
    arena: Arena,
    private readonly frame: Uint8Array,
    private readonly size: Vector,
  ) {
    this.routines = arena.load('blend') as Routines;
  }

  /** The block holds the rows of an area that lies within the frame, with no border. */
  layUpright(block: Uint8Array, { x, y, width, height }: Box, opacity: number): void {
    for (let row = 0; row < height; row++) {
      const to = this.frame.byteOffset + 4 * (this.size[0] * (y + row) + x);
      this.routines.cover(to, block.byteOffset + 4 * width * row, width, Math.round(256 * opacity));
    }
  }

  /** The matrix leads from texels to the frame's pixels. */
  lay({ block, size: [across, down] }: Texture, matrix: Matrix, opacity: number): void {
    const { routines, frame } = this;
    const [width, height] = this.size;
    const [du, dv, uByRow, vByRow, uOrigin, vOrigin] = invert(matrix);
    // How many texels a pixel spans across each pair of edges.
    const [uSpan, vSpan] = [Math.hypot(du, uByRow), Math.hypot(dv, vByRow)];
    const limit = (side: -1 | 1, u: number, v: number, margin: number): number => {
      const byU = limitOf(side, u, du, -margin * uSpan, across + margin * uSpan);
      const byV = limitOf(side, v, dv, -margin * vSpan, down + margin * vSpan);
      const x = side < 0 ? Math.ceil(Math.max(byU, byV)) : Math.floor(Math.min(byU, byV)) + 1;
      return Math.min(width, Math.max(0, x));
    };
    for (let y = 0; y < height; y++) {
      const u = uOrigin + du / 2 + uByRow * (y + 0.5);
      const v = vOrigin + dv / 2 + vByRow * (y + 0.5);
      const from = limit(-1, u, v, 0.5);
      const end = limit(1, u, v, 0.5);
      if (from >= end) continue;
      const row = frame.byteOffset + 4 * width * y;
      // prettier-ignore
      routines.blend(
        row + 4 * from, row + 4 * end, row + 4 * limit(-1, u, v, -0.5), row + 4 * limit(1, u, v, -0.5),
        Math.round(TEXEL * (u + from * du)), Math.round(TEXEL * (v + from * dv)),
        Math.round(TEXEL * du), Math.round(TEXEL * dv),
        block.byteOffset, 4 * (across + 2), TEXEL * across, TEXEL * down,
        1 / (TEXEL * uSpan), 1 / (TEXEL * vSpan), Math.round(256 * opacity),
      );
    }
  }
}
