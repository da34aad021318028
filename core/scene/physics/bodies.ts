// Keeps a body for every actor on stage that has a 刚体.
import type { ActorId } from '../../film/film.js';
import { lengthOf, shortRadians } from '../../math/portable.js';
import type { BodyKind, BodyPose, BodySpec, BodyState, Space } from '../../physics/interfaces.js';
import { lineageOf } from '../placement.js';
import { readNumber } from '../reading.js';
import type { Due } from '../schedule.js';
import type { Stride } from '../steps.js';
import { endOf, type Track } from '../track.js';
import type { Live, World } from '../world.js';
import { areAlike, collidersOf, fixturesOf } from './fixtures.js';
import type { Participant, PhysicsStride, Spaces } from './participant.js';
import { coast, isStill, MOTION, PLACE, publish, putMotion, shownPose, storedMotion, storedPose } from './posing.js';
import { AT_REST, Releasing, type Releases } from './releasing.js';

interface Kept {
  readonly stage: ActorId;
  readonly isFree: boolean;
  /** The actors that it was made from, itself first, as they were then. While they stay so, it needs no work. */
  readonly seen: readonly (readonly [ActorId, Live])[];
  /** Whether it may change with no change in those. */
  readonly isRestless: boolean;
  /** Its tracks as physics left them. Any other track is the script's doing. */
  readonly written?: Live['tracks'];
  /** The 速度 and 角速度 that the script is tweening. */
  readonly tweens?: Readonly<Record<string, Track>>;
}

interface Saved {
  readonly named: ReadonlySet<ActorId>;
  readonly kept: ReadonlyMap<ActorId, Kept>;
  readonly releases: Releases;
}

const KINDS: Readonly<Record<string, BodyKind>> = { 静态: 'static', 动态: 'dynamic', 运动学: 'kinematic' };

/** In pixels and in radians: more than 32-bit numbers round away. */
const [SLACK, TURN_SLACK] = [0.01, 1e-5];

const nameOf = (id: ActorId): string => `body:${id}`;

const isRunning = (track: Track | undefined, atMs: number): boolean =>
  !!track?.terms.some((term) => endOf(term) > atMs);

const distance = ({ position: [x, y] }: BodyPose, { position: [toX, toY] }: BodyPose): number =>
  lengthOf(toX - x, toY - y);

const turn = (from: BodyPose, to: BodyPose): number => Math.abs(shortRadians(to.angle - from.angle));

export class Bodies implements Participant {
  /** The actors that bring colliders along, and those whose 刚体 the script has set. */
  private readonly fitted: readonly ActorId[];
  private named = new Set<ActorId>();
  private kept = new Map<ActorId, Kept>();
  private readonly releasing: Releasing;

  constructor(
    private readonly world: World,
    private readonly spaces: Spaces,
  ) {
    this.fitted = world.film.actors.flatMap((_, id) => (collidersOf(world, id).length > 0 ? [id] : []));
    this.releasing = new Releasing(world, (id) => !this.isRewritten(id, MOTION));
  }

  isBusy(): boolean {
    for (const { isRestless } of this.kept.values()) if (isRestless) return true;
    return false;
  }

  /** A dynamic body does not obey a tween of its place. */
  overrules({ operation }: Due): boolean {
    const action = operation?.action;
    if ((action?.do !== 'set' && action?.do !== 'add' && action?.do !== 'orbit') || action.pace.durationMs === 0)
      return false;
    const { actor, property } = action.do === 'orbit' ? { actor: action.actor, property: '位置' } : action.place;
    const stored = this.world.propertyOf(actor, property).storedAs ?? property;
    return PLACE.some((name) => name === stored) && this.kindOf(actor) === 'dynamic';
  }

  notice(due: Due): void {
    const action = due.operation?.action;
    if (action?.do === 'set' && action.place.property === '刚体') this.named.add(action.place.actor);
    this.releasing.notice(due);
  }

