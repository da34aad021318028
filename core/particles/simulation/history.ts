import { lengthOf } from '../../math/portable.js';

function doubled(values: Float64Array): Float64Array {
  const larger = new Float64Array(values.length * 2);
  larger.set(values);
  return larger;
}

/**
 * Where a particle has been, at indexes below `count`: its birthplace, the end of every step since, and last where it
 * is now. Points may coincide. They are in the same space as the frame.
 */
export class History {
  count = 0;
  x: Float64Array = new Float64Array(32);
  y: Float64Array = new Float64Array(32);
  /** The velocity at each point, in pixels a second, which gives the track's true tangent there. */
  vx: Float64Array = new Float64Array(32);
  vy: Float64Array = new Float64Array(32);
  /** The length of the track from the birthplace to each point. */
  distance: Float64Array = new Float64Array(32);
  /** The particle's age at each point, in seconds. */
  age: Float64Array = new Float64Array(32);

  add(age: number, x: number, y: number, vx: number, vy: number): void {
    const at = this.count++;
    if (at === this.x.length) this.grow();
    this.age[at] = age;
    this.x[at] = x;
    this.y[at] = y;
    this.vx[at] = vx;
    this.vy[at] = vy;
    this.distance[at] = at === 0 ? 0 : this.distance[at - 1]! + lengthOf(x - this.x[at - 1]!, y - this.y[at - 1]!);
  }

  private grow(): void {
    for (const column of ['x', 'y', 'vx', 'vy', 'distance', 'age'] as const) this[column] = doubled(this[column]);
  }
}
