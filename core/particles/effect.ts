// A particle file, played. The preview, scripts and the export all read their frames from here.
import type { ParticleFile } from './data.js';
import type { Frame } from './frame.js';
import { birthsOf, lastDeathOf, loops, type Births } from './simulation/births.js';
import { secondsOf, ticksOf } from './simulation/clock.js';
import { Swarm, type Origin } from './simulation/swarm.js';

export interface ParticleAnimation {
  readonly name: string;
  readonly phase: 'once' | 'start' | 'loop' | 'end';
  readonly seconds: number;
  /** When it begins on the clock of `playAt`. The end begins with a stop at that time. */
  readonly from: number;
}

interface Schedule {
  /** By the index of each visible system. */
  readonly births: ReadonlyMap<number, Births>;
  readonly animations: readonly ParticleAnimation[];
}

const TENTH = ticksOf(0.1);

/** A length owes nothing to the fps, and is whole frames at 30 and 60. */
const roundedUp = (ticks: number): number => secondsOf(Math.max(1, Math.ceil(ticks / TENTH)) * TENTH);

const lastDeathIn = (all: Iterable<Births>, stop: number): number =>
  Math.max(0, ...Array.from(all, (births) => lastDeathOf(births, stop)));

/** The tick from which a system only repeats itself: its loop is as full as it gets, or it is over. */
function settlingOf(births: Births): number {
  const { born, life, period } = births;
  if (period === 0) return lastDeathOf(births, Infinity);
  // By then the particles of the cycle before the first, which were never born, would have died.
  return born.reduce((latest, time, at) => Math.max(latest, time - period + life[at]!), born[0] ?? 0);
}

function phasesOf(file: ParticleFile, all: readonly Births[]): ParticleAnimation[] {
  const settled = roundedUp(Math.max(0, ...all.map(settlingOf)));
  if (!loops(file)) return [{ name: 'animation', phase: 'once', seconds: settled, from: 0 }];
  const join = ticksOf(settled);
  return [
    { name: 'start', phase: 'start', seconds: settled, from: 0 },
    { name: 'loop', phase: 'loop', seconds: file.loopSeconds, from: settled },
    { name: 'end', phase: 'end', seconds: roundedUp(lastDeathIn(all, join) - join), from: settled },
  ];
}

const schedules = new WeakMap<ParticleFile, Schedule>();

function scheduleOf(file: ParticleFile): Schedule {
  const known = schedules.get(file);
  if (known) return known;
  const births = new Map(file.systems.flatMap((system, at) => (system.visible ? [[at, birthsOf(file, system)]] : [])));
  const schedule = { births, animations: phasesOf(file, [...births.values()]) };
  schedules.set(file, schedule);
  return schedule;
}

/** One animation, or a start, a loop and an end if a visible system loops. The other systems then play in the start. */
export const animationsOf = (file: ParticleFile): readonly ParticleAnimation[] => scheduleOf(file).animations;

const stopOf = (seconds: number | undefined): number => (seconds === undefined ? Infinity : ticksOf(seconds));

/** Every answer depends only on the arguments, and the next call overwrites it. A seek costs at most one lifetime. */
export class Effect {
  private readonly schedule: Schedule;
  private readonly swarms: readonly Swarm[];
  private readonly frame: Frame;

  constructor(file: ParticleFile, { origin }: { readonly origin?: Origin | undefined } = {}) {
    this.schedule = scheduleOf(file);
    this.swarms = Array.from(this.schedule.births, ([index, births]) => new Swarm(file, index, births, origin));
    this.frame = { systems: this.swarms.map(({ frame }) => frame) };
  }

  /** A time in one of `animationsOf`, or in the one of that name. */
  frameAt(animation: string | Pick<ParticleAnimation, 'name'>, seconds: number): Frame {
    const name = typeof animation === 'string' ? animation : animation.name;
    const found = this.schedule.animations.find((each) => each.name === name);
    if (!found) throw new RangeError(`The effect has no animation called ${name}.`);
    const from = ticksOf(found.from);
    return this.show(from + ticksOf(seconds), found.phase === 'end' ? from : Infinity);
  }

  /** As a script plays it: once, or the start and then the loop for ever. From a stop on, nothing more is born. */
  playAt(seconds: number, stoppedAtSeconds?: number): Frame {
    return this.show(ticksOf(seconds), stopOf(stoppedAtSeconds));
  }

  /** The seconds of `playAt` by which the last particle is gone: Infinity for a loop that is not stopped. */
  endOf(stoppedAtSeconds?: number): number {
    return secondsOf(lastDeathIn(this.schedule.births.values(), stopOf(stoppedAtSeconds)));
  }

  private show(now: number, stop: number): Frame {
    for (const swarm of this.swarms) swarm.show(now, stop);
    return this.frame;
  }
}