  before(stride: PhysicsStride): void {
    for (const id of new Set([...this.fitted, ...this.named])) {
      const [kind, { stage }] = [this.kindOf(id), this.world.live(this.world.rootOf(id))];
      let kept = this.kept.get(id);
      if (kept && (!kind || kept.stage !== stage)) {
        this.spaces.spaceOf(kept.stage).control.remove(nameOf(id));
        // Whoever takes it over brings it to rest, so its old speed must not come back with it.
        if (kept.isFree && this.spaces.isClaimed(id)) putMotion(this.world, id, AT_REST);
        this.kept.delete(id);
        kept = undefined;
      }
      if (!kind || stage === undefined) continue;
      if (!kept || kept.isRestless || kept.seen.some(([actor, live]) => this.world.live(actor) !== live))
        this.update(id, kind, stage, stride);
    }
    for (const { actor, impulse } of stride.pushes) {
      const id = this.kept.get(actor)?.isFree ? actor : this.world.rootOf(actor);
      const kept = this.kept.get(id);
      if (kept?.isFree) this.spaces.spaceOf(kept.stage).control.push(nameOf(id), impulse);
    }
  }

  after(stride: Stride): void {
    const { world } = this;
    // A position is stored relative to the parent's, so parents go first.
    const free = [...this.kept]
      .flatMap(([id, kept]) => (kept.isFree ? [{ id, kept, depth: lineageOf(world, id).length }] : []))
      .sort((a, b) => a.depth - b.depth);
    for (const { id, kept, depth } of free) {
      const state = this.spaces.spaceOf(kept.stage).published.stateOf(nameOf(id));
      if (!state) continue;
      const { tracks } = world.live(id);
      const hasStood = distance(state.before, state) === 0 && isStill(storedMotion(world, id, stride.fromMs));
      if (!state.isAwake && hasStood && depth === 1 && kept.written === tracks) continue;
      publish(world, id, state, stride);
      const live = world.live(id);
      this.kept.set(id, { ...kept, written: live.tracks, seen: kept.seen.with(0, [id, live]) });
    }
  }

  save(): Saved {
    return { named: new Set(this.named), kept: new Map(this.kept), releases: this.releasing.state };
  }

  restore({ named, kept, releases }: Saved): void {
    [this.named, this.kept, this.releasing.state] = [new Set(named), new Map(kept), releases];
  }

  /** A child that the script has said nothing of is of its root's kind, or one body with a root that is dynamic. */
  private kindOf(id: ActorId): BodyKind | undefined {
    const { world } = this;
    const root = world.rootOf(id);
    const own = world.live(id).values['刚体'] as string | undefined;
    const kind = KINDS[own ?? (world.live(root).values['刚体'] as string | undefined) ?? ''];
    if (!kind || world.live(root).inPieces || this.spaces.isClaimed(id)) return undefined;
    if (own === undefined && (kind === 'dynamic' || this.spaces.isClaimed(root))) return undefined;
    return kind === 'dynamic' && !this.releasing.isFree(id) ? 'kinematic' : kind;
  }

  private isRewritten(id: ActorId, names: readonly string[]): boolean {
    const [{ tracks }, written] = [this.world.live(id), this.kept.get(id)?.written];
    return !written || names.some((name) => tracks[name] !== written[name]);
  }

  private update(id: ActorId, kind: BodyKind, stage: ActorId, stride: Stride): void {
    const { world } = this;
    const { fromMs } = stride;
    const [space, lineage, isFree] = [this.spaces.spaceOf(stage), lineageOf(world, id), kind === 'dynamic'];
    const coasts = world.live(id).values['刚体'] === '运动学' && !isStill(storedMotion(world, id, stride.toMs));
    if (coasts) coast(world, id, stride);
    const parts = world.live(id).values['刚体'] === '动态' ? world.partsOf(id) : [];
    const joined = parts.filter((part) => !world.live(part).values['刚体'] && collidersOf(world, part).length > 0);
    const [pose, former] = [shownPose(world, id, fromMs), space.published.stateOf(nameOf(id))?.spec];
    const fixtures = fixturesOf(world, [id, ...joined], pose, fromMs);
    const carrier = lineage.find((actor) => this.releasing.isFree(actor));
    const family = isFree ? id : (carrier ?? this.characterIn(lineage));
    const spec: BodySpec = {
      kind,
      owner: id,
      family: family === id ? undefined : family,
      fixtures: former && areAlike(former.fixtures, fixtures) ? former.fixtures : fixtures,
      mass: readNumber(world, id, '质量', fromMs),
    };
    let tweens;
    if (isFree) tweens = this.steer(id, space, spec, stride);
    else {
      const isCarried = carrier !== undefined || lineage.some((actor) => world.live(actor).limp);
      this.lead(id, space, spec, pose, this.goalOf(id, pose, isCarried, stride));
    }
    const seen = [...new Set([...lineage, ...parts])].map((actor) => [actor, world.live(actor)] as const);
    const isRestless =
      coasts ||
      !!tweens ||
      seen.some(
        ([actor, { tracks, runs }]) =>
          runs.length > 0 ||
          (!!world.assetOf(actor)?.rigging && (!isFree || joined.length > 0 || lineage.length > 1)) ||
          Object.values(tracks).some((track) => isRunning(track, fromMs)),
      );
    this.kept.set(id, { stage, isFree, seen, isRestless, tweens });
  }

