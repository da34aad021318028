import type { Collider } from '@dimforge/rapier2d-deterministic-compat';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { boundsOf, fromBody, mapShape, poseAt, toBody } from '../geometry.js';
import type { BodyState, PublishedStep, SpaceDebug } from '../interfaces.js';
import type { Contents } from './contents.js';
import { inPixels, PIXELS_PER_METRE } from './units.js';

/** In metres. Rapier also keeps the contacts that it only expects. */
const TOUCHING = 0.005;

export class Published implements PublishedStep {
  constructor(private readonly contents: Contents) {}

  stateOf(name: string): BodyState | undefined {
    return this.contents.bodies.get(name)?.state;
  }

  get isAtRest(): boolean {
    for (const { state } of this.contents.bodies.values()) if (state.isAwake) return false;
    return true;
  }

  debugAt(share: number): SpaceDebug {
    const { bodies, joints } = this.contents;
    return {
      colliders: [...bodies].flatMap(([body, { state }]) => {
        const [pose, { owner, kind, fixtures }] = [poseAt(state, share), state.spec];
        return fixtures.map((fixture) => {
          const shape = mapShape(fixture.shape, (point) => fromBody(pose, point));
          return { body, owner, kind, isAsleep: kind === 'dynamic' && !state.isAwake, shape, bounds: boundsOf(shape) };
        });
      }),
      contacts: this.contactsAt(share),
      joints: [...joints.values()].map(({ spec: { bodies: names, anchors, limits } }) => {
        const [first, second] = names.map((name) => poseAt(this.stateOf(name)!, share));
        return {
          point: fromBody(second!, anchors[1]),
          angle: second!.angle,
          limits: limits && [first!.angle + limits[0], first!.angle + limits[1]],
        };
      }),
    };
  }

  hash(): string {
    const numbers = [...this.contents.bodies.values()].flatMap(({ state }) => [
      ...state.position,
      state.angle,
      ...state.velocity,
      state.spin,
    ]);
    return bytesToHex(sha256(new Uint8Array(new Float64Array(numbers).buffer))).slice(0, 16);
  }

  private contactsAt(share: number): SpaceDebug['contacts'] {
    const { contents } = this;
    const { world } = contents;
    const contacts: SpaceDebug['contacts'][number][] = [];
    // Rapier's sum takes in one iteration of the step before.
    const scale = (PIXELS_PER_METRE * world.numSolverIterations) / (world.numSolverIterations + 1);
    const seen = new Set<Collider>();
    world.forEachCollider((own) => {
      const state = contents.stateOf(own.parent()?.handle);
      if (state?.spec.kind !== 'dynamic') return;
      seen.add(own);
      const [pose, others] = [poseAt(state, share), [] as Collider[]];
      const frame = { position: toBody(state, inPixels(own.translation())), angle: own.rotation() - state.angle };
      // A collider that was removed since the step is still paired, and comes as null.
      world.contactPairsWith(own, (other: Collider | null) => other && others.push(other));
      for (const other of others.filter((collider) => !seen.has(collider)))
        world.contactPair(own, other, (manifold, flipped) => {
          const [{ x, y }, sign] = [manifold.normal(), flipped ? 1 : -1];
          for (let i = 0; i < manifold.numContacts(); i++) {
            const local = flipped ? manifold.localContactPoint2(i) : manifold.localContactPoint1(i);
            const impulse = manifold.contactImpulse(i) * scale;
            if (!local || (impulse === 0 && manifold.contactDist(i) > TOUCHING)) continue;
            contacts.push({
              point: fromBody(pose, fromBody(frame, inPixels(local))),
              normal: [sign * x, sign * y],
              impulse,
            });
          }
        });
    });
    return contacts;
  }
}
