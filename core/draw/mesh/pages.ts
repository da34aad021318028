// Turns the images that a host has loaded into textures, which live as long as those images do.
import { storedPixelsOf } from '../../images/stored-pixels.js';
import type { Patch } from '../../rig/patch.js';
import type { PixelData } from '../context.js';
import type { Layers } from '../layer.js';
import { NOTHING } from './plain-textures.js';
import { byteOf, texelOf } from './texel.js';
import { clearLevel, Texture } from './texture.js';

type Window = NonNullable<Patch['window']>;

const WHOLE_PAGE: Window = [0, 0, 1, 1];

/** The first texel and the number of them, which is one at least. */
function spanOf(from: number, to: number, length: number): [number, number] {
  const first = Math.max(0, Math.min(length - 1, Math.round(from * length) || 0));
  return [first, Math.max(1, Math.min(length, Math.round(to * length) || 0) - first)];
}

class Page {
  private readonly textures = new Map<string, Texture>();
  /** Spares making a key for each of a thousand particles. */
  private readonly byWindow = new WeakMap<Window, Texture>();

  constructor(
    private readonly pixels: PixelData,
    private readonly premultiplied: boolean,
  ) {}

  textureOf(window: Window): Texture {
    let texture = this.byWindow.get(window);
    if (texture) return texture;
    const key = window.join();
    texture = this.textures.get(key) ?? this.cut(window);
    this.textures.set(key, texture);
    this.byWindow.set(window, texture);
    return texture;
  }

  private cut(window: Window): Texture {
    const { data, width: scaleU, height: scaleV } = this.pixels;
    const [left, width] = spanOf(window[0], window[2], scaleU);
    const [top, height] = spanOf(window[1], window[3], scaleV);
    const level = clearLevel(width, height);
    const channel = this.premultiplied ? Math.min : (colour: number, alpha: number): number => byteOf(colour * alpha);
    for (let row = 0; row < height; row++) {
      let from = 4 * ((top + row) * scaleU + left);
      for (let to = (row + 1) * (width + 2) + 1, end = to + width; to < end; to++, from += 4) {
        const alpha = data[from + 3]!;
        level.texels[to] = texelOf(
          channel(data[from]!, alpha),
          channel(data[from + 1]!, alpha),
          channel(data[from + 2]!, alpha),
          alpha,
        );
      }
    }
    return new Texture(level, { left, top, scaleU, scaleV });
  }
}

const straightPages = new WeakMap<object, Page>();
const premultipliedPages = new WeakMap<object, Page>();

export function textureOf(image: object, { premultiplied, window = WHOLE_PAGE }: Patch, layers: Layers): Texture {
  const pages = premultiplied ? premultipliedPages : straightPages;
  let page = pages.get(image);
  if (!page) {
    const { width, height } = image as { width: number; height: number };
    if (!(width >= 1 && height >= 1)) return NOTHING;
    const stored = premultiplied ? storedPixelsOf(image) : undefined;
    page = new Page(stored ?? layers.read(image, width, height), premultiplied);
    pages.set(image, page);
  }
  return page.textureOf(window);
}
