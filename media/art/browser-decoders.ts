import { UrlSource, VideoSampleSink, type InputVideoTrack, type VideoSample } from 'mediabunny';
import { isSvg } from '../../core/images/formats.js';
import { gifFrames } from '../../core/images/gif.js';
import { keyOfFile } from '../../core/images/image-store.js';
import type { Decoded, Decoders, Frames } from '../../core/images/reader.js';
import { keepSource } from '../../core/images/stored-pixels.js';
import { preparedSvg, svgHasText } from '../../core/images/svg.js';
import { openVideo, pictureTrackOf, VideoIndex } from '../../core/images/video-index.js';
import type { MediaFile } from '../../core/project/catalogue.js';
import { fontUrl } from './font.js';

/** An SVG is an element, and all else a bitmap. */
export type BrowserImage = ImageBitmap | HTMLImageElement;

const VIDEO_CACHE_BYTES = 16 << 20;
const CODEC_NAMES: Readonly<Record<string, string>> = { avc: 'H.264', hevc: 'H.265', prores: 'ProRes' };

/** The file may be sound, but this browser has no decoder for it. The message is the codec's name. */
export class UnsupportedCodec extends Error {}

export const urlOfFile = (folder: string, { path, stamp }: MediaFile): string =>
  `${folder}/${path.split('/').map(encodeURIComponent).join('/')}?v=${encodeURIComponent(stamp)}`;

export const heldBitmap = (image: ImageBitmap): Decoded<ImageBitmap> => ({
  image,
  bytes: 4 * image.width * image.height,
  close: () => image.close(),
});

/** As an image, an SVG can run no script and fetch nothing. It never enters the page's DOM. */
async function svgImage(bytes: Uint8Array): Promise<Decoded<BrowserImage>> {
  const text = preparedSvg(bytes, svgHasText(bytes) ? await fontUrl() : undefined);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([text], { type: 'image/svg+xml' }));
  try {
    // `decode` would wait for as long as the page is hidden, and hold up an export.
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = (): void => reject(new Error('The source image cannot be decoded.'));
    });
    // A parsed drawing takes several times the room of its text.
    return { image, bytes: 4 * text.length };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Decoders lend only a few frames at a time, so the picture is copied out, turned upright. */
function bitmapOf(sample: VideoSample): Decoded<BrowserImage> {
  const canvas = new OffscreenCanvas(sample.displayWidth, sample.displayHeight);
  sample.draw(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, 0, 0, canvas.width, canvas.height);
  return heldBitmap(canvas.transferToImageBitmap());
}

/** A file that does not name its colours is BT.601 to ffmpeg and BT.709 to a browser. The panel follows the export. */
async function assumeColours(track: InputVideoTrack): Promise<void> {
  const config = await track.getDecoderConfig();
  if (!config || config.colorSpace?.matrix) return;
  const { primaries, transfer, fullRange } = config.colorSpace ?? {};
  const colorSpace = {
    matrix: 'smpte170m',
    primaries: primaries ?? 'bt709',
    transfer: transfer ?? 'bt709',
    fullRange: fullRange ?? false,
  } as const;
  track.getDecoderConfig = (): Promise<VideoDecoderConfig> => Promise.resolve({ ...config, colorSpace });
}

/** Decodes the files of the project whose folder has an address. */
export class BrowserDecoders implements Decoders<BrowserImage> {
  private readonly indexes = new Map<string, VideoIndex>();

  constructor(private readonly folder: string) {}

  async still(file: MediaFile): Promise<Decoded<BrowserImage>> {
    const bytes = await this.bytesOf(file);
    if (isSvg(file.path)) return svgImage(bytes);
    const held = heldBitmap(await createImageBitmap(new Blob([bytes])));
    return { ...held, bytes: held.bytes + keepSource(held.image, bytes) };
  }

  async *gif(file: MediaFile): Frames<BrowserImage> {
    yield* gifFrames<BrowserImage>(await this.bytesOf(file), async ({ data, width, height }) =>
      heldBitmap(await createImageBitmap(new ImageData(data, width, height))),
    );
  }

  async *video(file: MediaFile, fromMs: number): Frames<BrowserImage> {
    const input = openVideo(
      new UrlSource(urlOfFile(this.folder, file), { maxCacheSize: VIDEO_CACHE_BYTES, getRetryDelay: (): null => null }),
    );
    try {
      const track = await pictureTrackOf(input);
      if (!(await track.canDecode())) {
        const codec = (await track.getCodec()) ?? String(await track.getInternalCodecId());
        throw new UnsupportedCodec(CODEC_NAMES[codec] ?? codec.toUpperCase());
      }
      await assumeColours(track);
      const index = this.indexes.get(keyOfFile(file)) ?? (await VideoIndex.of(track));
      this.indexes.set(keyOfFile(file), index);
      let frame = index.frameAt(fromMs);
      for await (const sample of new VideoSampleSink(track).samples(index.timestamps[frame])) {
        try {
          // A frame that the decoder drops is covered by the next.
          const { from } = index.spanOf(frame);
          const shown = index.frameAt(sample.timestamp * 1000);
          if (shown < frame) continue;
          frame = shown + 1;
          yield { from, until: index.spanOf(shown).until, decode: (): Decoded<BrowserImage> => bitmapOf(sample) };
        } finally {
          sample.close();
        }
      }
    } finally {
      input.dispose();
    }
  }

  private async bytesOf(file: MediaFile): Promise<Uint8Array<ArrayBuffer>> {
    const response = await fetch(urlOfFile(this.folder, file));
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  }
}
