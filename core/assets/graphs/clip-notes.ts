// What graphs and montages add to a rig's clips: speeds, root motion, notifies and curves.
import type { Node } from 'jsonc-parser';
import { stillRoot } from '../../diagnostics/graphs.js';
import type { ClipNotes, Notify } from '../../graph/data.js';
import { soundValuesOf, valueOf } from '../../json/format.js';
import { itemsOf, membersOf, nodeAt, spanOf } from '../../json/tree.js';
import { type Channel, type ClipData, FIELDS, type RigData } from '../../rig/data.js';
import { digestOf } from '../../spine/digest.js';
import { cleanName } from '../../text/spelling.js';
import { keysOf, type Stop } from '../rigging/clips.js';
import type { RigNames } from './rig-names.js';
import { CLIP_NOTES, CURVE_KEY, ROOT_MOTION } from './shared-keys.js';
import { FirstSaid, nameAt, type Sheet } from './sheet.js';

type Curve = Pick<Channel, 'times' | 'values' | 'easings'>;
type RootMotion = NonNullable<ClipNotes['rootMotion']>;

/** The notifies in a list, on something that lasts `length`. */
export function notifiesAt(sheet: Sheet, list: Node | undefined, length: number, owner: string): Notify[] {
  return itemsOf(list).flatMap((item): Notify[] => {
    const name = nameAt(nodeAt(item, 'name'));
    const [at, until] = ['at', 'until'].map((key) => sheet.momentAt(nodeAt(item, key), length, owner));
    if (!name || at === undefined) return [];
    return [until === undefined || until === at ? { name, at } : { name, at, until }];
  });
}

/** In time order. One that is written twice, or that a clip has already, is still one. */
export function inOrder(notifies: readonly Notify[]): Notify[] {
  const sameMoment = ({ name, at }: Notify): string => `${at.toFixed(3)} ${name}`;
  const kept = new Map(notifies.map((notify) => [sameMoment(notify), notify]));
  return [...kept.values()].sort((a, b) => a.at - b.at);
}

function curveAt(sheet: Sheet, list: Node | undefined, length: number, owner: string): Curve | undefined {
  const stops = itemsOf(list).flatMap((item): Stop[] => {
    const { value, tween = '线性' } = soundValuesOf(item, CURVE_KEY);
    const time = sheet.momentAt(nodeAt(item, 'at'), length, owner);
    return time === undefined || value === undefined ? [] : [{ time, value, tween }];
  });
  stops.sort((a, b) => a.time - b.time);
  return stops[0] && keysOf({ time: 0, value: stops[0].value }, stops);
}

const POSITION = [FIELDS.bone.indexOf('x'), FIELDS.bone.indexOf('y')];

const movesOf = ({ channels }: ClipData, bone: number): Channel[] =>
  channels.filter(({ of, index, field }) => of === 'bone' && index === bone && POSITION.includes(field));

/** Before its first key a bone is in its set-up pose. */
function valuesOf({ bones }: RigData, { index, field, times, values }: Channel): readonly number[] {
  const rest = bones[index]?.[field === POSITION[0] ? 'x' : 'y'] ?? 0;
  return (times[0] ?? 0) > 0 ? [rest, ...values] : values;
}

const stirs = (rig: RigData, clip: ClipData, bone: number): boolean =>
  movesOf(clip, bone).some((channel) => new Set(valuesOf(rig, channel)).size > 1);

/** The topmost bone that moves at all if it is a root, or else the topmost that ends elsewhere than it began. */
function travellerOf(rig: RigData, clip: ClipData): number {
  const travels = (channel: Channel): boolean => {
    const values = valuesOf(rig, channel);
    return Math.abs((values.at(-1) ?? 0) - (values[0] ?? 0)) > 0.5;
  };
  return rig.bones.findIndex(({ parent }, bone) =>
    rig.bones[parent]?.name ? movesOf(clip, bone).some(travels) : stirs(rig, clip, bone),
  );
}

