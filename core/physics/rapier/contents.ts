// A Rapier world, and the names of what is in it.
import { World, type Collider, type RigidBody } from '@dimforge/rapier2d-deterministic-compat';
import { shortRadians } from '../../math/portable.js';
import type { BodyPose, BodySpec, BodyState, JointSpec, SpaceSnapshot } from '../interfaces.js';
import { inPixels } from './units.js';

export interface Entry {
  readonly handle: number;
  readonly state: BodyState;
}

export interface Hinge {
  readonly handle: number;
  readonly spec: JointSpec;
}

interface Snapshot extends SpaceSnapshot {
  readonly packed: Uint8Array;
  readonly bodies: ReadonlyMap<string, Entry>;
  readonly joints: ReadonlyMap<string, Hinge>;
}

const BYTES_PER_ENTRY = 400;
const MOST_UNPACKED = 16;

/**
 * The garbage collector does not feel WebAssembly's memory, and a Player is dropped at every keystroke. So only the
 * worlds that were used last stay there. The others are packed into plain bytes, which go when their owners do.
 */
const unpacked = new Set<Contents>();
let latest: Contents | undefined;

export const familyOf = ({ family, owner }: BodySpec): number => family ?? owner;

export class Contents {
  bodies = new Map<string, Entry>();
  joints = new Map<string, Hinge>();
  readonly names = new Map<number, string>();
  private live?: World;
  private packed?: Uint8Array;
  private saved?: Snapshot;

  constructor(private readonly solverIterations: number) {}

  /** For reading only. */
  get world(): World {
    this.live ??= this.packed ? World.restoreSnapshot(this.packed) : this.newWorld();
    if (latest !== this) Contents.use(this);
    return this.live;
  }

  /** The world, for a change. */
  edit(): World {
    const { world } = this;
    this.packed = this.saved = undefined;
    return world;
  }

  /** A body, for a change. */
  body(name: string): RigidBody | undefined {
    const entry = this.bodies.get(name);
    return entry && this.edit().getRigidBody(entry.handle);
  }

  nameOf(collider: Collider): string {
    return this.names.get(collider.parent()?.handle ?? NaN) ?? '';
  }

  stateOf(handle: number | undefined): BodyState | undefined {
    return this.bodies.get(this.names.get(handle ?? NaN) ?? '')?.state;
  }

  /** Reads a body's state. Rapier forgets whole turns, so they are taken from an angle that is known to be near. */
  publish(name: string, body: RigidBody, spec: BodySpec, near: number, before?: BodyPose): void {
    const [position, angle] = [inPixels(body.translation()), near + shortRadians(body.rotation() - near)];
    const state = {
      spec,
      position,
      angle,
      before: before ?? { position, angle },
      centre: inPixels(body.worldCom()),
      velocity: inPixels(body.linvel()),
      spin: body.angvel(),
      isAwake: spec.kind === 'dynamic' ? !body.isSleeping() : body.isMoving(),
    };
    this.bodies.set(name, { handle: body.handle, state });
  }

  save(): SpaceSnapshot {
    if (this.saved) return this.saved;
    const packed = (this.packed ??= this.world.takeSnapshot());
    const bytes = packed.length + BYTES_PER_ENTRY * this.bodies.size;
    this.saved = { bytes, packed, bodies: new Map(this.bodies), joints: new Map(this.joints) };
    return this.saved;
  }

  restore(snapshot: SpaceSnapshot): void {
    if (snapshot === this.saved) return;
    const { packed, bodies, joints } = (this.saved = snapshot as Snapshot);
    this.packed = packed;
    this.pack();
    [this.bodies, this.joints] = [new Map(bodies), new Map(joints)];
    this.names.clear();
    for (const [name, { handle }] of bodies) this.names.set(handle, name);
  }

  private newWorld(): World {
    const world = new World({ x: 0, y: 0 });
    world.numSolverIterations = this.solverIterations;
    return world;
  }

  private pack(): void {
    this.packed ??= this.live?.takeSnapshot();
    this.live?.free();
    this.live = latest = undefined;
    unpacked.delete(this);
  }

  private static use(contents: Contents): void {
    unpacked.delete(contents);
    unpacked.add(contents);
    if (unpacked.size > MOST_UNPACKED) unpacked.values().next().value?.pack();
    latest = contents;
  }
}
