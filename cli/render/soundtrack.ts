// Encodes a film's sound, or a part's share of it, as a file of AAC for the video to take in.
import fs from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { countOf, sampleOfFrame } from '../../core/export/frames.js';
import { frameCount } from '../../core/film/film.js';
import { mixOf } from '../../core/sound/mix.js';
import { Mixer, SAMPLE_RATE } from '../../core/sound/mixer.js';
import { ffmpegSource } from '../sound/ffmpeg-source.js';
import { encode } from './ffmpeg.js';
import type { Job } from './job.js';

/** The samples in one packet of AAC. ffmpeg's encoder puts one such packet, the priming, before the sound. */
const PACKET = 1024;
/** The packets that the encoder hears on either side of a part, so that it meets the cut as it would in the whole. */
const RUN_UP = 8;
const ENCODER = ['-f', 'f32le', '-ar', `${SAMPLE_RATE}`, '-ac', '2', '-i', 'pipe:0', '-c:a', 'aac', '-b:a', '192k'];

async function* samplesOf(job: Job, from: number, until: number): AsyncGenerator<Uint8Array> {
  const { player, root, range, progress, signal } = job;
  const advance = progress.begin('sound', countOf(range));
  const mixer = new Mixer(mixOf(player.film, player.cuesIn), ffmpegSource(root, progress.warn));
  try {
    for (let at = from; at < until; at += SAMPLE_RATE) {
      const count = Math.min(SAMPLE_RATE, until - at);
      const [left, right] = await mixer.render(at, count);
      signal.throwIfAborted();
      const both = new Float32Array(2 * count);
      for (let i = 0; i < count; i++) {
        both[2 * i] = left[i] ?? 0;
        both[2 * i + 1] = right[i] ?? 0;
      }
      yield new Uint8Array(both.buffer);
      advance(Math.floor((countOf(range) * (at + count - from)) / (until - from)));
    }
  } finally {
    await mixer.close();
  }
}

/** The packets of an ADTS stream from one index up to another. */
async function* packetsOf(stream: AsyncIterable<Buffer>, from: number, until: number): AsyncGenerator<Buffer> {
  let [rest, index] = [Buffer.alloc(0), 0];
  for await (const chunk of stream) {
    rest = Buffer.concat([rest, chunk]);
    while (rest.length >= 7) {
      const length = Math.max(7, (rest.readUInt32BE(3) >>> 13) & 0x1fff);
      if (length > rest.length) break;
      if (index >= from && index < until) yield rest.subarray(0, length);
      [rest, index] = [rest.subarray(length), index + 1];
    }
  }
}

/**
 * Returns the arguments by which ffmpeg reads the result. A part holds those packets of the whole film's sound that end
 * within it, and only the first part has the priming. So the parts' packets, copied in a row, are one unbroken stream.
 */
export async function encodeSoundtrack(job: Job): Promise<string[]> {
  const { range, draft, signal } = job;
  const { film } = job.player;
  const start = sampleOfFrame(range.first, film.fps, SAMPLE_RATE);
  const end = sampleOfFrame(range.last + 1, film.fps, SAMPLE_RATE);
  const file = draft.pathOf('sound');
  if (countOf(range) === frameCount(film)) {
    await encode({ args: [...ENCODER, '-f', 'mp4', `file:${file}`], input: samplesOf(job, start, end), signal });
    return ['-f', 'mp4', '-i', `file:${file}`];
  }
  const first = range.first === 0 ? -1 : Math.floor(start / PACKET);
  const round = range.last + 1 === frameCount(film) ? Math.ceil : Math.floor;
  const until = Math.max(first + 1, round(end / PACKET));
  const heardFrom = Math.max(0, first - RUN_UP);
  await encode({
    args: [...ENCODER, '-f', 'adts', 'pipe:1'],
    input: samplesOf(job, heardFrom * PACKET, (until + RUN_UP) * PACKET),
    read: (output) =>
      pipeline(packetsOf(output, first - heardFrom + 1, until - heardFrom + 1), fs.createWriteStream(file)),
    signal,
  });
  return ['-itsoffset', ((first * PACKET - start) / SAMPLE_RATE).toFixed(6), '-f', 'aac', '-i', `file:${file}`];
}
