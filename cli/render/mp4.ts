import { SAMPLE_RATE } from '../../core/sound/mixer.js';
import { unwritable } from '../output-file.js';
import { askFfmpeg, encode, EncoderFailure } from './ffmpeg.js';
import { picturesOf, type Job } from './job.js';
import { encodeSoundtrack } from './soundtrack.js';
import { Compositor } from './video/compositor.js';

const PICTURE = [
  // Untagged frames would be taken for BT.601 by the versions of ffmpeg that convert them to the output's tags.
  ...['-vf', 'setparams=range=tv:color_primaries=bt709:color_trc=bt709:colorspace=bt709,setsar=1'],
  ...['-colorspace', 'bt709', '-color_primaries', 'bt709', '-color_trc', 'bt709', '-color_range', 'tv'],
  ...['-c:v', 'libx264', '-preset', 'veryfast', '-crf', '23'],
  // All parts get the same headers, and the tags hold in the versions of ffmpeg that take them from the frames.
  ...['-x264-params', 'stitchable=1:colorprim=bt709:transfer=bt709:colormatrix=bt709'],
];

/** A length in whole milliseconds, which is all that ffmpeg 4 can write, shifts each later part by a fraction of one. */
async function exactLength(): Promise<string[]> {
  const isKnown = (await askFfmpeg('-h', 'muxer=mp4')).includes('-movie_timescale');
  return isKnown ? ['-movie_timescale', `${SAMPLE_RATE}`] : [];
}

async function* planesOf(job: Job): AsyncGenerator<Uint8Array> {
  const compositor = new Compositor(job.renderer, job.size, job.dist);
  for await (const planes of picturesOf(job, (scene) => compositor.planesOf(scene))) yield* planes;
}

export async function writeMp4(job: Job): Promise<void> {
  const { player, size, draft, signal } = job;
  try {
    const length = await exactLength();
    const sound = await encodeSoundtrack(job);
    const args = [
      // The queue lets the next frames be drawn while ffmpeg works on this one.
      ...['-thread_queue_size', '8', '-f', 'rawvideo', '-pix_fmt', 'yuv420p', '-s', size.join('x')],
      ...['-framerate', `${player.film.fps}`, '-i', 'pipe:0', ...sound, ...PICTURE, '-c:a', 'copy'],
      ...[...length, '-movflags', '+faststart', '-f', 'mp4', `file:${draft.pathOf('video')}`],
    ];
    await encode({ args, input: planesOf(job), signal });
  } catch (error) {
    const isOfWriting = error instanceof EncoderFailure || (error instanceof Error && 'syscall' in error);
    throw isOfWriting ? unwritable(draft.output, error) : error;
  }
  draft.publish('video');
}
