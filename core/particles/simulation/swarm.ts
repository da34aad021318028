// The particles of one system. None affects another, so each is simulated alone from its birth: that is its checkpoint.
import type { Matrix } from '../../scene/matrix.js';
import type { ParticleFile, ParticleSystem } from '../data.js';
import { emptySystemFrame, type SystemFrame } from '../frame.js';
import { Trails } from '../trails/trails.js';
import type { Births } from './births.js';
import { secondsOf, ticksOf } from './clock.js';
import { History } from './history.js';
import { Launcher } from './launcher.js';
import { Looks } from './looks.js';
import { Motion } from './motion.js';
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
    this.frame = emptySystemFrame(index, this.origin !== undefined, this.slots.count, this.trails.stride);
  }

  /** Fills the frame for a tick, leaving out whatever is born from `stop` on. */
  show(now: number, stop: number): void {
    const { pool, motion, slots, frame } = this;
    const { born, life, ticks } = pool;
    let due = (frame.count = 0);
    for (let slot = 0; slot < slots.count; slot++) {
      const age = (ticks[slot] = now - born[slot]!);
      if (age <= 0 || age >= life[slot]! || motion.isPast(slot)) {
        const birth = slots.tenantAt(slot, now);
        if (birth < 0) continue;
        this.bear(slot, birth);
        ticks[slot] = now - born[slot]!;
      }
      if (born[slot]! < stop) frame.slot[due++] = slot;
    }
    motion.advance(frame.slot, due);
    for (let at = 0; at < due; at++) if (motion.seek(frame.slot[at]!)) this.list(frame.slot[at]!);
    this.looks.show(frame);
    if (this.trails.stride > 0 || this.origin) for (let at = 0; at < frame.count; at++) this.finish(at);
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

  private list(slot: number): void {
    const { pool, frame, motion } = this;
    const at = frame.count++;
    frame.slot[at] = slot;
    frame.birth[at] = pool.birth[slot]!;
    frame.age[at] = secondsOf(pool.ticks[slot]!);
    frame.lifetime[at] = pool.lifetime[slot]!;
    frame.x[at] = motion.x;
    frame.y[at] = motion.y;
    frame.trails.resource[at] = pool.trail[slot]!;
    if (this.system.alignToMotion) this.looks.aim(frame, at, motion);
    if (pool.trail[slot]! >= 0) motion.recordPresent(slot, frame.age[at]);
  }

  /** Lays a particle's trail, and carries both to the stage. */
  private finish(at: number): void {
    const { pool, frame } = this;
    const slot = frame.slot[at]!;
    const trail = frame.trails.resource[at]!;
    if (trail >= 0) {
      const history = pool.histories[slot]!;
      this.trails.lay(frame, at, pool.birth[slot]! % this.births.born.length, history);
      history.count = pool.recorded[slot]!;
    }
    if (this.origin) carryToStage(pool.origins[slot]!, frame, at, trail < 0 ? 0 : this.system.trails[trail]!.boneCount);
  }
}
