// Which actors physics moves, and what each takes along as the script lets go of it or takes it back.
import type { ActorId } from '../../film/film.js';
import type { Action } from '../../film/operations.js';
import type { BodyMotion } from '../../physics/interfaces.js';
import { evaluate } from '../reading.js';
import type { Due } from '../schedule.js';
import { firstStepFrom, timeOfStep } from '../steps.js';
import type { World } from '../world.js';
import { coast, freeze, isStill, PLACE, putMotion, shownMotion, storedMotion } from './posing.js';

export interface Releases {
  /** The dynamic bodies that were attached to something afterwards, and are carried until they are let go. */
  readonly held: ReadonlySet<ActorId>;
  /** How some actors moved at one time, before an operation wiped that out. */
  readonly recalled: { readonly atMs: number; readonly motions: ReadonlyMap<ActorId, BodyMotion> };
}

export const AT_REST: BodyMotion = { velocity: [0, 0], spin: 0 };

export class Releasing {
  state: Releases = { held: new Set(), recalled: { atMs: -1, motions: new Map() } };

  /** `isSimulated` says whether an actor's 速度 is still the one that physics wrote. */
  constructor(
    private readonly world: World,
    private readonly isSimulated: (id: ActorId) => boolean,
  ) {}

  isFree(id: ActorId): boolean {
    const { values, parent } = this.world.live(id);
    return values['刚体'] === '动态' && (parent === undefined || !this.state.held.has(id));
  }

  notice({ operation, ending, atMs }: Due): void {
    for (const id of ending?.actors ?? []) this.recall([id], id, atMs);
    if (operation) this.noticeAction(operation.action, atMs);
  }

  private noticeAction(action: Action, atMs: number): void {
    const { world } = this;
    if (action.do === 'cut' && action.sources[0] !== undefined) this.recall(action.pieces, action.sources[0], atMs);
    else if (action.do === 'renew') this.hold(action.actor, false);
    else if (action.do === 'attach' && world.live(action.actor).values['刚体'] === '动态') {
      if (this.isFree(action.actor)) this.takeBack(action.actor, atMs);
      this.hold(action.actor, true);
    } else if (action.do === 'detach') {
      const id = action.actor;
      this.recall([id], id, atMs);
      if (world.live(id).values['刚体'] === '动态' && !this.isFree(id)) this.letGo(id, atMs);
      this.hold(id, false);
    } else if (action.do === 'set' && action.place.property === '刚体') {
      const id = action.place.actor;
      const becomesFree = evaluate(world, action.value, atMs) === '动态';
      if (becomesFree && !this.isFree(id)) this.letGo(id, atMs);
      if (!becomesFree && this.isFree(id)) this.takeBack(id, atMs);
      this.hold(id, false);
    }
  }

  private letGo(id: ActorId, atMs: number): void {
    const { world } = this;
    // A 速度 that the script gave it beforehand is meant for this moment.
    const motion = isStill(storedMotion(world, id, atMs)) ? this.motionOf(id, atMs) : undefined;
    if (motion && !isStill(motion)) putMotion(world, id, motion);
    freeze(world, id, PLACE, atMs);
    const toMs = timeOfStep(firstStepFrom(atMs));
    if (toMs > atMs && world.live(id).stage !== undefined) coast(world, id, { fromMs: atMs, toMs });
  }

  private takeBack(id: ActorId, atMs: number): void {
    freeze(this.world, id, PLACE, atMs);
    if (this.isSimulated(id)) putMotion(this.world, id, AT_REST);
  }

  private motionOf(id: ActorId, atMs: number): BodyMotion {
    const { recalled } = this.state;
    const known = recalled.atMs === atMs ? recalled.motions.get(id) : undefined;
    return known ?? (this.isFree(id) ? storedMotion : shownMotion)(this.world, id, atMs);
  }

  private recall(ids: readonly ActorId[], source: ActorId, atMs: number): void {
    const { recalled } = this.state;
    const motion = this.motionOf(source, atMs);
    if (isStill(motion)) return;
    const motions = new Map(recalled.atMs === atMs ? recalled.motions : []);
    for (const id of ids) motions.set(id, motion);
    this.state = { ...this.state, recalled: { atMs, motions } };
  }

  private hold(id: ActorId, isHeld: boolean): void {
    if (this.state.held.has(id) === isHeld) return;
    const held = new Set(this.state.held);
    if (isHeld) held.add(id);
    else held.delete(id);
    this.state = { ...this.state, held };
  }
}
