// The collision queries as one character sees them: without itself, and without what it carries.
import { lengthOf } from '../math/portable.js';
import type { Hit, Point, Space } from './interfaces.js';

/** In radians: a normal that faces the ray, and two that belong to one surface. */
const [SQUARE, ALIKE] = [1e-3, 0.02];
/** In pixels. */
const BESIDE = 0.125;

export interface Touch {
  readonly point: Point;
  /** Out of what was touched. It is of length 0 for a ray that starts inside. */
  readonly normal: Point;
  readonly owner: number;
  /** Whether it gives way to a push. */
  readonly isLoose: boolean;
}

export interface CastRay {
  readonly from: Point;
  readonly to: Point;
  readonly hit?: Point;
  readonly normal?: Point;
}

export class Terrain {
  /** Those that it has cast, for the debug view. */
  readonly rays: CastRay[] = [];

  constructor(
    private readonly space: Space,
    private readonly family: number,
  ) {}

  ray(from: Point, to: Point, skipsDynamic = false): Touch | undefined {
    const { space, family } = this;
    const by: Point = [to[0] - from[0], to[1] - from[1]];
    let hit = space.queries.castRay(from, by, { family, skipsDynamic });
    // On a corner, which round numbers often hit, the normal can be anything. One that slants is checked close by.
    if (hit && Math.abs(hit.normal[0] * by[1] - hit.normal[1] * by[0]) > SQUARE * lengthOf(...by)) {
      const [x, y] = [(by[1] * BESIDE) / lengthOf(...by), (-by[0] * BESIDE) / lengthOf(...by)];
      const beside = space.queries.castRay([from[0] + x, from[1] + y], by, { family, skipsDynamic });
      if (!beside || lengthOf(beside.normal[0] - hit.normal[0], beside.normal[1] - hit.normal[1]) > ALIKE) hit = beside;
    }
    this.rays.push({ from, to, hit: hit?.point, normal: hit?.normal });
    return hit && { ...this.touchOf(hit), normal: hit.share === 0 ? [0, 0] : hit.normal };
  }

  overlaps(from: Point, to: Point, radius: number): (Touch & { readonly depth: number })[] {
    return this.space.queries
      .overlapsOf({ is: 'capsule', from, to, radius }, { family: this.family })
      .map((overlap) => ({ ...this.touchOf(overlap), depth: overlap.depth }));
  }

  private touchOf({ body, point, normal }: Omit<Hit, 'share'>): Touch {
    const spec = this.space.published.stateOf(body)?.spec;
    return { point, normal, owner: spec?.owner ?? -1, isLoose: spec?.kind === 'dynamic' };
  }
}
