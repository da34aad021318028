// The only folder that knows Rapier. Its deterministic build gives the same bits on every machine.
import { EventQueue, init, SolverFlags, type PhysicsHooks } from '@dimforge/rapier2d-deterministic-compat';
import type { BodySpec, PhysicsEngine, Space, SpaceSnapshot } from '../interfaces.js';
import { Contents, familyOf } from './contents.js';
import { Control } from './control.js';
import { Published } from './published.js';
import { Queries } from './queries.js';

export async function startEngine(): Promise<PhysicsEngine> {
  await init();
  // Rapier calls hooks only in a step that has a queue for events.
  const events = new EventQueue(true);
  return { newSpace: (solverIterations) => newSpace(new Contents(solverIterations), events) };
}

function passEachOther(first: BodySpec, second: BodySpec): boolean {
  const sinks = (body: BodySpec, other: BodySpec): boolean =>
    (other.kind === 'dynamic' ? body.passesBodies : body.passesGround) === true;
  return familyOf(first) === familyOf(second) || sinks(first, second) || sinks(second, first);
}

function newSpace(contents: Contents, events: EventQueue): Space {
  const control = new Control(contents);
  const hooks: PhysicsHooks = {
    filterContactPair: (_first, _second, firstBody, secondBody) => {
      const [first, second] = [contents.stateOf(firstBody), contents.stateOf(secondBody)];
      return first && second && passEachOther(first.spec, second.spec) ? null : SolverFlags.COMPUTE_IMPULSE;
    },
    filterIntersectionPair: () => true,
  };
  return {
    control,
    poses: control,
    queries: new Queries(contents),
    published: new Published(contents),
    step(seconds: number): void {
      const world = contents.edit();
      world.timestep = seconds;
      world.step(events, hooks);
      for (const [name, { handle, state }] of contents.bodies) {
        const { spec, position, angle, before, isAwake } = state;
        const body = world.getRigidBody(handle);
        const hasStood = !isAwake && before.angle === angle && before.position.every((part, i) => part === position[i]);
        if (hasStood && (spec.kind === 'static' || (spec.kind === 'dynamic' && body.isSleeping()))) continue;
        contents.publish(name, body, spec, angle, { position, angle });
      }
    },
    save: () => contents.save(),
    restore: (snapshot: SpaceSnapshot) => contents.restore(snapshot),
  };
}
