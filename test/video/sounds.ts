import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { levelOf } from '../core/sound/waves.js';
import { projectWith } from '../server/project-folder.js';

/** `formula` gives each channel's value at the time t. */
export function soundOf(name: string, formula: string, seconds: number, encoding: string[] = []) {
  const file = projectWith({}).pathOf(name);
  execFileSync('ffmpeg', [
    '-v',
    'error',
    '-f',
    'lavfi',
    '-i',
    `aevalsrc='${formula}':s=48000:d=${seconds}`,
    ...encoding,
    file,
  ]);
  return readFileSync(file);
}

/** Two seconds of silence, and then two of a tone. */
export const LATE_TONE = '0.5*sin(2*PI*500*t)*gte(t,2)';
export const TONE_LEVEL = 0.5 * Math.SQRT1_2;
export const PICTURE = ['-f', 'lavfi', '-i', 'color=s=32x32:r=10:d=4'];

export const FORMATS: [name: string, encoding: string[]][] = [
  ['8k.wav', ['-ar', '8000', '-c:a', 'pcm_u8']],
  ['96k.wav', ['-ar', '96000', '-c:a', 'pcm_s24le']],
  ['44k.mp3', ['-ar', '44100', '-q:a', '2']],
  ['22k.mp3', ['-ar', '22050', '-q:a', '2']],
  ['32k.ogg', ['-ar', '32000', '-c:a', 'libvorbis']],
  ['opus.ogg', ['-c:a', 'libopus']],
  ['88k.flac', ['-ar', '88200']],
  ['aac.mp4', [...PICTURE, '-ar', '44100', '-pix_fmt', 'yuv420p']],
  ['opus.webm', [...PICTURE, '-c:v', 'libvpx', '-c:a', 'libopus']],
];

/** Of `LATE_TONE`, read from `fromSample` on: how many milliseconds late it begins, and how loud it is. */
export function toneIn(samples: Float32Array, fromSample: number) {
  const start = samples.findIndex((value) => Math.abs(value) > 0.25);
  return { lateMs: (fromSample + start) / 48 - 2000, level: levelOf(samples.subarray(start + 4800, start + 52_800)) };
}
