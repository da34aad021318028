// The one form that all sound takes before it is mixed.
import type { MediaFile } from '../project/catalogue.js';

export const SAMPLE_RATE = 48_000;

export type Stereo = [left: Float32Array<ArrayBuffer>, right: Float32Array<ArrayBuffer>];

export interface PcmSource {
  /** A file's samples at `SAMPLE_RATE`. What lies before its start or past its end is silence. */
  read(file: MediaFile, fromSample: number, count: number): Promise<Stereo>;
  close(): Promise<void>;
}

export const sampleAt = (ms: number): number => Math.round((ms * SAMPLE_RATE) / 1000);

export const msOfSample = (sample: number): number => (sample * 1000) / SAMPLE_RATE;

export const silence = (count: number): Stereo => [new Float32Array(count), new Float32Array(count)];

/** Copies what two runs of samples have in common. Each begins at the position given with it. */
export function copyOverlap(from: Float32Array, fromStart: number, to: Float32Array, toStart: number): void {
  const [start, end] = [Math.max(fromStart, toStart), Math.min(fromStart + from.length, toStart + to.length)];
  if (end > start) to.set(from.subarray(start - fromStart, end - fromStart), start - toStart);
}
