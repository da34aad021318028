// The forces that depend on where a particle is: noise and attraction.
import { createNoise3D, type NoiseFunction3D } from 'simplex-noise';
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
  /** The acceleration that the last `seek` found. */
  x = 0;
  y = 0;
  readonly isEmpty: boolean;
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
    this.isEmpty = noise.strength === 0 && !this.attracts;
    this.period = isLooping(system) ? file.loopSeconds : 0;
    this.stride = noise.frequency > 5 ? 1 : STEPS_A_READING;
    this.noiseX = noiseOf(seedOf(file, system), 'noiseX');
    this.noiseY = noiseOf(seedOf(file, system), 'noiseY');
  }

  /** Finds the acceleration at the middle of the step that a particle is taking. */
  seek(slot: number): void {
    const { steps, noiseX, noiseY, noiseChangeX, noiseChangeY } = this.pool;
    if (this.forces.noise.strength === 0) this.x = this.y = 0;
    else {
      if ((steps[slot]! | 0) % this.stride === 0) this.readAhead(slot);
      this.x = noiseX[slot]! + noiseChangeX[slot]! / 2;
      this.y = noiseY[slot]! + noiseChangeY[slot]! / 2;
      noiseX[slot]! += noiseChangeX[slot]!;
      noiseY[slot]! += noiseChangeY[slot]!;
    }
    if (this.attracts) this.attract(slot);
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
    if (period === 0) return this.addNoise(x, y, seconds, 1);
    const time = seconds - Math.floor(seconds / period) * period;
    const late = (time / period - (1 - BLEND)) / BLEND;
    if (late <= 0) return this.addNoise(x, y, time, 1);
    const share = late * late * (3 - 2 * late);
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

  private attract(slot: number): void {
    const { x, y, vx, vy } = this.pool.from;
    const { position, strength, swirl, radius } = this.forces.attraction;
    const dx = position[0] - x[slot]! - (vx[slot]! * STEP_SECONDS) / 2;
    const dy = position[1] - y[slot]! - (vy[slot]! * STEP_SECONDS) / 2;
    const squared = dx * dx + dy * dy;
    const fade = radius > 0 ? Math.max(0, 1 - Math.sqrt(squared) / radius) : 1;
    const share = fade / Math.sqrt(squared + SOFT_CORE * SOFT_CORE);
    this.x += (dx * strength + dy * swirl) * share;
    this.y += (dy * strength - dx * swirl) * share;
  }
}