export class ClipNoting {
  private readonly notes: {
    readonly notifies: Notify[];
    readonly speed: FirstSaid<number>;
    readonly rootMotion: FirstSaid<RootMotion>;
    readonly curves: FirstSaid<Curve>;
  }[];

  constructor(
    private readonly rig: RigData,
    private readonly names: RigNames,
  ) {
    this.notes = rig.clips.map(({ events }) => ({
      notifies: events.map(({ name, time }) => ({ name: cleanName(name), at: time })),
      speed: new FirstSaid(),
      rootMotion: new FirstSaid(),
      curves: new FirstSaid(),
    }));
  }

  get curves(): string[] {
    return [
      ...new Set([...this.rig.curves, ...this.notes.flatMap(({ curves }) => curves.entries.map(([name]) => name))]),
    ];
  }

  get clips(): ClipNotes[] {
    return this.notes.map((notes) => {
      const [speed, rootMotion] = [notes.speed.get(''), notes.rootMotion.get('')];
      return {
        notifies: inOrder(notes.notifies),
        ...(rootMotion && { rootMotion }),
        ...(speed !== undefined && { speed }),
      };
    });
  }

  /** The rig with the curves in its clips. */
  get curved(): RigData {
    const { rig, curves } = this;
    const added = this.notes.map((notes) =>
      notes.curves.entries.map(([name, keys]): Channel => ({
        of: 'curve',
        index: curves.indexOf(name),
        field: 0,
        ...keys,
      })),
    );
    if (added.flat().length === 0) return rig;
    const clips = rig.clips.map((clip, i) =>
      added[i]?.length ? { ...clip, channels: [...clip.channels, ...added[i]] } : clip,
    );
    return { ...rig, curves, clips, key: digestOf(JSON.stringify([rig.key, curves, added])) };
  }

  read(sheet: Sheet): void {
    for (const { key, value } of membersOf(sheet.at('clips')).values()) {
      const index = this.names.at('clip', sheet, key) ?? -1;
      const [clip, notes, name = ''] = [this.rig.clips[index], this.notes[index], nameAt(key)];
      if (!clip || !notes) continue;
      notes.notifies.push(...notifiesAt(sheet, nodeAt(value, 'notifies'), clip.duration, name));
      const [speedNode, rootNode] = [nodeAt(value, 'speed'), nodeAt(value, 'rootMotion')];
      const speed = valueOf(speedNode, CLIP_NOTES.shape.speed);
      if (speedNode && speed !== undefined)
        notes.speed.say('', speed, { sheet, node: speedNode, subject: `「${name}」的速度` });
      const rootMotion = rootNode && this.rootMotionAt(sheet, rootNode, clip, name);
      if (rootMotion) notes.rootMotion.say('', rootMotion, { sheet, node: rootNode, subject: `「${name}」的根运动` });
      for (const member of membersOf(nodeAt(value, 'curves')).values()) {
        const [curve, own] = [curveAt(sheet, member.value, clip.duration, name), cleanName(member.name)];
        if (curve) notes.curves.say(own, curve, { sheet, node: member.key, subject: `「${name}」的曲线「${own}」` });
      }
    }
  }

  private rootMotionAt(sheet: Sheet, node: Node, clip: ClipData, name: string): RootMotion | undefined {
    if (node.type !== 'object' && node.value !== true) return undefined;
    const { x = true, y = true, bone: written } = soundValuesOf(node, ROOT_MOTION);
    const bone =
      written === undefined ? travellerOf(this.rig, clip) : this.names.at('bone', sheet, nodeAt(node, 'bone'));
    if (bone === undefined) return undefined;
    if (stirs(this.rig, clip, bone)) return { bone, x, y };
    sheet.problems.push(stillRoot.at(spanOf(node), { clip: name, bone: written, member: sheet.wholeOf(node) }));
    return undefined;
  }
}
