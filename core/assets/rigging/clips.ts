// Keyframed actions as a rig's clips.
import { type BoneData, type Channel, type ClipData, type Easing, FIELDS } from '../../rig/data.js';
import { type KeyTween, STEPPED } from '../schema/actions.js';
import type { Placed } from './bones.js';
import type { KeyedAction } from './keyframes.js';

interface Point {
  readonly time: number;
  readonly value: number;
}

/** A tween leads to its key. */
export type Stop = Point & { readonly tween: KeyTween };

/** The squares of 缓入 and 缓出 are these Béziers exactly. */
const HANDLES = { 缓入: [1 / 3, 0, 2 / 3, 1 / 3], 缓出: [1 / 3, 2 / 3, 2 / 3, 1] } as const;

function easingOf(from: Point, to: Point, tween: Exclude<KeyTween, '缓入缓出'>): Easing {
  if (tween === '线性') return 'linear';
  if (tween === STEPPED) return 'stepped';
  const [x1, y1, x2, y2] = typeof tween === 'string' ? HANDLES[tween] : tween;
  const [span, change] = [to.time - from.time, to.value - from.value];
  return [from.time + x1 * span, from.value + y1 * change, from.time + x2 * span, from.value + y2 * change];
}

/** 缓入缓出 is two squares, so it gets a key between them. */
export function keysOf(first: Point, stops: readonly Stop[]): Pick<Channel, 'times' | 'values' | 'easings'> {
  const points = [first];
  const easings: Easing[] = [];
  const add = (to: Point, tween: Exclude<KeyTween, '缓入缓出'>): void => {
    easings.push(easingOf(points.at(-1) ?? first, to, tween));
    points.push(to);
  };
  for (const { tween, ...to } of stops) {
    const from = points.at(-1) ?? first;
    if (to.time <= from.time) points[points.length - 1] = to;
    else if (tween !== '缓入缓出') add(to, tween);
    else {
      add({ time: (from.time + to.time) / 2, value: (from.value + to.value) / 2 }, '缓入');
      add(to, '缓出');
    }
  }
  return {
    times: points.map(({ time }) => Math.fround(time)),
    values: points.map(({ value }) => value),
    easings: [...easings, 'linear'],
  };
}

const PLACED = ['x', 'y', 'rotation', 'scaleX', 'scaleY'] as const satisfies readonly (keyof Placed)[];

/** A value starts from rest unless a key at 0 gives it. */
function channelsOf({ keys }: KeyedAction, part: string, bone: BoneData, index: number): Channel[] {
  return PLACED.flatMap((field): Channel[] => {
    const isPosed = keys.some(({ posed }) => posed?.get(part)?.placed[field] !== undefined);
    const stops = keys.flatMap(({ seconds: time, tween, posed, moves }): Stop[] => {
      const move = moves.get(part);
      const value =
        move?.placed[field] ?? (posed && isPosed ? (posed.get(part)?.placed[field] ?? bone[field]) : undefined);
      return value === undefined ? [] : [{ time, value, tween: move?.tween ?? tween }];
    });
    if (stops.length === 0) return [];
    return [
      { of: 'bone', index, field: FIELDS.bone.indexOf(field), ...keysOf({ time: 0, value: bone[field] }, stops) },
    ];
  });
}

/** `indexes` are the bones by their parts' names. */
export function clipOf(
  action: KeyedAction,
  bones: readonly BoneData[],
  indexes: ReadonlyMap<string, number>,
): ClipData {
  const { name, seconds, keys } = action;
  const parts = new Set(keys.flatMap(({ posed, moves }) => [...(posed?.keys() ?? []), ...moves.keys()]));
  const channels = [...parts].flatMap((part) => {
    const index = indexes.get(part) ?? -1;
    const bone = bones[index];
    return bone ? channelsOf(action, part, bone, index) : [];
  });
  const events = keys.flatMap(({ seconds: time, event }) => (event ? [{ time: Math.fround(time), name: event }] : []));
  return {
    name,
    duration: Math.fround(seconds),
    channels,
    choices: [],
    deforms: [],
    sequences: [],
    resets: [],
    events,
  };
}
