import { SAMPLE_RATE } from '../../../core/sound/pcm.js';

export type Wave = (seconds: number) => number;

export const sine =
  (hertz: number, level: number): Wave =>
  (seconds) =>
    level * Math.sin(2 * Math.PI * hertz * seconds);

/** How far samples stray from a wave that begins with them. */
export const worstOf = (samples: Float32Array, wave: Wave) =>
  samples.reduce((worst, value, i) => Math.max(worst, Math.abs(value - wave(i / SAMPLE_RATE))), 0);

/** The root of the mean square. */
export const levelOf = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, value) => sum + value ** 2, 0) / samples.length);
