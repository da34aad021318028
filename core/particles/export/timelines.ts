// One bone's or slot's timelines, from the stretches of samples in which it is in use.
import type { Interpolation } from '../data.js';
import type { SpineKey, SpineTimelines } from './document.js';
import type { Motion, Tint } from './recording.js';
import { type Key, keyTime, reduce } from './reduction/reduce.js';
import type { Precision } from './reduction/samples.js';
import { TOLERANCES } from './reduction/tolerances.js';
import { unwrap } from './reduction/unwrap.js';

/** What a life does with a bone or a slot, from the sample `first` on. */
export interface Stretch<Values> {
  readonly first: number;
  readonly values: Values;
  /** The samples, counted from `first`, at which another picture of a sequence comes. */
  readonly changes: readonly number[];
}

type Columns = readonly (readonly number[] | Float64Array)[];

const { position, rotation, scale, colour, alpha } = TOLERANCES;

/** `rest` is the value in the set-up pose, which Spine also takes for a field that a key leaves out. */
const BONE_TIMELINES: readonly {
  kind: string;
  fields: readonly string[];
  rest: number;
  columnsOf: (motion: Motion) => Columns;
  precision: Precision;
}[] = [
  {
    ...{ kind: 'translate', fields: ['x', 'y'], rest: 0 },
    columnsOf: ({ x, y }) => [x, y],
    precision: { tolerances: [position], distance: true },
  },
  {
    ...{ kind: 'rotate', fields: ['value'], rest: 0 },
    columnsOf: (motion) => [fromFirstTurn(unwrap(motion.rotation))],
    precision: { tolerances: [rotation] },
  },
  {
    ...{ kind: 'scale', fields: ['x', 'y'], rest: 1 },
    columnsOf: ({ scaleX, scaleY }) => [scaleX, scaleY],
    precision: { tolerances: [scale, scale] },
  },
];

const TINT: Precision = { tolerances: [colour, colour, colour, alpha], quantum: 1 / 255 };

/** Small numbers lose less as 32-bit floats. */
function fromFirstTurn(degrees: Float64Array): Float64Array {
  const turns = Math.round(degrees[0]! / 360) * 360;
  return degrees.map((angle) => angle - turns);
}

const hexOf = (values: readonly number[]): string =>
  values
    .map((value) =>
      Math.round(value * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('');

const keyOf = ({ time, curve }: Pick<Key, 'time' | 'curve'>, fields: SpineKey): SpineKey => ({
  ...(time !== 0 && { time }),
  ...fields,
  ...(curve && { curve }),
});

const isSame = (a: Key, b: Key): boolean => a.values.every((value, i) => value === b.values[i]);

/** Drops the keys that only repeat a value which is being held. */
function withoutRepeats(keys: readonly Key[]): Key[] {
  const kept: Key[] = [];
  for (const key of keys) {
    let held = key;
    while (
      kept.length > 0 &&
      key.curve === 'stepped' &&
      !Array.isArray(kept.at(-1)!.curve) &&
      isSame(kept.at(-1)!, key)
    )
      held = { ...kept.pop()!, curve: 'stepped' };
    kept.push(held);
  }
  const last = kept.pop();
  return last ? [...kept, { index: last.index, time: last.time, values: last.values }] : [];
}

/** Writes the timelines of one animation, and counts what a key on every sample would have taken. */
export class TimelineWriter {
  keysBefore = 0;

  constructor(
    private readonly times: readonly number[],
    private readonly mode: Interpolation,
  ) {}

  /** A bone holds its last pose between lives. With `waits` it also holds its first until then. */
  bone(stretches: readonly Stretch<Motion>[], waits: boolean): SpineTimelines {
    const timelines: SpineTimelines = {};
    for (const { kind, fields, rest, columnsOf, precision } of BONE_TIMELINES) {
      const keys = stretches.flatMap((stretch) => this.keysOf(stretch, columnsOf(stretch.values), precision));
      if (keys.every(({ values, curve }) => !Array.isArray(curve) && values.every((value) => value === rest))) continue;
      if (waits && keys[0]!.time > 0) keys.unshift({ ...keys[0]!, time: 0, curve: 'stepped' });
      timelines[kind] = withoutRepeats(keys).map((key) => {
        const written = fields.map((field, i) => [field, key.values[i]!] as const);
        return keyOf(key, Object.fromEntries(written.filter(([, value]) => value !== rest)));
      });
    }
    return timelines;
  }

  /** A slot is clear from the sample after each life. */
  rgba(stretches: readonly Stretch<Tint>[]): SpineKey[] {
    const keys = stretches.flatMap((stretch, i) => {
      const own = this.keysOf(stretch, stretch.values, TINT);
      const index = stretch.first + stretch.values[0].length;
      if (index >= this.times.length || index === stretches[i + 1]?.first) return own;
      this.keysBefore++;
      const values = [...own.at(-1)!.values.slice(0, 3), 0];
      return [...own, { index, time: keyTime(this.times[index]!), values, curve: 'stepped' as const }];
    });
    return withoutRepeats(keys).map((key) => keyOf(key, { color: hexOf(key.values) }));
  }

  /** The values are the attachment's name at each sample. */
  attachment(stretches: readonly Stretch<readonly string[]>[]): SpineKey[] {
    const shown = new Map<number, string | null>();
    for (const { first, values, changes } of stretches) {
      for (const at of [0, ...changes]) shown.set(first + at, values[at]!);
      if (first + values.length < this.times.length) shown.set(first + values.length, null);
    }
    this.keysBefore += shown.size;
    return [...shown].map(([index, name]) => keyOf({ time: keyTime(this.times[index]!) }, { name }));
  }

  /** No curve runs across a birth, a death or a change of picture. A life ends in a step; a change has only a key. */
  private keysOf({ first, changes }: Stretch<unknown>, columns: Columns, precision: Precision): Key[] {
    const { length } = columns[0]!;
    this.keysBefore += length;
    const keys: Key[] = [];
    [0, ...changes].forEach((from, piece) => {
      const to = (changes[piece] ?? length - 1) + 1;
      const pieces = columns.map((column) => column.slice(from, to));
      // The piece before ended on this one's first sample.
      keys.pop();
      keys.push(...reduce(this.times.slice(first + from, first + to), pieces, { ...precision, mode: this.mode }));
    });
    keys.push({ ...keys.pop()!, curve: 'stepped' });
    return keys;
  }
}
