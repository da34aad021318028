// Arithmetic on a clip's channels.
import type { Address, Channel } from '../data.js';
import type { Rig } from '../rig.js';
import { compileClip } from '../tracks.js';

/** A factor below this is what rounding leaves of a right angle. */
const NEGLIGIBLE = 1e-6;

/** `change` has to be linear, for the easings to keep their shapes. */
export function mapChannel(channel: Channel, change: (value: number) => number): Channel {
  return {
    ...channel,
    values: channel.values.map(change),
    easings: channel.easings.map((it) => (typeof it === 'string' ? it : [it[0], change(it[1]), it[2], change(it[3])])),
  };
}

/** So many times a channel's difference from its value at rest. */
export interface Term {
  readonly channel: Channel;
  readonly factor: number;
  readonly rest: number;
}

/** What a line of points is as a time comes, and from that time on. They differ at a jump. */
function around(times: Float64Array, values: Float64Array, rest: number, time: number): readonly [number, number] {
  const next = times.findIndex((each) => each >= time);
  if (next < 0) return [values.at(-1) ?? rest, values.at(-1) ?? rest];
  if (times[next] === time) return [next === 0 ? rest : values[next]!, values[times.lastIndexOf(time)]!];
  if (next === 0) return [rest, rest];
  const share = (time - times[next - 1]!) / (times[next]! - times[next - 1]!);
  const value = values[next - 1]! + (values[next]! - values[next - 1]!) * share;
  return [value, value];
}

/** One channel that is `base` plus the terms at every time, or none if no term counts. */
export function sumChannels(rig: Rig, all: readonly Term[], address: Address, base: number): Channel[] {
  const terms = all.filter(({ factor }) => Math.abs(factor) > NEGLIGIBLE);
  if (terms.length <= 1) {
    return terms.map(({ channel, factor, rest }) => ({
      ...mapChannel(channel, (value) => base + (value - rest) * factor),
      ...address,
    }));
  }
  const bare = { name: '', duration: 0, choices: [], deforms: [], sequences: [], resets: [], events: [] };
  const lines = compileClip(rig, { ...bare, channels: terms.map(({ channel }) => channel) }).channels;
  const [times, values]: [number[], number[]] = [[], []];
  for (const time of [...new Set(lines.times)].sort((a, b) => a - b)) {
    let [before, after] = [base, base];
    terms.forEach(({ factor, rest }, i) => {
      const own = (points: Float64Array): Float64Array => points.subarray(lines.starts[i], lines.starts[i + 1]);
      const [coming, going] = around(own(lines.times), own(lines.values), rest, time);
      before += (coming - rest) * factor;
      after += (going - rest) * factor;
    });
    for (const value of before === after || times.length === 0 ? [after] : [before, after]) {
      times.push(time);
      values.push(value);
    }
  }
  return [{ ...address, times, values, easings: times.map(() => 'linear') }];
}
