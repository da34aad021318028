// Where a particle starts, and how fast.
import { atan2, cos, sin, TO_RADIANS } from '../../math/portable.js';
import type { Emitter, ParticleFile, ParticleSystem, Point } from '../data.js';
import { Journey } from './journey.js';
import type { Pool } from './pool.js';
import { drawOf, seedOf, type Draw } from './random.js';

/** A point of the unturned shape, evenly over its area, from two numbers between 0 and 1. */
function pointOf({ shape, width, height, radius, innerRadius }: Emitter, along: number, across: number): Point {
  if (shape === 'point') return [0, 0];
  if (shape === 'line') return [(along - 0.5) * width, 0];
  if (shape === 'rectangle') return [(along - 0.5) * width, (across - 0.5) * height];
  const hole = shape === 'ring' ? innerRadius * innerRadius : 0;
  const distance = Math.sqrt(hole + (radius * radius - hole) * across);
  return [cos(2 * Math.PI * along) * distance, sin(2 * Math.PI * along) * distance];
}

export class Launcher {
  private readonly emitter: Emitter;
  private readonly journey: Journey;
  private readonly along: Draw;
  private readonly across: Draw;
  private readonly spread: Draw;
  private readonly speed: Draw;
  private readonly cosine: number;
  private readonly sine: number;

  constructor(
    file: ParticleFile,
    system: ParticleSystem,
    private readonly pool: Pool,
  ) {
    const seed = seedOf(file, system);
    const { spread, rotation } = (this.emitter = system.emitter);
    this.journey = Journey.ofEmitter(file, system);
    this.along = drawOf(seed, 'along');
    this.across = drawOf(seed, 'across');
    this.spread = drawOf(seed, 'spread', [-spread / 2, spread / 2]);
    this.speed = drawOf(seed, 'speed', system.speed);
    this.cosine = cos(rotation * TO_RADIANS);
    this.sine = sin(rotation * TO_RADIANS);
  }

  launch(slot: number, ordinal: number): void {
    const { emitter, journey, pool, cosine, sine } = this;
    const along = this.along(ordinal);
    const [x, y] = pointOf(emitter, along, this.across(ordinal));
    let aim = emitter.direction * TO_RADIANS;
    // From the very centre, every way is outward.
    if (emitter.outward) aim = x === 0 && y === 0 ? 2 * Math.PI * along : atan2(y, x);
    aim += (emitter.rotation + this.spread(ordinal)) * TO_RADIANS;
    const speed = this.speed(ordinal);
    journey.seek(pool.clock[slot]!);
    pool.to.x[slot] = journey.x + x * cosine - y * sine;
    pool.to.y[slot] = journey.y + x * sine + y * cosine;
    pool.launchX[slot] = (pool.headingX[slot] = cos(aim)) * speed;
    pool.launchY[slot] = (pool.headingY[slot] = sin(aim)) * speed;
  }
}
