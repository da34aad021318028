// One montage, from its file.
import type { Node } from 'jsonc-parser';
import { emptyStretch, outOfBounds, takenInGraph, transitionTooLong } from '../../diagnostics/graphs.js';
import { type MontageData, WHOLE_BODY } from '../../graph/data.js';
import { lengthOf, passOf, type Segment } from '../../graph/montage/pass.js';
import { soundValuesOf, valueOf } from '../../json/format.js';
import { itemsOf, type Member, membersOf, nodeAt, spanOf } from '../../json/tree.js';
import type { RigData } from '../../rig/data.js';
import { replace } from '../../text/span.js';
import { cleanName } from '../../text/spelling.js';
import { faultOfName } from '../part-names.js';
import { inOrder, notifiesAt } from './clip-notes.js';
import { MONTAGE, SECTION, SEGMENT } from './montage-schema.js';
import type { RigNames } from './rig-names.js';
import { HAIR, nameAt, type Sheet, wholeFrames } from './sheet.js';

type Section = MontageData['sections'][number];

export interface MontageSetting {
  readonly rig: RigData;
  readonly names: RigNames;
  /** The actor's own blend. */
  readonly blendSeconds: number;
}

/** The action that a montage's file is. */
export const actionNameOf = ({ name }: Sheet): string => cleanName(name.replace(/^.*\/|\.montage\.json$/gi, ''));

function segmentsAt(sheet: Sheet, item: Node, { rig, names }: MontageSetting): Segment[] {
  const clipNode = item.type === 'string' ? item : nodeAt(item, 'clip');
  const [clip, name = ''] = [names.at('clip', sheet, clipNode), nameAt(clipNode)];
  if (clip === undefined) return [];
  const { rate = 1, reverse = false, times = 1 } = soundValuesOf(item, SEGMENT);
  const duration = rig.clips[clip]?.duration ?? 0;
  const start = sheet.momentAt(nodeAt(item, 'from'), duration, name) ?? 0;
  const end = sheet.momentAt(nodeAt(item, 'to'), duration, name) ?? duration;
  // A clip that is one pose has no length, and a montage that holds can still show it.
  if (start === end && duration > 0) {
    const message = `这一截「${name}」的开始和结束是同一时刻，没有东西可播。`;
    sheet.problems.push(emptyStretch.at(spanOf(item), { message, member: sheet.wholeOf(item) }));
    return [];
  }
  const [from, to] = reverse === rate < 0 ? [start, end] : [end, start];
  return Array.from({ length: times }, () => ({ clip, from, to, rate: Math.abs(rate) }));
}

/** `joints` are where each written segment starts, and then the end of the line. */
function startOf(sheet: Sheet, { value }: Member, joints: readonly number[], length: number): number {
  const [node, count] = [nodeAt(value, 'segment'), joints.length - 1];
  const segment = valueOf(node, SECTION.shape.segment);
  if (node && segment !== undefined) {
    if (segment > count)
      sheet.problems.push(outOfBounds.at(spanOf(node), { message: `segments 里只有 ${count} 项。`, meant: count }));
    return joints[Math.min(segment, count) - 1] ?? 0;
  }
  const at = sheet.momentAt(nodeAt(value, 'at'), length, actionNameOf(sheet)) ?? 0;
  return joints.find((joint) => Math.abs(joint - at) < HAIR) ?? at;
}

function checkName(sheet: Sheet, { name: typed, key }: Member, members: readonly Member[]): void {
  const [name, reason] = [cleanName(typed), faultOfName(cleanName(typed))];
  if (!reason) return;
  const free = `片段${name.replace(/[【】\r\n]/g, '')}`;
  const uses = members.flatMap(({ value }) => nodeAt(value, 'next') ?? []).filter((node) => nameAt(node) === name);
  const edits = [key, ...uses].map((node) => replace(spanOf(node), JSON.stringify(free)));
  sheet.problems.push(takenInGraph.at(spanOf(key), { thing: '片段', name, reason, free, edits }));
}

