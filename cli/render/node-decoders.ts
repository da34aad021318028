import { readFile } from 'node:fs/promises';
import { createCanvas, ImageData, loadImage, type Canvas, type Image } from '@napi-rs/canvas';
import { isSvg } from '../../core/images/formats.js';
import { gifFrames, type Pixels } from '../../core/images/gif.js';
import { keyOfFile } from '../../core/images/image-store.js';
import type { Decoded, Decoders, Frames } from '../../core/images/reader.js';
import { keepSource } from '../../core/images/stored-pixels.js';
import { preparedSvg } from '../../core/images/svg.js';
import type { MediaFile } from '../../core/project/catalogue.js';
import { projectFile } from '../project-file.js';
import { describeVideo, ffmpegFrames, type Video } from './ffmpeg-frames.js';

export type NodeImage = Image | Canvas;

function canvasOf({ width, height, data }: Pixels): Decoded<NodeImage> {
  const image = createCanvas(width, height);
  image.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  // Shrinking it frees its pixels now. The garbage collector does not see their size, and would be late.
  return { image, bytes: data.length, close: () => void (image.width = image.height = 1) };
}

/** Decodes the files of the project in a folder. */
export class NodeDecoders implements Decoders<NodeImage> {
  private readonly videos = new Map<string, Video>();

  constructor(private readonly root: string) {}

  /** An SVG stays a drawing, which the canvas paints sharply at any size. */
  async still({ path }: MediaFile): Promise<Decoded<NodeImage>> {
    const bytes = await readFile(await projectFile(this.root, path));
    const image = await loadImage(isSvg(path) ? Buffer.from(preparedSvg(bytes)) : bytes);
    keepSource(image, bytes);
    return { image, bytes: bytes.length + 4 * image.width * image.height };
  }

  async *gif({ path }: MediaFile): Frames<NodeImage> {
    yield* gifFrames(await readFile(await projectFile(this.root, path)), canvasOf);
  }

  async *video(file: MediaFile, fromMs: number): Frames<NodeImage> {
    const video = this.videos.get(keyOfFile(file)) ?? (await describeVideo(await projectFile(this.root, file.path)));
    this.videos.set(keyOfFile(file), video);
    yield* ffmpegFrames(video, fromMs, canvasOf);
  }
}
