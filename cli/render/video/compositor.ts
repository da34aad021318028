// Puts a video's frames together. The canvas is slow to turn pictures and to give up its pixels, so those in front are
// laid here, and it draws the rest and the subtitle only when they change.
import { sheetOf } from '../../../core/draw/mesh/paint-patches.js';
import { Stillness } from '../../../core/draw/stillness.js';
import { pictureKeyOf } from '../../../core/export/frames.js';
import type { Box, Vector } from '../../../core/project/catalogue.js';
import { IDENTITY } from '../../../core/scene/matrix.js';
import type { Scene } from '../../../core/scene/scene.js';
import type { Renderer } from '../renderer.js';
import { Arena } from './arena.js';
import { Blender, bytesOfTexture, textureIn, type Texture } from './blend.js';
import { keyOfTexture, splitScene, TEXTURE_BYTES, type Meshes, type Picture, type Sprite } from './sprites.js';
import { YuvConverter, type Planes } from './yuv.js';

/** The rows that are read from the canvas at a time. A whole frame would be given fresh pages of memory each time. */
const BAND = 16;

interface Subtitle {
  readonly key: string;
  /** The rows that it reaches. */
  readonly area: Box;
}

export class Compositor {
  private readonly frame: Buffer;
  /** The frame as it is after its first `keptCount` steps. */
  private readonly kept: Buffer;
  private keptCount = 0;
  private readonly stillness = new Stillness();
  private readonly subtitleBlock: Buffer;
  private readonly meshBlock: Buffer;
  private frames = 0;
  private subtitle?: Subtitle;
  private readonly textureBlock: Buffer;
  private textureBytes = 0;
  private readonly textures = new Map<string, Texture>();
  private readonly blender: Blender;
  private readonly converter: YuvConverter;

  /** The renderer is opaque and of this size, whose sides are even. `dist` is the folder of the bundles. */
  constructor(
    private readonly renderer: Renderer,
    private readonly size: Vector,
    dist: string,
  ) {
    const bytes = 4 * size[0] * size[1];
    const arena = new Arena(dist, 5 * bytes + TEXTURE_BYTES);
    this.frame = arena.take(bytes);
    this.kept = arena.take(bytes);
    this.subtitleBlock = arena.take(bytes);
    this.meshBlock = arena.take(bytes);
    this.textureBlock = arena.take(TEXTURE_BYTES);
    this.blender = new Blender(arena, this.frame, size);
    this.converter = new YuvConverter(arena, size);
  }

  /** The next call writes over the result. */
  async planesOf(scene: Scene): Promise<Planes> {
    return this.converter.convert(await this.pixelsOf(scene));
  }

  /** RGBA, which the next call writes over. */
  async pixelsOf(scene: Scene): Promise<Uint8Array> {
    const { renderer, frame, kept } = this;
    await renderer.load(scene);
    const { behind, sprites } = splitScene(scene, this.size, (image) => renderer.sizeOf(image));
    if (sprites.length === 0) {
      this.keptCount = this.stillness.count([]);
      this.paintGround(scene);
      return frame;
    }
    // The ground is the first step, and each sprite is one more.
    const ground = { ...scene, nodes: behind, subtitle: undefined };
    // Meshes are seldom still, and writing them out would take as long as laying them.
    const moving = `${this.frames++}`;
    const keyOf = (sprite: Sprite): string => ('patches' in sprite ? moving : JSON.stringify(sprite));
    const still = this.stillness.count([pictureKeyOf(ground), ...sprites.map(keyOf)]);
    const done = still >= this.keptCount ? this.keptCount : 0;
    if (done > 0) frame.set(kept);
    for (let step = done; step <= sprites.length; step++) {
      const sprite = sprites[step - 1];
      if (!sprite) this.paintGround(ground);
      else if ('patches' in sprite) this.layMeshes(sprite);
      else this.blender.lay(this.textureOf(sprite), sprite.matrix, sprite.opacity);
      if (step + 1 === still) kept.set(frame);
    }
    this.keptCount = still;
    if (scene.subtitle) this.laySubtitle({ ...scene, nodes: [], view: IDENTITY, motions: undefined });
    return frame;
  }

  private paintGround(scene: Scene): void {
    const { frame } = this;
    const [width, height] = this.size;
    if (scene.nodes.length === 0 && scene.effects.length === 0 && !scene.subtitle) {
      new Uint32Array(frame.buffer, frame.byteOffset, width * height).fill(0xff000000);
      return;
    }
    const context = this.renderer.drawLoaded(scene).getContext('2d');
    for (let top = 0; top < height; top += BAND)
      frame.set(context.getImageData(0, top, width, Math.min(BAND, height - top)).data, 4 * width * top);
  }

  private layMeshes({ patches, matrix, opacity }: Meshes): void {
    const [width, height] = this.size;
    const sheet = sheetOf(patches, matrix, { x: 0, y: 0, width, height }, this.renderer.means);
    if (!sheet) return;
    const { area, pixels } = sheet;
    this.meshBlock.set(new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength));
    this.blender.layUpright(this.meshBlock, area, opacity);
  }

  private laySubtitle(scene: Scene): void {
    const key = pictureKeyOf(scene);
    if (this.subtitle?.key !== key) {
      const [width, height] = this.size;
      const [pixels, blank] = [this.renderer.overlayOf(scene), Buffer.alloc(4 * width)];
      const isBlank = (y: number): boolean => blank.equals(pixels.subarray(y * blank.length, (y + 1) * blank.length));
      let [top, bottom] = [0, height];
      while (top < bottom && isBlank(top)) top++;
      while (top < bottom && isBlank(bottom - 1)) bottom--;
      pixels.copy(this.subtitleBlock, 0, top * blank.length, bottom * blank.length);
      this.subtitle = { key, area: { x: 0, y: top, width, height: bottom - top } };
    }
    this.blender.layUpright(this.subtitleBlock, this.subtitle.area, 1);
  }

  /** When the room is used up it starts afresh, which happens once in a frame at most. */
  private textureOf(sprite: Picture): Texture {
    const [{ image, size }, key] = [sprite, keyOfTexture(sprite)];
    const known = this.textures.get(key);
    if (known) return known;
    const bytes = bytesOfTexture(size);
    if (this.textureBytes + bytes > TEXTURE_BYTES) {
      this.textures.clear();
      this.textureBytes = 0;
    }
    const texture = textureIn(this.textureBlock.subarray(this.textureBytes), this.renderer.texelsOf(image, size), size);
    this.textureBytes += bytes;
    this.textures.set(key, texture);
    return texture;
  }
}
