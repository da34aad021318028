import type { BlendMode } from '../../rig/data.js';
import type { Patch } from '../../rig/patch.js';
import { WHOLE } from './coverage.js';
import { added, asLight, asShade, multiplied, over, scaled, screened, texelOf, towards } from './texel.js';
import { clearLevel, type Level } from './texture.js';

/** Set on a pixel's share once it has been painted. */
export const PAINTED = 2 * WHOLE;

const BLACK = [0, 0, 0] as const;
const shareOf = (value: number): number => Math.round(WHOLE * Math.max(0, Math.min(1, value)));

function blended(mode: BlendMode, front: number, back: number): number {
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
    const { uAcross, vAcross, leastU, mostU, leastV, mostV, opacity, isTinted, blend } = this;
    const { texels } = this.level;
    const stride = this.level.width + 2;
    const isNormal = blend === 'normal';
    let u = this.u + y * this.uDown + from * uAcross;
    let v = this.v + y * this.vDown + from * vAcross;
    for (let x = from; x < to; x++, u += uAcross, v += vAcross) {
      const covered = shares[sharesAt + x]! & ~PAINTED;
      if (covered === 0) continue;
      shares[sharesAt + x] = covered | PAINTED;
      const across = (256 * (u > leastU ? (u < mostU ? u : mostU) : leastU) + 0.5) | 0;
      const down = (256 * (v > leastV ? (v < mostV ? v : mostV) : leastV) + 0.5) | 0;
      const at = Math.imul(down >> 8, stride) + (across >> 8);
      const topLeft = texels[at]!;
      const topRight = texels[at + 1]!;
      const bottomLeft = texels[at + stride]!;
      const bottomRight = texels[at + stride + 1]!;
      let texel = topLeft;
      if (topLeft !== topRight || topLeft !== bottomLeft || topLeft !== bottomRight)
        texel = towards(towards(topLeft, topRight, across & 255), towards(bottomLeft, bottomRight, across & 255), down & 255);
      if (texel === 0) continue;
      if (isTinted) texel = this.tinted(texel);
      const share = (covered * opacity) >> 8;
      if (share < WHOLE) texel = scaled(texel, share);
      if (!isNormal) texel = blended(blend, texel, pixels[pixelsAt + x]!);
      else if (texel >>> 24 !== 255) texel = over(texel, pixels[pixelsAt + x]!);
      pixels[pixelsAt + x] = texel;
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
