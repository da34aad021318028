// The first stage of a frame: from a clip and a time to a pose.
import { copyPose, perRig, type Pose, type Rig } from './rig.js';
import { compileClip, type ClipTracks, type DeformTrack, type SequenceTrack, type Tracks } from './tracks.js';

/** An image is due on a frame's very time, which rounding can miss by this share of its delay. */
const SEQUENCE_SLACK = 1e-5;

const compiledOf = perRig(({ data }) => data.clips.map((): ClipTracks | undefined => undefined));

/** The time being sampled. As an argument, engines would box it anew for each track. */
const now = new Float64Array(1);

/** The last of the times from `start` up to `end` that has come, or `start - 1`. */
function lastDue(times: Float64Array, start: number, end: number): number {
  const seconds = now[0]!;
  let low = start;
  let high = end;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle]! <= seconds) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

const isIdle = (bone: number, active: Uint8Array | undefined): boolean =>
  active !== undefined && bone >= 0 && active[bone] === 0;

function sampleChannels(tracks: Tracks, numbers: Float64Array, active: Uint8Array | undefined): void {
  const { starts, times, values, targets, bones } = tracks;
  for (let track = 0; track < targets.length; track++) {
    if (isIdle(bones[track]!, active)) continue;
    const end = starts[track + 1]!;
    const at = lastDue(times, starts[track]!, end);
    if (at < starts[track]!) continue;
    let value = values[at]!;
    if (at + 1 < end) value += ((values[at + 1]! - value) * (now[0]! - times[at]!)) / (times[at + 1]! - times[at]!);
    numbers[targets[track]!] = value;
  }
}

function sampleChoices(tracks: Tracks, choices: Int32Array, active: Uint8Array | undefined): void {
  const { starts, times, values, targets, bones } = tracks;
  for (let track = 0; track < targets.length; track++) {
    if (isIdle(bones[track]!, active)) continue;
    const at = lastDue(times, starts[track]!, starts[track + 1]!);
    if (at >= starts[track]!) choices[targets[track]!] = values[at]!;
  }
}

function sampleDeform(track: DeformTrack, numbers: Float64Array): void {
  const { target, times, starts, offsets, shareTimes, shares } = track;
  const key = lastDue(times, 0, times.length);
  if (key < 0) return;
  let share = 0;
  if (key + 1 < times.length) {
    const at = lastDue(shareTimes, 0, shareTimes.length);
    const along = (now[0]! - shareTimes[at]!) / (shareTimes[at + 1]! - shareTimes[at]!);
    share = shares[at]! + (shares[at + 1]! - shares[at]!) * along;
    const next = offsets[key + 1]!;
    for (let i = 0, to = target + starts[key + 1]!; i < next.length; i++) numbers[to + i]! += next[i]! * share;
  }
  const last = offsets[key]!;
  for (let i = 0, to = target + starts[key]!; i < last.length; i++) numbers[to + i]! += last[i]! * (1 - share);
}

/** The image of a sequence that goes there and back, showing each end once. */
function bounced(step: number, last: number): number {
  return last === 0 ? 0 : last - Math.abs((step % (2 * last)) - last);
}

function sampleSequence(track: SequenceTrack, choices: Int32Array): void {
  const { target, imageCount, times, modes, firsts, delays } = track;
  const key = lastDue(times, 0, times.length);
  if (key < 0) return;
  const mode = modes[key]!;
  const last = imageCount - 1;
  let step = firsts[key]!;
  if (mode !== 'hold' && delays[key]! > 0) step += Math.floor((now[0]! - times[key]!) / delays[key]! + SEQUENCE_SLACK);
  let image = Math.min(step, last);
  if (mode === 'loop' || mode === 'loopReverse') image = step % imageCount;
  else if (mode === 'pingpong' || mode === 'pingpongReverse') image = bounced(step, last);
  const isReversed = mode === 'onceReverse' || mode === 'loopReverse' || mode === 'pingpongReverse';
  choices[target] = isReversed ? last - image : image;
}

/**
 * Writes the set-up pose with a clip applied at a time, which does not loop. Clip -1 is the set-up pose.
 * Bones that are 0 in `active`, and their slots, stay as they are set up.
 */
export function sample(rig: Rig, clip: number, seconds: number, into: Pose, active?: Uint8Array): void {
  copyPose(rig.setup, into);
  if (clip < 0 || clip >= rig.data.clips.length) return;
  const tracks = (compiledOf(rig)[clip] ??= compileClip(rig, rig.data.clips[clip]!));
  const { deforms, sequences, orderTimes, orders } = tracks;
  now[0] = seconds;
  sampleChannels(tracks.channels, into.numbers, active);
  sampleChoices(tracks.choices, into.choices, active);
  for (let i = 0; i < deforms.length; i++) {
    if (!isIdle(deforms[i]!.bone, active)) sampleDeform(deforms[i]!, into.numbers);
  }
  for (let i = 0; i < sequences.length; i++) {
    if (!isIdle(sequences[i]!.bone, active)) sampleSequence(sequences[i]!, into.choices);
  }
  const key = lastDue(orderTimes, 0, orderTimes.length);
  if (key >= 0) into.choices.set(orders[key]!, rig.orderAt);
}