/** `isWhole` says that no segment was lost, so that what is written about the line can be judged. */
function sectionsOf(sheet: Sheet, joints: readonly number[], isWhole: boolean): Section[] {
  const members = [...membersOf(sheet.at('sections')).values()];
  const length = joints.at(-1) ?? 0;
  const placed = members
    .map((member) => ({ member, start: Math.min(length, startOf(sheet, member, joints, isWhole ? length : Infinity)) }))
    .sort((a, b) => a.start - b.start);
  // What comes before the first section is played too.
  const opening = placed[0]?.start === 0 ? [] : [{ member: undefined, start: 0 }];
  const all = [...opening, ...placed];
  const written = members.map(({ name }) => cleanName(name));
  const own = written.includes(actionNameOf(sheet)) ? `${actionNameOf(sheet)}的开头` : actionNameOf(sheet);
  const names = all.map(({ member }) => (member ? cleanName(member.name) : own));
  return all.map(({ member, start }, index): Section => {
    const [name = '', end = length] = [names[index], all[index + 1]?.start];
    const nextNode = nodeAt(member?.value, 'next');
    const wanted = nameAt(nextNode);
    const named = wanted === undefined ? -1 : names.indexOf(wanted);
    if (nextNode && wanted !== undefined && named < 0) sheet.unknown('section', nextNode, names);
    if (member) checkName(sheet, member, members);
    const isEmpty = end <= start && length > 0;
    if (member && isEmpty && isWhole) {
      const cause = index + 1 < all.length ? `它和「${names[index + 1]}」从同一时刻开始` : '它从蒙太奇的结尾才开始';
      const message = `片段「${name}」没有长度：${cause}。`;
      sheet.problems.push(emptyStretch.at(spanOf(member.key), { message, member: sheet.wholeOf(member.key) }));
    }
    const following = nextNode?.value === false || index + 1 === all.length ? -1 : index + 1;
    // A loop with no length would never let time pass.
    const next = named < 0 || (end <= start && named <= index) ? following : named;
    return { name, start, end, next, origin: sheet.originOf(member?.key) };
  });
}

function checkBlends(sheet: Sheet, montage: MontageData): void {
  const loops = montage.sections.some(({ next }, index) => next >= 0 && next <= index);
  const most = wholeFrames(passOf(montage), sheet.fps);
  for (const [key, subject] of [
    ['blendIn', '淡入'],
    ['blendOut', '淡出'],
  ] as const) {
    const [node, frames] = [sheet.at(key), wholeFrames(montage[key], sheet.fps)];
    if (node && frames > most && !loops && !montage.holds)
      sheet.problems.push(transitionTooLong.at(spanOf(node), { subject, frames, clip: montage.name, most }));
  }
}

/** Undefined if it has nothing to play. */
export function readMontage(sheet: Sheet, setting: MontageSetting): MontageData | undefined {
  const written = itemsOf(sheet.at('segments')).map((item) => segmentsAt(sheet, item, setting));
  const joints = [0];
  const segments: Segment[] = [];
  for (const item of written) {
    segments.push(...item);
    joints.push(lengthOf({ segments }));
  }
  const isWhole = written.length > 0 && written.every((item) => item.length > 0);
  const [name, length] = [actionNameOf(sheet), joints.at(-1) ?? 0];
  const { rate = 1, holds = false } = soundValuesOf(sheet.file.root, MONTAGE);
  const blendAt = (key: string): number => {
    const seconds = sheet.secondsAt(sheet.at(key));
    return seconds === undefined ? setting.blendSeconds : wholeFrames(seconds, sheet.fps) / sheet.fps;
  };
  const slot = nameAt(sheet.at('slot')) ?? '';
  const marks = notifiesAt(sheet, sheet.at('marks'), isWhole ? length : Infinity, name);
  const montage: MontageData = {
    name,
    slot: slot === '' ? WHOLE_BODY : slot,
    segments,
    sections: sectionsOf(sheet, joints, isWhole),
    rate,
    blendIn: blendAt('blendIn'),
    blendOut: blendAt('blendOut'),
    holds,
    notifies: inOrder(marks.filter(({ at }) => at <= length)),
    origin: sheet.originOf(undefined),
  };
  if (isWhole) checkBlends(sheet, montage);
  return segments.length > 0 ? montage : undefined;
}
