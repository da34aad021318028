import { clamp } from '../../math/portable.js';
import type { BlendMode } from '../../rig/data.js';
import type { Patch } from '../../rig/patch.js';
import { WHOLE } from './coverage.js';
import { heap } from './heap.js';
import type { Level } from './texture.js';

/** Set on a pixel's share once it has been painted. */
const PAINTED = 2 * WHOLE;
/** Places along a row are whole numbers of this many to a texel. */
const FINE = 1 << 16;
const MODES: readonly BlendMode[] = ['normal', 'additive', 'screen', 'multiply'];
const BLACK = [0, 0, 0] as const;

const shareOf = (value: number): number => Math.round(WHOLE * clamp(value, 0, 1));
const pair = (first: number, second: number): number => (first & 0xffff) | (second << 16);

/** Paints rows of pixels from a texture. Places on the texture are in texels, with 1 at the middle of the first. */
export class Brush {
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

  private address = 0;
  private stride = 0;

  dip({ light, dark = BLACK, blend }: Patch, level: Level): void {
    this.address = heap.addressOf(level);
    this.stride = 4 * (level.width + 2);
    const floor = (channel: number): number => shareOf(dark[channel]!);
    const gain = (channel: number): number => shareOf(light[channel]!) - floor(channel);
    const gains = [pair(gain(0), gain(2)), pair(gain(1), WHOLE)];
    heap.room.routines.dip(MODES.indexOf(blend), shareOf(light[3]), ...gains, pair(floor(0), floor(2)), floor(1));
  }

  /** Takes up the steps and bounds as they are now. */
  aim(): void {
    // prettier-ignore
    heap.room.routines.aim(
      this.address, this.stride, Math.round(FINE * this.uAcross) | 0, Math.round(FINE * this.vAcross) | 0,
      (FINE * this.leastU) | 0, (FINE * this.mostU) | 0, (FINE * this.leastV) | 0, (FINE * this.mostV) | 0,
    );
  }

  /** Paints the pixels from `from` up to `to` of row `y`. Pixel 0 of that row is at `pixelsAt` and `sharesAt`. */
  paint(pixelsAt: number, sharesAt: number, y: number, from: number, to: number, sparesPainted: boolean): void {
    const u = (FINE * (this.u + y * this.uDown + from * this.uAcross + 1 / 512)) | 0;
    const v = (FINE * (this.v + y * this.vDown + from * this.vAcross + 1 / 512)) | 0;
    heap.room.routines.paint(
      (pixelsAt + from) << 2,
      (sharesAt + from) << 1,
      to - from,
      u,
      v,
      sparesPainted ? PAINTED : 0,
    );
  }
}
