import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { createCanvas, GlobalFonts, type Canvas } from '@napi-rs/canvas';
import { drawScene, type CreateLayer, type DrawOptions } from '../../core/draw/draw-scene.js';
import { Layers } from '../../core/draw/layer.js';
import type { Means } from '../../core/draw/means.js';
import { StillNodes } from '../../core/draw/still-nodes.js';
import { FONT } from '../../core/images/formats.js';
import { ImageStore } from '../../core/images/image-store.js';
import { reasonOf } from '../../core/panel/messages.js';
import type { Vector } from '../../core/project/catalogue.js';
import type { ImageRef, Scene } from '../../core/scene/scene.js';
import { imagesOf } from '../../core/scene/traversal.js';
import { WrongCall } from '../wrong-call.js';
import { NodeDecoders, type NodeImage } from './node-decoders.js';

export interface RendererOptions {
  /** The project's folder. */
  readonly root: string;
  /** The folder of the bundles, which holds the font. */
  readonly dist: string;
  /** In pixels. */
  readonly size: Vector;
  /** Leaves the empty stage clear instead of black. */
  readonly transparent?: boolean;
  /** Told once of each file that is drawn as a placeholder. */
  readonly warn: (message: string) => void;
}

const createLayer: CreateLayer = (width, height) => createCanvas(width, height).getContext('2d');

/** Draws scenes for export, one after another on one canvas. It must be closed, as it may have started ffmpeg. */
export class Renderer {
  private readonly canvas: Canvas;
  private readonly store: ImageStore<NodeImage>;
  private readonly still = new StillNodes();
  private readonly warned = new Set<string>();

  constructor(private readonly options: RendererOptions) {
    const font = path.join(options.dist, FONT.file);
    if (!GlobalFonts.has(FONT.family) && !GlobalFonts.registerFromPath(font, FONT.family, { weight: FONT.weight }))
      throw new WrongCall(`读不了自带的字体 ${font}。请重新安装 juben。`);
    this.canvas = createCanvas(...options.size);
    this.store = new ImageStore(new NodeDecoders(options.root));
  }

  /** Loads the scene's images, and warns of those that cannot be read. */
  async load(scene: Scene): Promise<void> {
    // The canvas frees its native memory only between turns of the event loop.
    await setImmediate();
    const refs = imagesOf(scene);
    await this.store.loadAll(refs);
    for (const ref of refs) {
      const failure = this.store.get(ref) ? undefined : this.store.failureOf(ref);
      if (failure instanceof WrongCall) throw failure;
      if (failure === undefined || this.warned.has(ref.path)) continue;
      this.warned.add(ref.path);
      this.options.warn(`读不出 ${ref.path} 的画面（${reasonOf(failure)}），这里画的是占位图。请重新导出这个文件。`);
    }
  }

  async draw(scene: Scene): Promise<Canvas> {
    await this.load(scene);
    return this.drawLoaded(scene);
  }

  drawLoaded(scene: Scene): Canvas {
    this.paint(scene, { transparent: this.options.transparent, still: this.still });
    return this.canvas;
  }

  /** A loaded scene on a clear ground, as RGBA that is multiplied by its alpha. */
  overlayOf(scene: Scene): Buffer {
    this.paint(scene, { transparent: true });
    return this.canvas.data();
  }

  /** What meshes are painted with. */
  get means(): Means {
    return { layers: Layers.of(createLayer), image: (ref) => this.store.get(ref) };
  }

  /** In texels, if it is loaded. */
  sizeOf(ref: ImageRef): Vector | undefined {
    const image = this.store.get(ref);
    return image && [image.width, image.height];
  }

  /** A loaded image at a size, as RGBA that is multiplied by its alpha. */
  texelsOf(ref: ImageRef, size: Vector): Buffer {
    const image = this.store.get(ref);
    if (!image) throw new Error(`${ref.path} is not loaded`);
    const canvas = createCanvas(...size);
    canvas.getContext('2d').drawImage(image, 0, 0, ...size);
    return canvas.data();
  }

  private paint(scene: Scene, options: Pick<DrawOptions, 'transparent' | 'still'>): void {
    const { width, height } = this.canvas;
    const context = this.canvas.getContext('2d');
    // The canvas records what is drawn on it, and would otherwise hold on to every earlier frame's images.
    context.reset();
    drawScene(context, scene, { width, height, labels: false, ...options, createLayer, image: this.means.image });
  }

  close(): Promise<void> {
    return this.store.close();
  }
}