  /** What a character holds is of its family, so that it neither trips its capsule nor hits its limbs. */
  private characterIn(lineage: readonly ActorId[]): ActorId | undefined {
    const { world } = this;
    return lineage.findLast((actor) => {
      const { kind, part, standIn } = world.actor(actor);
      return !part && (kind === '角色' || standIn?.look === 'figure' || this.spaces.isClaimed(actor));
    });
  }

  private fit(id: ActorId, { control, published }: Space, spec: BodySpec, pose: BodyPose): void {
    const former = published.stateOf(nameOf(id))?.spec;
    if (!former || (['kind', 'family', 'fixtures', 'mass'] as const).some((key) => former[key] !== spec[key]))
      control.put(nameOf(id), spec, pose);
  }

  /** Passes on what the script has written to a dynamic body, and gives the tweens of its motion that go on. */
  private steer(id: ActorId, space: Space, spec: BodySpec, { fromMs, toMs }: Stride): Kept['tweens'] {
    const { world } = this;
    const [pose, kept, { tracks }] = [storedPose(world, id, fromMs), this.kept.get(id), world.live(id)];
    this.fit(id, space, spec, pose);
    if (this.isRewritten(id, PLACE)) space.control.teleport(nameOf(id), pose);
    const running = MOTION.flatMap((name) => {
      const track = this.isRewritten(id, [name]) ? tracks[name] : kept?.tweens?.[name];
      return track && isRunning(track, fromMs) ? [[name, track] as const] : [];
    });
    const tweens = running.length > 0 ? Object.fromEntries(running) : undefined;
    if (tweens) world.change(id, { tracks: { ...tracks, ...tweens } });
    if (this.isRewritten(id, MOTION)) space.control.setMotion(nameOf(id), storedMotion(world, id, toMs));
    return tweens;
  }

  /** Where physics will take a carrier is not known yet, so it is taken to go on as it did. */
  private goalOf(id: ActorId, pose: BodyPose, isCarried: boolean, { fromMs, toMs }: Stride): BodyPose {
    if (!isCarried) return shownPose(this.world, id, toMs);
    const { position, angle } = shownPose(this.world, id, 2 * fromMs - toMs);
    return {
      position: [2 * pose.position[0] - position[0], 2 * pose.position[1] - position[1]],
      angle: pose.angle + shortRadians(pose.angle - angle),
    };
  }

  /** Makes a body follow its actor. A static one that the script moves carries things as a kinematic one does. */
  private lead(id: ActorId, space: Space, spec: BodySpec, pose: BodyPose, goal: BodyPose): void {
    const state = space.published.stateOf(nameOf(id));
    const moves = distance(pose, goal) > 0 || turn(pose, goal) > 0 || state?.spec.kind === 'kinematic';
    this.fit(id, space, moves ? { ...spec, kind: 'kinematic' } : spec, pose);
    if (state && (state.spec.kind === 'dynamic' || hasJumped(state, pose, goal)))
      space.control.teleport(nameOf(id), pose);
    if (moves || spec.kind === 'kinematic') space.poses.submit(nameOf(id), goal);
  }
}

/** A tween that started or stopped within the last step has moved it by less than a step's worth. A jump must fling nothing. */
function hasJumped(state: BodyState, pose: BodyPose, goal: BodyPose): boolean {
  const exceeds = (gap: typeof distance, slack: number): boolean =>
    gap(state, pose) > Math.max(gap(state.before, state), gap(pose, goal)) + slack;
  return exceeds(distance, SLACK) || exceeds(turn, TURN_SLACK);
}
