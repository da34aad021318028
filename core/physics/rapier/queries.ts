import { Ray, type Collider, type Vector } from '@dimforge/rapier2d-deterministic-compat';
import type { Shape } from '../data.js';
import type { CapsuleMove, CollisionQueries, Hit, Point, QueryFilter } from '../interfaces.js';
import { familyOf, type Contents } from './contents.js';
import { colliderOf, inMetres, inPixels, metres } from './units.js';

/** In pixels: the gap that a capsule keeps, and the least depth of a tread that it steps onto. */
const SKIN = 0.5;
const LEAST_TREAD = 4;

export class Queries implements CollisionQueries {
  constructor(private readonly contents: Contents) {}

  castRay(from: Point, by: Point, filter: QueryFilter = {}): Hit | undefined {
    const ray = new Ray(inMetres(from), inMetres(by));
    const hit = this.contents.world.castRayAndGetNormal(ray, 1, true, ...this.only(filter));
    return hit ? this.hitOn(hit.collider, hit.timeOfImpact, ray.pointAt(hit.timeOfImpact), hit.normal) : undefined;
  }

  castShape(shape: Shape, by: Point, filter: QueryFilter = {}): Hit | undefined {
    const swept = colliderOf(shape);
    if (!swept) return undefined;
    const { translation, rotation } = swept;
    const { world } = this.contents;
    const hit = world.castShape(translation, rotation, inMetres(by), swept.shape, 0, 1, false, ...this.only(filter));
    return hit ? this.hitOn(hit.collider, hit.time_of_impact, hit.witness1, hit.normal1) : undefined;
  }

  moveCapsule(name: string, from: Point, by: Point, move: CapsuleMove): ReturnType<CollisionQueries['moveCapsule']> {
    const body = this.contents.body(name);
    if (!body?.numColliders()) return { moved: by, grounded: false, hits: [] };
    const [world, collider] = [this.contents.edit(), body.collider(0)];
    const [home, origin, start] = [collider.translation(), body.translation(), inMetres(from)];
    const controller = world.createCharacterController(metres(SKIN));
    controller.setUp({ x: 0, y: -1 });
    controller.setMaxSlopeClimbAngle(move.steepest);
    controller.setMinSlopeSlideAngle(move.steepest);
    if (move.stepHeight > 0) controller.enableAutostep(metres(move.stepHeight), metres(LEAST_TREAD), false);
    if (move.snap > 0) controller.enableSnapToGround(metres(move.snap));
    else controller.disableSnapToGround();
    collider.setTranslation({ x: home.x + start.x - origin.x, y: home.y + start.y - origin.y });
    controller.computeColliderMovement(collider, inMetres(by), undefined, undefined, this.only(move)[4]);
    collider.setTranslation(home);
    const hits = Array.from({ length: controller.numComputedCollisions() }, (_, i) => {
      const hit = controller.computedCollision(i);
      return hit?.collider ? [this.hitOn(hit.collider, hit.toi, hit.witness1, hit.normal1)] : [];
    }).flat();
    const result = { moved: inPixels(controller.computedMovement()), grounded: controller.computedGrounded(), hits };
    world.removeCharacterController(controller);
    return result;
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
