// Reads a video's frames through the system's ffmpeg.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { FilePathSource } from 'mediabunny';
import type { Pixels } from '../../core/images/gif.js';
import type { Decoded, Frames } from '../../core/images/reader.js';
import { openVideo, pictureTrackOf, VideoIndex } from '../../core/images/video-index.js';
import { missingFfmpeg } from './ffmpeg.js';

/** ffmpeg's own VP8 and VP9 decoders drop the alpha channel. */
const ALPHA_DECODERS: Readonly<Record<string, string>> = { vp8: 'libvpx', vp9: 'libvpx-vp9' };

export interface Video {
  readonly file: string;
  readonly index: VideoIndex;
  readonly width: number;
  readonly height: number;
  readonly decoder?: string;
}

export async function describeVideo(file: string): Promise<Video> {
  const input = openVideo(new FilePathSource(file));
  try {
    const track = await pictureTrackOf(input);
    const [width, height] = [await track.getDisplayWidth(), await track.getDisplayHeight()];
    const decoder = (await track.canBeTransparent()) ? ALPHA_DECODERS[(await track.getCodec()) ?? ''] : undefined;
    return { file, index: await VideoIndex.of(track), width, height, decoder };
  } finally {
    input.dispose();
  }
}

function argumentsFor({ file, index, width, height, decoder }: Video, first: number): string[] {
  const [before, wanted] = [index.timestamps[first - 1], index.timestamps[first] ?? 0];
  return [
    ...['-nostdin', '-v', 'error', '-protocol_whitelist', 'file'],
    // Halfway between two frames, no rounding can pick the wrong one.
    ...(before === undefined ? [] : ['-seek_timestamp', '1', '-ss', ((before + wanted) / 2).toFixed(6)]),
    ...(decoder ? ['-c:v', decoder] : []),
    ...['-i', `file:${file}`, '-map', '0:V:0'],
    // Retimed to one a second, each frame comes out exactly once, whatever the version of ffmpeg.
    ...['-vf', `setpts=N/TB,scale=${width}:${height}:flags=bicubic+accurate_rnd+full_chroma_int`, '-r', '1'],
    ...['-f', 'rawvideo', '-pix_fmt', 'rgba', 'pipe:1'],
  ];
}

/** Yields each time that `target` has been filled anew. The pipe holds ffmpeg back meanwhile. */
async function* fillings(stream: Readable, target: Uint8ClampedArray): AsyncGenerator<void, void> {
  let filled = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    for (let used = 0; used < chunk.length;) {
      const part = chunk.subarray(used, used + target.length - filled);
      target.set(part, filled);
      used += part.length;
      filled = (filled + part.length) % target.length;
      if (filled === 0) yield;
    }
  }
}

export async function* ffmpegFrames<Image>(
  video: Video,
  fromMs: number,
  toImage: (pixels: Pixels) => Decoded<Image>,
): Frames<Image> {
  const { index, width, height } = video;
  let frame = index.frameAt(fromMs);
  const child = spawn('ffmpeg', argumentsFor(video, frame), { stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true });
  let complaint = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => (complaint = (complaint + text).slice(0, 500)));
  const closed = new Promise((resolve) => child.on('close', resolve));
  await once(child, 'spawn').catch((error: unknown) => {
    throw (error as NodeJS.ErrnoException).code === 'ENOENT' ? missingFfmpeg('读视频') : error;
  });
  const pixels: Pixels = { width, height, data: new Uint8ClampedArray(4 * width * height) };
  const frames = fillings(child.stdout, pixels.data);
  try {
    while (!(await frames.next()).done)
      yield { ...index.spanOf(frame++), decode: (): Decoded<Image> => toImage(pixels) };
    await closed;
    throw new Error(`ffmpeg: ${complaint.split('\n')[0] || 'the file ends early'}`);
  } finally {
    child.kill('SIGKILL');
    child.stdout.destroy();
    await closed;
  }
}
