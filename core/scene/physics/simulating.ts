// Steps the physics of every stage, and those who take part in it.
import type { ActorId } from '../../film/film.js';
import { USUAL_SOLVER_ITERATIONS } from '../../physics/data.js';
import type { PhysicsEngine, Space, SpaceSnapshot } from '../../physics/interfaces.js';
import type { Characters } from '../characters/characters.js';
import { vectorOf } from '../placement.js';
import { evaluate, readNumbers } from '../reading.js';
import type { Due } from '../schedule.js';
import { shareOf, STEP_SECONDS, type Stepper, type Stride } from '../steps.js';
import { trackOf } from '../stored.js';
import { endOf } from '../track.js';
import type { World } from '../world.js';
import { Bodies } from './bodies.js';
import { Controller } from './controller.js';
import { Grounding } from './grounding.js';
import type { Participant, PhysicsDebug, Push, Spaces } from './participant.js';
import { Ragdolls } from './ragdolls.js';

interface Standing {
  readonly last?: Stride;
  readonly pushes: readonly Push[];
  /** Whether something has happened that the next step has to look at. */
  readonly isStirred: boolean;
}

export interface SavedPhysics extends Standing {
  readonly spaces: ReadonlyMap<ActorId, SpaceSnapshot>;
  readonly participants: readonly unknown[];
}

export const NO_PHYSICS: PhysicsDebug = { colliders: [], contacts: [], joints: [], rays: [], bones: [] };

export class Simulating implements Stepper, Spaces {
  private readonly participants: readonly Participant[];
  private spaces = new Map<ActorId, Space>();
  private standing: Standing = { pushes: [], isStirred: false };

  constructor(
    private readonly world: World<Characters>,
    private readonly engine: PhysicsEngine,
  ) {
    // Both halves of a step go through them in this order.
    this.participants = [
      new Bodies(world, this),
      new Controller(world, this),
      new Ragdolls(world, this),
      new Grounding(world, this),
    ];
  }

  spaceOf(stage: ActorId): Space {
    let space = this.spaces.get(stage);
    if (!space) this.spaces.set(stage, (space = this.newSpace()));
    return space;
  }

  isClaimed(id: ActorId): boolean {
    return this.participants.some((participant) => participant.claims?.(id));
  }

  isBusy(): boolean {
    return this.standing.isStirred || this.participants.some((participant) => participant.isBusy());
  }

  overrules(due: Due): boolean {
    return this.participants.some((participant) => participant.overrules?.(due));
  }

  notice(due: Due): void {
    const { standing } = this;
    const push = this.pushIn(due);
    if (push || !standing.isStirred)
      this.standing = { ...standing, pushes: push ? [...standing.pushes, push] : standing.pushes, isStirred: true };
    for (const participant of this.participants) participant.notice?.(due);
  }

  step({ fromMs, toMs }: Stride): void {
    const { world, participants, spaces } = this;
    const stride = { fromMs, toMs, pushes: this.standing.pushes };
    for (const participant of participants) participant.before?.(stride);
    for (const [stage, space] of spaces) {
      space.control.setGravity(vectorOf(readNumbers(world, stage, '重力', fromMs)));
      space.step(STEP_SECONDS);
    }
    for (const participant of participants) participant.after?.(stride);
    const isStirred = [...spaces].some(
      ([stage, { published }]) =>
        !published.isAtRest || trackOf(world, stage, '重力').terms.some((term) => endOf(term) > fromMs),
    );
    this.standing = { last: { fromMs, toMs }, pushes: [], isStirred };
  }

  save(): SavedPhysics {
    return {
      ...this.standing,
      spaces: new Map([...this.spaces].map(([stage, space]) => [stage, space.save()])),
      participants: this.participants.map((participant) => participant.save?.()),
    };
  }

  restore({ spaces, participants, ...standing }: SavedPhysics): void {
    const former = this.spaces;
    this.standing = standing;
    this.spaces = new Map();
    for (const [stage, snapshot] of spaces) {
      const space = former.get(stage) ?? this.newSpace();
      space.restore(snapshot);
      this.spaces.set(stage, space);
    }
    this.participants.forEach((participant, i) => participant.restore?.(participants[i]));
  }

  debugAt(atMs: number): PhysicsDebug {
    const [{ stage }, { last }] = [this.world, this.standing];
    const added = this.participants.map((participant) => participant.debugAt?.(stage, atMs));
    return {
      ...(this.spaces.get(stage)?.published.debugAt(last ? shareOf(last, atMs) : 1) ?? NO_PHYSICS),
      rays: added.flatMap((some) => some?.rays ?? []),
      bones: added.flatMap((some) => some?.bones ?? []),
    };
  }

  hash(): string {
    return [...this.spaces.values()].map(({ published }) => published.hash()).join('-');
  }

  private newSpace(): Space {
    return this.engine.newSpace(this.world.film.solverIterations ?? USUAL_SOLVER_ITERATIONS);
  }

  private pushIn({ operation, atMs }: Due): Push | undefined {
    const action = operation?.action;
    if ((action?.do !== 'set' && action?.do !== 'add') || action.place.property !== '冲量') return undefined;
    const { actor, component } = action.place;
    const sign = action.do === 'add' ? action.sign : 1;
    const value = (evaluate(this.world, action.value, atMs) as readonly number[]).map((part) => part * sign);
    return { actor, impulse: vectorOf(component === undefined ? value : [0, 0].with(component, value[0] ?? 0)) };
  }
}
