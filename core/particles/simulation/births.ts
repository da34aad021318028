// When each particle of a system is born and how long it lives. None of it needs a step to be taken.
import type { Emission, ParticleFile, ParticleSystem } from '../data.js';
import { ticksOf } from './clock.js';
import { drawOf, seedOf } from './random.js';

/** All the births of a system, or those of a loop's first cycle, in order. An index into it is an ordinal. */
export interface Births {
  /** In ticks from the start of the effect. */
  readonly born: Float64Array;
  /** In ticks. It is 0 for a birth that `maxParticles` refuses. */
  readonly life: Float64Array;
  /** The ticks after which they all happen again, or 0. */
  readonly period: number;
}

export const isLooping = ({ emission }: ParticleSystem): boolean => emission.mode === 'loop';

export const loops = ({ systems }: ParticleFile): boolean =>
  systems.some((system) => system.visible && isLooping(system));

const listOf = (count: number, valueOf: (ordinal: number) => number): Float64Array =>
  new Float64Array(count).map((_, ordinal) => valueOf(ordinal));

function timesOf({ mode, rate, duration, count, bursts, interval, delay }: Emission): Float64Array {
  const first = ticksOf(delay);
  if (mode === 'burst') return listOf(count * bursts, (at) => first + ticksOf(Math.floor(at / count) * interval));
  return listOf(Math.max(0, Math.ceil(rate * duration - 1e-9)), (at) => first + ticksOf(at / rate));
}

/** The ordinals in the order of these times. */
export const orderOf = (times: Float64Array): Int32Array =>
  new Int32Array(times.length).map((_, at) => at).sort((a, b) => times[a]! - times[b]! || a - b);

function refuseExcess({ born, life }: Births, most: number): void {
  if (born.length <= most) return;
  const deaths = born.map((time, at) => time + life[at]!);
  const dying = orderOf(deaths);
  let [alive, dead] = [0, 0];
  born.forEach((time, at) => {
    for (; deaths[dying[dead]!]! <= time; dead++) if (life[dying[dead]!]! > 0) alive--;
    if (alive < most) alive++;
    else life[at] = 0;
  });
}

/** The most that are alive at once in a loop whose births are evenly spaced, which is just after some birth. */
function peakOf({ life, period }: Births): number {
  const total = life.length;
  const changes = new Float64Array(total + 1);
  life.forEach((ticks, at) => {
    const seen = Math.ceil((ticks * total) / period - 1e-9);
    const end = at + (seen % total);
    changes[0]! += Math.floor(seen / total) + (end > total ? 1 : 0);
    changes[at]!++;
    changes[end > total ? end - total : end]!--;
  });
  let [alive, peak] = [0, 0];
  for (let at = 0; at < total; at++) peak = Math.max(peak, (alive += changes[at]!));
  return peak;
}

/** A loop that would be too full emits more slowly, as refusing births would leave gaps that repeat. */
function cycleOf(system: ParticleSystem, period: number, asked: number, lifeOf: (at: number) => number): Births {
  const first = ticksOf(system.emission.delay);
  for (let total = asked; ;) {
    const births = {
      born: listOf(total, (at) => first + Math.round((at * period) / total)),
      life: listOf(total, (at) => Math.min(lifeOf(at), system.maxParticles * period)),
      period,
    };
    const peak = peakOf(births);
    if (peak <= system.maxParticles) return births;
    total = Math.min(total - 1, Math.ceil((total * system.maxParticles) / peak));
  }
}

export function birthsOf(file: ParticleFile, system: ParticleSystem): Births {
  const lifetime = drawOf(seedOf(file, system), 'lifetime', system.lifetime);
  const lifeOf = (ordinal: number): number => Math.max(1, ticksOf(lifetime(ordinal)));
  if (isLooping(system)) {
    const { rate } = system.emission;
    const total = rate > 0 ? Math.max(1, Math.round(rate * file.loopSeconds)) : 0;
    return cycleOf(system, ticksOf(file.loopSeconds), total, lifeOf);
  }
  const born = timesOf(system.emission);
  const births = { born, life: listOf(born.length, lifeOf), period: 0 };
  refuseExcess(births, system.maxParticles);
  return births;
}

/** The tick by which every particle born before `stop` is gone. */
export function lastDeathOf({ born, life, period }: Births, stop: number): number {
  let last = 0;
  born.forEach((time, at) => {
    if (time >= stop || life[at] === 0) return;
    const latest = period > 0 ? time + (Math.ceil((stop - time) / period) - 1) * period : time;
    last = Math.max(last, latest + life[at]!);
  });
  return last;
}
