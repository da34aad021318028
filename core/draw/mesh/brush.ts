import type { BlendMode } from '../../rig/data.js';
import type { Patch } from '../../rig/patch.js';
import { WHOLE } from './coverage.js';
import { added, among, asLight, asShade, beside, multiplied, over, scaled, screened, texelOf } from './texel.js';
import { clearLevel, type Level } from './texture.js';

/** Set on a pixel's share once it has been painted. */
export const PAINTED = 2 * WHOLE;

/** Places along a row are whole numbers of this many to a texel. */
const FINE = 1 << 16;
const BLACK = [0, 0, 0] as const;
const shareOf = (value: number): number => Math.round(WHOLE * Math.max(0, Math.min(1, value)));

/** Gives a pixel's share, and marks it as painted. */
function take(shares: Uint16Array, at: number): number {
  const share = shares[at]! & ~PAINTED;
  shares[at] = share | PAINTED;
  return share;
}

export function blended(mode: BlendMode, front: number, back: number): number {
  if (mode === 'additive') return added(asLight(front), back);
  return mode === 'screen' ? screened(asLight(front), back) : multiplied(asShade(front), back);
}

/** Paints rows of pixels from a texture. Places on the texture are in texels, with 1 at the middle of the first. */
export class Brush {
  level: Level = clearLevel(0, 0);
  /** The place under the middle of pixel 0, 0, and how it changes with each pixel across and down. */
  u = 0;
  uAcross = 0;
  uDown = 0;
  v = 0;
  vAcross = 0;
  vDown = 0;
  /** No place beyond these is read. They lie within the level's border. */
  leastU = 0;
  mostU = 0;
  leastV = 0;
  mostV = 0;

  private row = new Int32Array(0);
  private blend: BlendMode = 'normal';
  private opacity = WHOLE;
  private isTinted = false;
  /** For each colour, the share of it that is kept, and then the share of alpha that is added. */
  private readonly tint = new Int32Array(6);

  dip({ light, dark = BLACK, blend }: Patch): void {
    this.blend = blend;
    this.opacity = shareOf(light[3]);
    this.isTinted = false;
    for (let channel = 0; channel < 3; channel++) {
      const floor = shareOf(dark[channel]!);
      const gain = shareOf(light[channel]!) - floor;
      this.tint[channel] = gain;
      this.tint[channel + 3] = floor;
      if (gain !== WHOLE) this.isTinted = true;
    }
  }

  /** Paints the pixels from `from` up to `to` of row `y`. Pixel 0 of that row is at `pixelsAt` and `sharesAt`. */
  // prettier-ignore
  paint(pixels: Int32Array, pixelsAt: number, shares: Uint16Array, sharesAt: number, y: number, from: number, to: number): void {
    const count = to - from;
    if (this.row.length < count) this.row = new Int32Array(2 * count);
    // Each step has a short loop of its own, which an engine compiles better than one long one.
    this.read(from, y, count);
    if (this.isTinted) for (let i = 0; i < count; i++) this.row[i] = this.tinted(this.row[i]!);
    if (this.blend === 'normal') this.cover(pixels, pixelsAt + from, shares, sharesAt + from, count);
    else this.mix(pixels, pixelsAt + from, shares, sharesAt + from, count);
  }

  private read(x: number, y: number, count: number): void {
    const { row, uAcross, vAcross } = this;
    const { texels } = this.level;
    const stride = (this.level.width + 2) | 0;
    const leastU = (FINE * this.leastU) | 0;
    const mostU = (FINE * this.mostU) | 0;
    const leastV = (FINE * this.leastV) | 0;
    const mostV = (FINE * this.mostV) | 0;
    const stepU = Math.round(FINE * uAcross) | 0;
    const stepV = Math.round(FINE * vAcross) | 0;
    let u = (FINE * (this.u + y * this.uDown + x * uAcross + 1 / 512)) | 0;
    let v = (FINE * (this.v + y * this.vDown + x * vAcross + 1 / 512)) | 0;
    for (let i = 0; i < count; i++, u = (u + stepU) | 0, v = (v + stepV) | 0) {
      const across = u < leastU ? leastU : u > mostU ? mostU : u;
      const down = v < leastV ? leastV : v > mostV ? mostV : v;
      const at = (Math.imul(down >> 16, stride) + (across >> 16)) | 0;
      const topLeft = texels[at]!;
      const topRight = texels[(at + 1) | 0]!;
      const bottomLeft = texels[(at + stride) | 0]!;
      const bottomRight = texels[(at + stride + 1) | 0]!;
      row[i] =
        ((topLeft ^ topRight) | (topLeft ^ bottomLeft) | (topLeft ^ bottomRight)) === 0
          ? topLeft
          : among(topLeft, topRight, bottomLeft, bottomRight, (across >> 8) & 255, (down >> 8) & 255);
    }
  }

  private cover(pixels: Int32Array, pixelsAt: number, shares: Uint16Array, sharesAt: number, count: number): void {
    const { row, opacity } = this;
    for (let i = 0; i < count; i++) {
      const share = Math.imul(take(shares, sharesAt + i), opacity) >> 8;
      const texel = row[i]!;
      const at = pixelsAt + i;
      if (texel === 0) continue;
      const isSolid = texel >>> 24 === 255;
      if (share === WHOLE) pixels[at] = isSolid ? texel : over(texel, pixels[at]!);
      else if (isSolid && opacity === WHOLE) pixels[at] = beside(scaled(texel, share), pixels[at]!);
      else pixels[at] = over(scaled(texel, share), pixels[at]!);
    }
  }

  private mix(pixels: Int32Array, pixelsAt: number, shares: Uint16Array, sharesAt: number, count: number): void {
    const { row, opacity, blend } = this;
    for (let i = 0; i < count; i++) {
      const share = Math.imul(take(shares, sharesAt + i), opacity) >> 8;
      const texel = row[i]!;
      if (texel !== 0) pixels[pixelsAt + i] = blended(blend, scaled(texel, share), pixels[pixelsAt + i]!);
    }
  }

  private tinted(texel: number): number {
    const { tint } = this;
    const alpha = texel >>> 24;
    return texelOf(
      ((texel & 255) * tint[0]! + alpha * tint[3]! + 128) >> 8,
      (((texel >>> 8) & 255) * tint[1]! + alpha * tint[4]! + 128) >> 8,
      (((texel >>> 16) & 255) * tint[2]! + alpha * tint[5]! + 128) >> 8,
      alpha,
    );
  }
}
