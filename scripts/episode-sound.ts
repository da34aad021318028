// Synthesises the examples' music and effects. It needs ffmpeg.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { inRoot } from './project.mjs';

const EPISODE = inRoot('examples/lighthouse/素材/音频');
const TRAIL = inRoot('examples/trail/素材/音频');
const RATE = 32_000;

/** An instrument's overtones: a multiple of the note's frequency, its strength, and the seconds in which it fades. */
interface Instrument {
  readonly attack: number;
  readonly partials: readonly (readonly [ratio: number, level: number, decay: number])[];
}

/** `pitch` is a MIDI number, and `slide` bends it by so many semitones over its length. */
interface Note {
  readonly instrument: Instrument;
  readonly at: number;
  readonly pitch: number;
  readonly seconds: number;
  readonly level: number;
  readonly slide?: number;
}

const instrumentOf = (attack: number, ...partials: Instrument['partials']): Instrument => ({ attack, partials });
const MARIMBA = instrumentOf(0.004, [1, 1, 0.35], [4, 0.22, 0.07], [10, 0.04, 0.02]);
const MUSIC_BOX = instrumentOf(0.004, [1, 1, 0.8], [2, 0.25, 0.4], [5.4, 0.06, 0.1]);
const PLUCK = instrumentOf(0.01, [1, 1, 0.6], [2, 0.45, 0.35], [3, 0.2, 0.2], [4, 0.08, 0.1]);
const GLASS = instrumentOf(0.001, [1, 1, 0.09], [1.51, 0.7, 0.06], [2.37, 0.5, 0.04]);
const REED = instrumentOf(0.12, [1, 1, 9], [2, 0.7, 9], [3, 0.5, 9], [4, 0.25, 5], [5, 0.12, 3]);

/** One pitch for each step, with 0 for a rest. */
const line = (instrument: Instrument, step: number, level: number, pitches: readonly number[], from = 0): Note[] =>
  pitches.flatMap((pitch, i) => (pitch === 0 ? [] : { instrument, at: from + i * step, pitch, seconds: 2.4, level }));

function sound(samples: Float32Array, { instrument, at, pitch, seconds, level, slide = 0 }: Note): void {
  const first = Math.round(at * RATE);
  for (let i = 0, phase = 0; i < seconds * RATE && first + i < samples.length; i++) {
    const time = i / RATE;
    const hertz = 440 * 2 ** ((pitch + (slide * time) / seconds - 69) / 12);
    phase += (2 * Math.PI * hertz) / RATE;
    const value = instrument.partials
      .filter(([ratio]) => ratio * hertz < RATE / 2)
      .reduce((sum, [ratio, share, decay]) => sum + share * Math.exp(-time / decay) * Math.sin(ratio * phase), 0);
    const shape = Math.min(1, time / instrument.attack, (seconds - time) / 0.15);
    samples[first + i] = (samples[first + i] ?? 0) + level * shape * value;
  }
}

function write(name: string, seconds: number, peak: number, notes: readonly Note[], folder = EPISODE): void {
  mkdirSync(folder, { recursive: true });
  const dry = new Float32Array(Math.round(seconds * RATE));
  for (const note of notes) sound(dry, note);
  const echo = (i: number, delay: number): number => dry[i - Math.round(delay * RATE)] ?? 0;
  const wet = dry.map(
    (value, i) =>
      (value + 0.18 * echo(i, 0.113) + 0.1 * echo(i, 0.241)) * Math.min(1, (dry.length - i) / (0.1 * dry.length)),
  );
  const scale = peak / wet.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const source = ['-f', 'f32le', '-ar', String(RATE), '-ac', '1', '-i', '-'];
  const target = ['-c:a', 'libvorbis', '-q:a', '2', '-bitexact', path.join(folder, `${name}.ogg`)];
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...source, ...target], { input: wet.map((value) => value * scale) });
}

// The music stays well under the voices.
write('傍晚', 11.5, 0.24, [
  ...line(MARIMBA, 0.3, 1, [67, 0, 72, 74, 76, 0, 79, 76, 74, 0, 72, 69, 72, 0, 0, 0]),
  ...line(MARIMBA, 0.3, 1, [69, 0, 72, 74, 76, 79, 81, 79, 76, 74, 76, 0, 74, 0, 67, 0, 72], 4.8),
  ...line(PLUCK, 0.6, 0.6, [48, 55, 48, 55, 45, 52, 45, 52, 41, 48, 41, 48, 43, 50, 43, 50, 48]),
]);
write('夜曲', 16, 0.24, [
  ...line(MUSIC_BOX, 0.375, 1, [76, 0, 79, 84, 0, 0, 81, 0, 79, 76, 0, 0, 77, 0, 81, 84, 0, 81]),
  ...line(MUSIC_BOX, 0.375, 1, [79, 0, 76, 74, 0, 0, 72, 0, 76, 81, 0, 79, 76, 0, 74, 0, 71, 0, 72], 6.75),
  ...[48, 45, 41, 43, 45, 43, 48].flatMap((root, bar) => {
    const third = root === 45 ? 15 : 16;
    const steps = bar < 6 ? [0, 7, 12, third, 12, 7] : [0, 7, third];
    return line(
      PLUCK,
      0.375,
      0.4,
      steps.map((step) => root + step),
      bar * 2.25,
    );
  }),
]);
const SMASH: readonly Note[] = [
  { instrument: MARIMBA, at: 0, pitch: 50, seconds: 0.2, level: 1.5, slide: -12 },
  // Strides that share no factor scatter the splinters, and do so alike on each run.
  ...Array.from({ length: 28 }, (_, i) => ({
    instrument: GLASS,
    at: 0.55 * (i / 28) ** 2,
    pitch: 94 + ((i * 7.3) % 17),
    seconds: 0.35,
    level: 1 - i / 32,
  })),
];
write('哗啦', 0.9, 0.6, SMASH);
write(
  '当头一棒',
  1.6,
  0.5,
  [38, 44, 50, 53, 59].map((pitch) => ({ instrument: PLUCK, at: 0, pitch, seconds: 1.6, level: 1, slide: -2 })),
);
write('叮', 1.8, 0.35, line(MUSIC_BOX, 0.06, 1, [84, 88, 91, 96, 100]));
write(
  '汽笛',
  2.4,
  0.22,
  [48, 55].flatMap((pitch) => [
    { instrument: REED, at: 0, pitch, seconds: 0.5, level: 1 },
    { instrument: REED, at: 0.7, pitch, seconds: 1.2, level: 1 },
  ]),
);

/** A thud, and the grit that it scatters. */
const stepOf = (pitch: number, seconds: number): Note[] => [
  { instrument: MARIMBA, at: 0, pitch, seconds, level: 1, slide: -14 },
  ...Array.from({ length: 14 }, (_, i) => ({
    instrument: GLASS,
    at: i * 0.003,
    pitch: 80 + ((i * 7.3) % 23),
    seconds: 0.03,
    level: 0.12,
  })),
];
write('脚步声', 0.11, 0.22, stepOf(55, 0.09), TRAIL);
write('落地声', 0.3, 0.4, stepOf(48, 0.2), TRAIL);
write('碎裂声', 0.9, 0.5, SMASH, TRAIL);
write('咚', 0.4, 0.5, [{ instrument: MARIMBA, at: 0, pitch: 72, seconds: 0.25, level: 1, slide: -9 }], TRAIL);
