import { texelOf } from './texel.js';

/** Texels row by row, inside a clear border one texel wide that `width` and `height` do not count. */
export interface Level {
  readonly width: number;
  readonly height: number;
  readonly texels: Int32Array;
}

/** Halving at each step would make the picture visibly softer just past one. */
const STEPS_TO_HALVE = 2;
/** The smaller copies together stay within this many times the original. */
const MOST_GROWTH = 4;
const FREE_TEXELS = 1 << 16;
/** An alpha below this is as good as clear. */
const FAINT = 16;

export const clearLevel = (width: number, height: number): Level => ({
  width,
  height,
  // Reading the border also reads the texels after it, though it gives them no weight.
  texels: new Int32Array((width + 2) * (height + 3) + 1),
});

/** Each new texel is the mean of the area that it stands for. */
function shrunk(source: Level, width: number, height: number): Level {
  const level = clearLevel(width, height);
  const [across, down] = [source.width / width, source.height / height];
  for (let row = 0; row < height; row++) {
    const top = row * down;
    for (let column = 0; column < width; column++) {
      const left = column * across;
      let red = 0.5;
      let green = 0.5;
      let blue = 0.5;
      let alpha = 0.5;
      for (let y = top | 0; y < top + down; y++) {
        const tall = (Math.min(y + 1, top + down) - Math.max(y, top)) / (across * down);
        for (let x = left | 0; x < left + across; x++) {
          const texel = source.texels[(y + 1) * (source.width + 2) + x + 1]!;
          if (texel === 0) continue;
          const share = tall * (Math.min(x + 1, left + across) - Math.max(x, left));
          red += share * (texel & 255);
          green += share * ((texel >>> 8) & 255);
          blue += share * ((texel >>> 16) & 255);
          alpha += share * (texel >>> 24);
        }
      }
      level.texels[(row + 1) * (width + 2) + column + 1] = texelOf(red, green, blue, alpha);
    }
  }
  return level;
}

function lengthAt(length: number, texelsToAPixel: number): number {
  if (!(texelsToAPixel > 1)) return length;
  const steps = Math.floor(STEPS_TO_HALVE * Math.log2(texelsToAPixel) + 1e-6);
  return Math.max(1, Math.round(length / 2 ** (steps / STEPS_TO_HALVE)));
}

/** One image, cut from its page so that no neighbour can bleed into it however far it is scaled down. */
export class Texture {
  private readonly smaller = new Map<number, Level>();
  private smallerTexels = 0;
  private isRimClear?: boolean;

  /** A point of the page, from 0 to 1, is at `u * scaleU - left`, `v * scaleV - top` among the texels. */
  constructor(
    readonly full: Level,
    readonly place: Readonly<Record<'left' | 'top' | 'scaleU' | 'scaleV', number>>,
  ) {}

  /** Whether it fades out before its edges, so that it does not matter how sharply they are cut. */
  get hasClearRim(): boolean {
    const { width, height, texels } = this.full;
    return (this.isRimClear ??= texels.every((texel, at) => {
      const [column, row] = [at % (width + 2), Math.floor(at / (width + 2))];
      return texel >>> 24 < FAINT || (column > 1 && column < width && row > 1 && row < height);
    }));
  }

  /** The copy to read where one pixel spans so many texels, across the image and down it. */
  levelFor(across: number, down: number): Level {
    const { full, smaller } = this;
    const width = lengthAt(full.width, across);
    const height = lengthAt(full.height, down);
    if (width === full.width && height === full.height) return full;
    const key = height * (full.width + 1) + width;
    let level = smaller.get(key);
    if (level) return level;
    if (this.smallerTexels > MOST_GROWTH * full.texels.length + FREE_TEXELS) {
      smaller.clear();
      this.smallerTexels = 0;
    }
    level = shrunk(full, width, height);
    smaller.set(key, level);
    this.smallerTexels += level.texels.length;
    return level;
  }
}
