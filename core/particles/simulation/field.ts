// The forces that depend on where a particle is: noise and attraction.
import { createNoise3D, type NoiseFunction3D } from 'simplex-noise';
import { eased } from '../../math/numbers.js';
import { lengthOf } from '../../math/portable.js';
import type { Forces, ParticleFile, ParticleSystem } from '../data.js';
import { isLooping } from './births.js';
import { STEP_SECONDS } from './clock.js';
import type { Pool } from './pool.js';
import { drawOf, seedOf } from './random.js';

/** Within about this many points of its centre, attraction eases off, or a near miss would fling a particle away. */
const SOFT_CORE = 8;

/** The share of a loop in which its noise blends back into how it began. */
const BLEND = 0.3;

/** Noise is the dearest force, so unless it changes quickly it is read once in so many steps, and blended between. */
const STEPS_A_READING = 4;

function noiseOf(seed: number, parameter: string): NoiseFunction3D {
  const draw = drawOf(seed, parameter);
  let drawn = 0;
  return createNoise3D(() => draw(drawn++));
}

export class Field {
  /** The noise that the last `stir` found. */
  private x = 0;
  private y = 0;
  private readonly forces: Forces;
  private readonly attracts: boolean;
  private readonly period: number;
  private readonly stride: number;
  private readonly noiseX: NoiseFunction3D;
  private readonly noiseY: NoiseFunction3D;

  constructor(
    file: ParticleFile,
    system: ParticleSystem,
    private readonly pool: Pool,
  ) {
    const { noise, attraction } = (this.forces = system.forces);
    this.attracts = attraction.strength !== 0 || attraction.swirl !== 0;
    this.period = isLooping(system) ? file.loopSeconds : 0;
    this.stride = noise.frequency > 5 ? 1 : STEPS_A_READING;
    this.noiseX = noiseOf(seedOf(file, system), 'noiseX');
    this.noiseY = noiseOf(seedOf(file, system), 'noiseY');
  }

  /** Finds the acceleration at the middle of the step that the particles of so many slots are taking. */
  push(slots: Int32Array, count: number): void {
    const isNoisy = this.forces.noise.strength !== 0;
    if (isNoisy) this.blendNoise(slots, count);
    if (this.attracts) this.attract(slots, count, isNoisy);
  }

  private blendNoise(slots: Int32Array, count: number): void {
    const { steps, noiseX, noiseY, noiseChangeX, noiseChangeY, pushX, pushY } = this.pool;
    for (let at = 0; at < count; at++) {
      if ((steps[slots[at]!]! | 0) % STEPS_A_READING === 0 || this.stride === 1) this.readAhead(slots[at]!);
    }
    for (let at = 0; at < count; at++) {
      const slot = slots[at]!;
      pushX[slot] = noiseX[slot]! + noiseChangeX[slot]! / 2;
      pushY[slot] = noiseY[slot]! + noiseChangeY[slot]! / 2;
      noiseX[slot]! += noiseChangeX[slot]!;
      noiseY[slot]! += noiseChangeY[slot]!;
    }
  }

  private readAhead(slot: number): void {
    const { pool, stride } = this;
    const { x, y, vx, vy } = pool.from;
    const time = pool.clock[slot]! + pool.steps[slot]! * STEP_SECONDS;
    if (pool.steps[slot] === 0) {
      this.stir(x[slot]!, y[slot]!, time);
      pool.noiseX[slot] = this.x;
      pool.noiseY[slot] = this.y;
    }
    const ahead = stride * STEP_SECONDS;
    this.stir(x[slot]! + vx[slot]! * ahead, y[slot]! + vy[slot]! * ahead, time + ahead);
    pool.noiseChangeX[slot] = (this.x - pool.noiseX[slot]!) / stride;
    pool.noiseChangeY[slot] = (this.y - pool.noiseY[slot]!) / stride;
  }

  private stir(x: number, y: number, seconds: number): void {
    const { period } = this;
    this.x = this.y = 0;
    const time = period > 0 ? seconds - Math.floor(seconds / period) * period : seconds;
    const late = period > 0 ? (time / period - (1 - BLEND)) / BLEND : 0;
    if (late <= 0) {
      this.addNoise(x, y, time, 1);
      return;
    }
    const share = eased(late);
    // Two unrelated noises partly cancel, and this keeps their sum as strong as one.
    const gain = 1 / lengthOf(share, 1 - share);
    this.addNoise(x, y, time, (1 - share) * gain);
    this.addNoise(x, y, time - period, share * gain);
  }

  private addNoise(x: number, y: number, seconds: number, weight: number): void {
    const { strength, size, frequency } = this.forces.noise;
    // Simplex noise has about two swirls to its unit, and is always 0 at its origin, where most emitters stand.
    const u = x / (2 * size) + 17.31;
    const v = y / (2 * size) + 5.87;
    const w = (seconds * frequency) / 2;
    this.x += this.noiseX(u, v, w) * strength * weight;
    this.y += this.noiseY(u, v, w) * strength * weight;
  }

  private attract(slots: Int32Array, count: number, adds: boolean): void {
    const { pushX, pushY } = this.pool;
    const { x, y, vx, vy } = this.pool.from;
    const { position, strength, swirl, radius } = this.forces.attraction;
    const [centreX, centreY] = position;
    const half = STEP_SECONDS / 2;
    for (let at = 0; at < count; at++) {
      const slot = slots[at]!;
      const dx = centreX - x[slot]! - vx[slot]! * half;
      const dy = centreY - y[slot]! - vy[slot]! * half;
      const squared = dx * dx + dy * dy;
      const fade = radius > 0 ? Math.max(0, 1 - Math.sqrt(squared) / radius) : 1;
      const share = fade / Math.sqrt(squared + SOFT_CORE * SOFT_CORE);
      pushX[slot] = (adds ? pushX[slot]! : 0) + (dx * strength + dy * swirl) * share;
      pushY[slot] = (adds ? pushY[slot]! : 0) + (dy * strength - dx * swirl) * share;
    }
  }
}
