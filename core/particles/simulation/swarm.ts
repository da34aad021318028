// The particles of one system. None affects another, so each is simulated alone from its birth: that is its checkpoint.
import type { Matrix } from '../../scene/matrix.js';
import type { ParticleFile, ParticleSystem } from '../data.js';
import { emptySystemFrame, type SystemFrame } from '../frame.js';
import { Trails } from '../trails/trails.js';
import type { Births } from './births.js';
import { secondsOf, STEP_TICKS, TICKS_A_SECOND, ticksOf } from './clock.js';
import { History } from './history.js';
import { Launcher } from './launcher.js';
import { Looks } from './looks.js';
import { Motion } from './motion.js';
import { Places } from './places.js';
import { poolOf, type Pool } from './pool.js';
import { seedOf } from './random.js';
import { Slots } from './slots.js';
import { carryToStage, gravityWithin } from './staging.js';

/** Where the actor was, so many seconds after the effect began. It is asked only about births in the past. */
export type Origin = (seconds: number) => Matrix;

/** A slot rests for over a frame. From 23 fps up that is the same time, so the fps does not change what is in front. */
const restOf = (fps: number): number => ticksOf(Math.max(1 / 15, 1.5 / fps));

export class Swarm {
  readonly frame: SystemFrame;
  private readonly system: ParticleSystem;
  private readonly origin: Origin | undefined;
  private readonly slots: Slots;
  private readonly pool: Pool;
  private readonly launcher: Launcher;
  private readonly motion: Motion;
  private readonly places: Places;
  private readonly looks: Looks;
  private readonly trails: Trails;

  constructor(
    file: ParticleFile,
    index: number,
    private readonly births: Births,
    origin: Origin | undefined,
  ) {
    const system = (this.system = file.systems[index]!);
    this.origin = system.space === 'stage' ? origin : undefined;
    this.slots = new Slots(births, restOf(file.export.fps));
    this.pool = poolOf(this.slots.count);
    this.launcher = new Launcher(file, system, this.pool);
    this.motion = new Motion(file, system, this.pool);
    this.looks = new Looks(file, system, this.pool);
    this.trails = new Trails(system, file, seedOf(file, system));
    this.places = new Places(this.pool, system.alignToMotion || this.trails.stride > 0);
    this.frame = emptySystemFrame(index, this.origin !== undefined, this.slots.count, this.trails.stride);
  }

  /** Fills the frame for a tick, leaving out whatever is born from `stop` on. */
  show(now: number, stop: number): void {
    const { frame, places, looks } = this;
    const due = this.gather(now, stop);
    this.motion.advance(frame.slot, due);
    this.list(due);
    places.find(frame);
    if (this.system.alignToMotion) looks.aim(frame, places);
    looks.show(frame);
    if (this.trails.stride > 0 || this.origin) for (let at = 0; at < frame.count; at++) this.finish(at);
  }

  /** Puts the slots that have a tenant first in the frame, and counts them. */
  private gather(now: number, stop: number): number {
    const { born, life, ticks, steps } = this.pool;
    const { slot: listed, slots: count } = this.frame;
    let due = 0;
    for (let slot = 0; slot < count; slot++) {
      const age = (ticks[slot] = now - born[slot]!);
      // One that has stepped beyond the age that it is asked to show must be born again to show it.
      if (age <= 0 || age >= life[slot]! || age <= (steps[slot]! - 1) * STEP_TICKS) {
        const birth = this.slots.tenantAt(slot, now);
        if (birth < 0) continue;
        this.bear(slot, birth);
        ticks[slot] = now - born[slot]!;
      }
      if (born[slot]! < stop) listed[due++] = slot;
    }
    return due;
  }

  private bear(slot: number, birth: number): void {
    const { pool } = this;
    const { born, life, period } = this.births;
    const ordinal = birth % born.length;
    const time = born[ordinal]! + ((birth - ordinal) / born.length) * period;
    const origin = (pool.origins[slot] = this.origin?.(secondsOf(time)));
    const { gravity } = this.system.forces;
    [pool.gravityX[slot], pool.gravityY[slot]] = origin ? gravityWithin(origin, gravity) : gravity;
    pool.birth[slot] = birth;
    pool.born[slot] = time;
    pool.life[slot] = life[ordinal]!;
    pool.lifetime[slot] = secondsOf(life[ordinal]!);
    pool.clock[slot] = secondsOf(born[ordinal]!);
    pool.trail[slot] = this.trails.resourceOf(ordinal, born.length);
    if (pool.trail[slot] >= 0) (pool.histories[slot] ??= new History()).count = 0;
    this.launcher.launch(slot, ordinal);
    this.motion.begin(slot);
    this.looks.draw(slot, ordinal);
  }

  /** Keeps those that no collider has ended. */
  private list(due: number): void {
    const { pool, frame } = this;
    const { ticks, killedAge, birth: births, lifetime: lifetimes, trail } = pool;
    const { slot: slots, birth, age, lifetime } = frame;
    const { resource } = frame.trails;
    let count = 0;
    for (let at = 0; at < due; at++) {
      const slot = slots[at]!;
      if (ticks[slot]! >= killedAge[slot]! * TICKS_A_SECOND) continue;
      slots[count] = slot;
      birth[count] = births[slot]!;
      age[count] = secondsOf(ticks[slot]!);
      lifetime[count] = lifetimes[slot]!;
      resource[count++] = trail[slot]!;
    }
    frame.count = count;
  }

  /** Lays a particle's trail, and carries both to the stage. */
  private finish(at: number): void {
    const { pool, frame } = this;
    const slot = frame.slot[at]!;
    const trail = frame.trails.resource[at]!;
    if (trail >= 0) {
      const history = this.motion.recordUpTo(slot, frame.age[at]!);
      history.add(frame.age[at]!, frame.x[at]!, frame.y[at]!, this.places.vx[at]!, this.places.vy[at]!);
      this.trails.lay(frame, at, pool.birth[slot]! % this.births.born.length, history);
      history.count = pool.recorded[slot]!;
    }
    if (this.origin) carryToStage(pool.origins[slot]!, frame, at, trail < 0 ? 0 : this.system.trails[trail]!.boneCount);
  }
}
