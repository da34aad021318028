// The forces that depend on where a particle is: noise and attraction.
import { createNoise3D, type NoiseFunction3D } from 'simplex-noise';
import { lengthOf } from '../../math/portable.js';
import type { Forces, ParticleFile, ParticleSystem } from '../data.js';
import { isLooping } from './births.js';
import { drawOf, seedOf } from './random.js';

/** Within about this many points of its centre, attraction eases off, or a near miss would fling a particle away. */
const SOFT_CORE = 8;

/** The share of a loop in which its noise blends back into how it began. */
const BLEND = 0.3;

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
  private readonly noiseX: NoiseFunction3D;
  private readonly noiseY: NoiseFunction3D;

  constructor(file: ParticleFile, system: ParticleSystem) {
    const { noise, attraction } = (this.forces = system.forces);
    this.attracts = attraction.strength !== 0 || attraction.swirl !== 0;
    this.isEmpty = noise.strength === 0 && !this.attracts;
    this.period = isLooping(system) ? file.loopSeconds : 0;
    this.noiseX = noiseOf(seedOf(file, system), 'noiseX');
    this.noiseY = noiseOf(seedOf(file, system), 'noiseY');
  }

  seek(x: number, y: number, seconds: number): void {
    this.x = this.y = 0;
    if (this.forces.noise.strength !== 0) this.stir(x, y, seconds);
    if (this.attracts) this.attract(x, y);
  }

  private stir(x: number, y: number, seconds: number): void {
    const { period } = this;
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

  private attract(x: number, y: number): void {
    const { position, strength, swirl, radius } = this.forces.attraction;
    const dx = position[0] - x;
    const dy = position[1] - y;
    const squared = dx * dx + dy * dy;
    const fade = radius > 0 ? Math.max(0, 1 - Math.sqrt(squared) / radius) : 1;
    const share = fade / Math.sqrt(squared + SOFT_CORE * SOFT_CORE);
    this.x += (dx * strength + dy * swirl) * share;
    this.y += (dy * strength - dx * swirl) * share;
  }
}
