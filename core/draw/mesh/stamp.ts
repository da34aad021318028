// The quick way to paint a whole image on a parallelogram. Its edge is the image's own clear border, so no triangles
// and no coverage are worked out, which for a small particle cost several times as much as its pixels.
import type { Box } from '../../project/catalogue.js';
import type { Patch } from '../../rig/patch.js';
import type { Matrix } from '../../scene/matrix.js';
import { heap } from './heap.js';
import { added, among, asLight, blended, over, scaled } from './texel.js';
import type { Level, Texture } from './texture.js';

/** Places on a texture are whole numbers of this many to a texel. */
const FINE = 1 << 16;
/** In pixels to a texel. An image that reaches its edges would be visibly blurred there beyond this. */
const MOST_SPREAD = 1.5;
/** The sine of the sharpest corner that still has pixels enough to read. */
const SHARPEST = 0.2;

export class Stamper {
  /** Where the texture is read for pixel 0, 0 of the sheet, and how that changes with each pixel across and down. */
  private u = 0;
  private uAcross = 0;
  private uDown = 0;
  private v = 0;
  private vAcross = 0;
  private vDown = 0;
  private red = 0;
  private green = 0;
  private blue = 0;
  private alpha = 0;

  /** Paints on the heap's sheet, and says whether it could. What it cannot paint well is for the rasteriser. */
  paint(area: Box, matrix: Matrix, { points, light, blend }: Patch, texture: Texture): boolean {
    const x = (points[0]! + points[4]!) / 2;
    const y = (points[1]! + points[5]!) / 2;
    const middleX = matrix[0] * x + matrix[2] * y + matrix[4] - area.x - 0.5;
    const middleY = matrix[1] * x + matrix[3] * y + matrix[5] - area.y - 0.5;
    const topX = matrix[0] * (points[2]! - points[0]!) + matrix[2] * (points[3]! - points[1]!);
    const topY = matrix[1] * (points[2]! - points[0]!) + matrix[3] * (points[3]! - points[1]!);
    const sideX = matrix[0] * (points[6]! - points[0]!) + matrix[2] * (points[7]! - points[1]!);
    const sideY = matrix[1] * (points[6]! - points[0]!) + matrix[3] * (points[7]! - points[1]!);
    const across = Math.sqrt(topX * topX + topY * topY);
    const down = Math.sqrt(sideX * sideX + sideY * sideY);
    const size = topX * sideY - topY * sideX;
    if (!(Math.abs(size) > SHARPEST * across * down)) return false;
    const { full } = texture;
    if (!texture.hasClearRim && (across > MOST_SPREAD * full.width || down > MOST_SPREAD * full.height)) return false;
    const level = texture.levelFor(full.width / across, full.height / down);
    // A speck would flicker as it passed between pixels, so it is spread over one, and is fainter for it.
    const widened = Math.max(1, 1 / across);
    const heightened = Math.max(1, 1 / down);
    const uScale = level.width / (size * widened);
    const vScale = level.height / (size * heightened);
    this.uAcross = sideY * uScale;
    this.uDown = -sideX * uScale;
    this.vAcross = -topY * vScale;
    this.vDown = topX * vScale;
    this.u = (level.width + 1) / 2 - middleX * this.uAcross - middleY * this.uDown;
    this.v = (level.height + 1) / 2 - middleX * this.vAcross - middleY * this.vDown;
    const opacity = (FINE * Math.min(1, light[3])) / (widened * heightened);
    this.red = (Math.min(1, light[0]) * opacity) | 0;
    this.green = (Math.min(1, light[1]) * opacity) | 0;
    this.blue = (Math.min(1, light[2]) * opacity) | 0;
    this.alpha = opacity | 0;
    const reach =
      (Math.abs(topY) * widened * (1 + 1 / level.width) + Math.abs(sideY) * heightened * (1 + 1 / level.height)) / 2;
    const end = Math.min(area.height, Math.ceil(middleY + reach));
    for (let row = Math.max(0, Math.ceil(middleY - reach)) | 0; row < end; row++)
      this.paintRow(area, level, row, blend);
    return true;
  }

  private paintRow(area: Box, level: Level, row: number, blend: Patch['blend']): void {
    const { uAcross, vAcross, red, green, blue, alpha } = this;
    const { texels, width, height } = level;
    const { pixels } = heap.room;
    const firstU = this.u + row * this.uDown;
    const firstV = this.v + row * this.vDown;
    const from = Math.ceil(Math.max(0, entry(firstU, uAcross, width + 1), entry(firstV, vAcross, height + 1)));
    const to = Math.ceil(Math.min(area.width, exit(firstU, uAcross, width + 1), exit(firstV, vAcross, height + 1)));
    if (!(from < to)) return;
    const pitch = (width + 2) | 0;
    const mostU = ((width + 1) * FINE) | 0;
    const mostV = ((height + 1) * FINE) | 0;
    const stepU = (FINE * uAcross) | 0;
    const stepV = (FINE * vAcross) | 0;
    const isGrey = red === alpha && green === alpha && blue === alpha;
    const [isNormal, isAdditive] = [blend === 'normal', blend === 'additive'];
    let u = (FINE * (firstU + from * uAcross + 1 / 512)) | 0;
    let v = (FINE * (firstV + from * vAcross + 1 / 512)) | 0;
    const end = (row * area.width + to) | 0;
    for (let at = (row * area.width + from) | 0; at < end; at++, u = (u + stepU) | 0, v = (v + stepV) | 0) {
      if ((u | v | (mostU - u) | (mostV - v)) < 0) continue;
      const place = (Math.imul(v >> 16, pitch) + (u >> 16)) | 0;
      const topLeft = texels[place]!;
      const topRight = texels[(place + 1) | 0]!;
      const bottomLeft = texels[(place + pitch) | 0]!;
      const bottomRight = texels[(place + pitch + 1) | 0]!;
      if ((topLeft | topRight | bottomLeft | bottomRight) === 0) continue;
      const texel = among(topLeft, topRight, bottomLeft, bottomRight, (u >> 8) & 255, (v >> 8) & 255);
      const front = isGrey
        ? scaled(texel, (alpha + 128) >> 8)
        : ((Math.imul(texel & 255, red) + 0x8000) >> 16) |
          (((Math.imul((texel >> 8) & 255, green) + 0x8000) >> 16) << 8) |
          (((Math.imul((texel >> 16) & 255, blue) + 0x8000) >> 16) << 16) |
          (((Math.imul(texel >>> 24, alpha) + 0x8000) >> 16) << 24);
      const back = pixels[at]!;
      pixels[at] = isAdditive
        ? added(asLight(front), back)
        : isNormal
          ? over(front, back)
          : blended(blend, front, back);
    }
  }
}

/** Along a row, where a place that starts at `first` and changes by `step` comes to lie between 0 and `length`. */
const entry = (first: number, step: number, length: number): number =>
  step === 0 ? -Infinity : ((step > 0 ? 0 : length) - first) / step;

const exit = (first: number, step: number, length: number): number =>
  step === 0 ? Infinity : ((step > 0 ? length : 0) - first) / step;
