// A canvas multiplies every image by its alpha. For an atlas page that is already multiplied, doing so again rounds
// away the colour of soft edges and glows, so such a page is read from its file.
import { convertIndexedToRgb, decode, hasPngSignature } from 'fast-png';

interface StoredPixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

const sources = new WeakMap<object, Uint8Array>();

/** Notes the file that an image was decoded from, and gives the number of bytes that this holds on to. */
export function keepSource(image: object, bytes: Uint8Array): number {
  if (!hasPngSignature(bytes)) return 0;
  sources.set(image, bytes);
  return bytes.length;
}

/** Red, green, blue and alpha as the file has them. Undefined unless it is a PNG with a byte for each. */
export function storedPixelsOf(image: object): StoredPixels | undefined {
  const bytes = sources.get(image);
  if (!bytes) return undefined;
  try {
    const png = decode(bytes);
    const { width, height } = png;
    const data = png.palette && png.channels === 1 ? convertIndexedToRgb(png) : png.data;
    if (png.depth > 8 || data.length !== 4 * width * height) return undefined;
    return { width, height, data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length) };
  } catch {
    // The host's decoder made a picture of it, which will do.
    return undefined;
  }
}
