import { ImageCache } from '../../core/images/image-cache.js';
import { heldBitmap } from './browser-decoders.js';

const MOST_BYTES = 96 << 20;
/** Larger than this, most of it is out of view, and painting the drawing itself is cheaper. */
const LONGEST_SIDE = 3000;
/** A zoom paints anew only when the size has changed by this much. */
const STEP = 2 ** (1 / 3);

/** Painting an SVG anew for every frame is too slow to play, so it is kept as pixels at about the size that it shows. */
export class SvgRasters {
  private readonly cache = new ImageCache<ImageBitmap>();

  of(file: string, svg: HTMLImageElement, pixels: number): CanvasImageSource {
    if (!(pixels <= LONGEST_SIDE)) return svg;
    const side = Math.max(1, Math.round(pixels));
    const found = this.cache.find(file, side);
    if (found) return found.image;
    const scale = side / Math.max(svg.naturalWidth, svg.naturalHeight, 1);
    const sized = (length: number): number => Math.max(1, Math.round(length * scale));
    const canvas = new OffscreenCanvas(sized(svg.naturalWidth), sized(svg.naturalHeight));
    canvas.getContext('2d')?.drawImage(svg, 0, 0, canvas.width, canvas.height);
    const raster = heldBitmap(canvas.transferToImageBitmap());
    // Shrinking keeps it sharp, and stretching does not.
    this.cache.add({ ...raster, file, from: side / STEP, until: side * 1.05 + 1 });
    return raster.image;
  }

  /** Only between two pictures, as a raster that is dropped cannot be drawn. */
  trim(mostBytes = MOST_BYTES): void {
    this.cache.trim(mostBytes);
  }
}
