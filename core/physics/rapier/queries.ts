import { Ray, type Collider, type Vector } from '@dimforge/rapier2d-deterministic-compat';
import type { Shape } from '../data.js';
import type { CollisionQueries, Hit, Overlap, Point, QueryFilter } from '../interfaces.js';
import { familyOf, type Contents } from './contents.js';
import { colliderOf, inMetres, inPixels, PIXELS_PER_METRE } from './units.js';

export class Queries implements CollisionQueries {
  constructor(private readonly contents: Contents) {}

  castRay(from: Point, by: Point, filter: QueryFilter = {}): Hit | undefined {
    const ray = new Ray(inMetres(from), inMetres(by));
    const hit = this.contents.world.castRayAndGetNormal(ray, 1, true, ...this.only(filter));
    return hit ? this.hitOn(hit.collider, hit.timeOfImpact, ray.pointAt(hit.timeOfImpact), hit.normal) : undefined;
  }

  overlapsOf(shape: Shape, filter: QueryFilter = {}): Overlap[] {
    const probe = colliderOf(shape);
    if (!probe) return [];
    const { translation, rotation } = probe;
    const near: Collider[] = [];
    const keep = (collider: Collider): boolean => near.push(collider) > 0;
    this.contents.world.intersectionsWithShape(translation, rotation, probe.shape, keep, ...this.only(filter));
    // The order in which they were found could differ in a world that was restored.
    return near
      .sort((first, second) => first.handle - second.handle)
      .flatMap((collider) => {
        const contact = collider.contactShape(probe.shape, translation, rotation, 0);
        if (!contact) return [];
        const { body, point, normal } = this.hitOn(collider, 0, contact.point1, contact.normal1);
        return [{ body, point, normal, depth: -contact.distance * PIXELS_PER_METRE }];
      })
      .sort((first, second) => second.depth - first.depth);
  }

  private hitOn(collider: Collider, share: number, point: Vector, { x, y }: Vector): Hit {
    return { body: this.contents.nameOf(collider), share, point: inPixels(point), normal: [x, y] };
  }

  /** The last five arguments of Rapier's queries. */
  private only({
    family,
    skipsDynamic,
  }: QueryFilter): [undefined, undefined, undefined, undefined, (collider: Collider) => boolean] {
    const counts = (collider: Collider | null): boolean => {
      const spec = this.contents.stateOf(collider?.parent()?.handle)?.spec;
      return !!spec && !spec.isLimb && familyOf(spec) !== family && !(skipsDynamic && spec.kind === 'dynamic');
    };
    return [undefined, undefined, undefined, undefined, counts];
  }
}
