import { drawScene } from '../../core/draw/draw-scene.js';
import { pictureKeyOf } from '../../core/export/frames.js';
import { ImageStore, keyOfFile } from '../../core/images/image-store.js';
import type { ExportJob } from '../../core/panel/export-messages.js';
import { Player } from '../../core/scene/player.js';
import type { ImageRef } from '../../core/scene/scene.js';
import { imagesOf, keyOfImage } from '../../core/scene/traversal.js';
import { BrowserDecoders, type BrowserImage } from '../art/browser-decoders.js';
import { complaintOf, createLayer } from '../art/canvas.js';
import { showingsOf } from '../art/showings.js';
import { SvgRasters } from '../art/svg-rasters.js';
import { physics } from '../scene/physics-engine.js';
import { sandbox } from '../scene/sandbox.js';

/** Draws a film's frames for export. Unlike the preview it waits for every image, and it never waits for the screen. */
export class Easel {
  private readonly context: CanvasRenderingContext2D;
  readonly player: Player;
  private readonly store: ImageStore<BrowserImage>;
  private readonly rasters = new SvgRasters();
  private drawn?: string;

  constructor(
    private readonly job: ExportJob,
    private readonly canvas: HTMLCanvasElement,
    private readonly warn: (message: string) => void,
  ) {
    [canvas.width, canvas.height] = job.size;
    // Left unsaid, the browser changes its way of drawing after a few frames have been read.
    this.context = canvas.getContext('2d', { willReadFrequently: false }) as CanvasRenderingContext2D;
    this.player = new Player(job.film, sandbox.value, { physics: physics.value });
    this.store = new ImageStore(new BrowserDecoders(job.folder));
  }

  async draw(atMs: number): Promise<void> {
    const { store, rasters } = this;
    const { width, height } = this.canvas;
    const scene = this.player.sceneAt(Math.min(atMs, this.job.film.durationMs));
    const key = pictureKeyOf(scene);
    if (key === this.drawn) return;
    this.drawn = key;
    await store.loadAll(imagesOf(scene));
    const sides = new Map<string, number>();
    for (const { ref, pixels } of showingsOf(scene, width / scene.size[0]))
      sides.set(keyOfImage(ref), Math.max(pixels, sides.get(keyOfImage(ref)) ?? 0));
    const image = (ref: ImageRef): CanvasImageSource | undefined => {
      const [found, side = Infinity] = [store.get(ref), sides.get(keyOfImage(ref))];
      if (!found) this.warn(complaintOf([ref.path, store.failureOf(ref)]));
      return found instanceof HTMLImageElement ? rasters.of(keyOfFile(ref), found, side) : found;
    };
    rasters.trim();
    const transparent = this.job.format === 'sequence';
    drawScene(this.context, scene, { width, height, labels: false, createLayer, image, transparent });
  }

  pixels(): ImageData {
    return this.context.getImageData(0, 0, this.canvas.width, this.canvas.height);
  }

  /** `toBlob` works only while the page is idle and on show. */
  png(): Uint8Array {
    const text = atob(this.canvas.toDataURL().split(',')[1] ?? '');
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
  }

  jpegUrl(): string {
    return this.canvas.toDataURL('image/jpeg', 0.85);
  }
}
