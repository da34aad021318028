// A clip's keys as typed arrays. Every easing becomes straight segments, so sampling is one search and one mix.
import type { Address, ClipData, DeformKeys, Easing, Keys, SEQUENCE_MODES, SequenceKeys } from './data.js';
import type { Rig } from './rig.js';

/** As many as Spine's runtimes use, so that a clip looks here as it does in a game. */
export const BEZIER_SEGMENTS = 10;

/** Several lists of points in time order, end to end. Two points at one time are a jump. */
export interface Tracks {
  /** Where each track's points start, and where the last one's end. */
  readonly starts: Int32Array;
  readonly times: Float64Array;
  readonly values: Float64Array;
  /** Where each track writes in a pose. */
  readonly targets: Int32Array;
  /** The bone that has to be active for each track to matter, or -1. */
  readonly bones: Int32Array;
}

export interface DeformTrack {
  readonly target: number;
  readonly bone: number;
  readonly times: Float64Array;
  /** For each key, the first number that it moves, and by how much from there on. */
  readonly starts: Int32Array;
  readonly offsets: readonly Float64Array[];
  /** How far it is from one key to the next, over time. */
  readonly shareTimes: Float64Array;
  readonly shares: Float64Array;
}

export interface SequenceTrack {
  readonly target: number;
  readonly bone: number;
  readonly imageCount: number;
  readonly times: Float64Array;
  readonly modes: readonly (typeof SEQUENCE_MODES)[number][];
  readonly firsts: Int32Array;
  readonly delays: Float64Array;
}

export interface ClipTracks {
  readonly channels: Tracks;
  readonly choices: Tracks;
  readonly deforms: readonly DeformTrack[];
  readonly sequences: readonly SequenceTrack[];
  readonly orderTimes: Float64Array;
  readonly orders: readonly Int32Array[];
}

interface Line {
  readonly times: number[];
  readonly values: number[];
}

function bezier(from: number, handle1: number, handle2: number, to: number, t: number): number {
  const rest = 1 - t;
  return rest * rest * (rest * from + 3 * t * handle1) + t * t * (3 * rest * handle2 + t * to);
}

/** Adds the points that lie between a line's last one and the next key. */
function ease({ times, values }: Line, easing: Easing, toTime: number, toValue: number): void {
  const [fromTime, fromValue] = [times.at(-1)!, values.at(-1)!];
  if (easing === 'linear') return;
  if (easing === 'stepped') {
    times.push(toTime);
    values.push(fromValue);
    return;
  }
  const [time1, value1, time2, value2] = easing;
  const timeAt = (step: number): number => bezier(fromTime, time1, time2, toTime, step / BEZIER_SEGMENTS);
  const valueAt = (step: number): number => bezier(fromValue, value1, value2, toValue, step / BEZIER_SEGMENTS);
  // Handles outside their keys make time run backwards or past the key. Each moment goes to the first segment over it.
  for (let step = 0; step < BEZIER_SEGMENTS; step++) {
    const [start, end, reached] = [timeAt(step), timeAt(step + 1), times.at(-1)!];
    const until = Math.min(end, toTime);
    if (until <= reached) continue;
    for (const time of start < reached ? [reached, until] : [until]) {
      times.push(time);
      values.push(valueAt(step) + ((valueAt(step + 1) - valueAt(step)) * (time - start)) / (end - start));
    }
  }
}

function boneOf(rig: Rig, { of, index }: Address): number {
  if (of === 'bone') return index;
  return of === 'slot' ? rig.data.slots[index]!.bone : -1;
}

function tracksOf(
  rig: Rig,
  keyed: readonly (Address & Keys & { readonly easings?: readonly Easing[] })[],
  targetOf: (address: Address) => number,
): Tracks {
  const line: Line = { times: [], values: [] };
  const starts = [0];
  for (const { times, values, easings } of keyed) {
    times.forEach((time, key) => {
      if (key > 0) ease(line, easings?.[key - 1] ?? 'linear', time, values[key]!);
      line.times.push(time);
      line.values.push(values[key]!);
    });
    starts.push(line.times.length);
  }
  return {
    starts: Int32Array.from(starts),
    times: Float64Array.from(line.times),
    values: Float64Array.from(line.values),
    targets: Int32Array.from(keyed, targetOf),
    bones: Int32Array.from(keyed, (address) => boneOf(rig, address)),
  };
}

function deformTracks(rig: Rig, { slot, attachment, times, values, easings }: DeformKeys): DeformTrack[] {
  const deformed = rig.data.attachments[attachment];
  const target = rig.deformAt[attachment] ?? -1;
  if (target < 0 || !deformed || !('vertices' in deformed)) return [];
  const size = deformed.vertices.points.length;
  const line: Line = { times: [], values: [] };
  times.forEach((time, key) => {
    if (key > 0) {
      ease(line, easings[key - 1] ?? 'linear', time, 1);
      line.times.push(time);
      line.values.push(1);
    }
    line.times.push(time);
    line.values.push(0);
  });
  return [
    {
      target,
      bone: rig.data.slots[slot]!.bone,
      times: Float64Array.from(times),
      starts: Int32Array.from(values, ({ start }) => start),
      // Offsets beyond the last point would land in the next attachment's.
      offsets: values.map(({ start, offsets }) => Float64Array.from(offsets.slice(0, Math.max(0, size - start)))),
      shareTimes: Float64Array.from(line.times),
      shares: Float64Array.from(line.values),
    },
  ];
}

function sequenceTracks(rig: Rig, { slot, attachment, times, values }: SequenceKeys): SequenceTrack[] {
  const pictured = rig.data.attachments[attachment];
  const target = rig.imageAt[attachment] ?? -1;
  if (target < 0 || !pictured || !('images' in pictured) || pictured.images.length === 0) return [];
  return [
    {
      target,
      bone: rig.data.slots[slot]!.bone,
      imageCount: pictured.images.length,
      times: Float64Array.from(times),
      modes: values.map(({ mode }) => mode),
      firsts: Int32Array.from(values, ({ index }) => index),
      delays: Float64Array.from(values, ({ delay }) => delay),
    },
  ];
}

export function compileClip(rig: Rig, clip: ClipData): ClipTracks {
  return {
    channels: tracksOf(rig, clip.channels, (address) => rig.numberAt(address)),
    choices: tracksOf(rig, clip.choices, (address) => rig.choiceAt(address)),
    deforms: clip.deforms.flatMap((keys) => deformTracks(rig, keys)),
    sequences: clip.sequences.flatMap((keys) => sequenceTracks(rig, keys)),
    orderTimes: Float64Array.from(clip.drawOrder?.times ?? []),
    orders: (clip.drawOrder?.values ?? []).map((order) => Int32Array.from(order)),
  };
}
