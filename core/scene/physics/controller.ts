// 角色控制器: takes what the script and root motion do to a character's position as a wish, and corrects it each step.
import type { ActorId, Film } from '../../film/film.js';
import { clamp, cos, lengthOf, sin, TO_RADIANS } from '../../math/portable.js';
import type { BodySpec, Point } from '../../physics/interfaces.js';
import { Terrain, type CastRay } from '../../physics/walking-terrain.js';
import { walked, walkerAt, type Build } from '../../physics/walking.js';
import { boxOf } from '../bounds.js';
import type { Characters } from '../characters/characters.js';
import { conversionOf, placementOf, vectorOf } from '../placement.js';
import { readNumbers } from '../reading.js';
import { STEP_SECONDS, type Stride } from '../steps.js';
import { putTrack, trackOf } from '../stored.js';
import { addToTrack } from '../track.js';
import type { World } from '../world.js';
import { anchorAt, placeOf } from './grounding-anchors.js';
import type { Walk } from './grounding-state.js';
import type { Participant, PhysicsDebug, Spaces } from './participant.js';

/** In pixels. */
const TINY = 1e-6;
const LEAST_RADIUS = 1;
/** In heights: the step of a character without a rig, and the gap under the body that pushes things. */
const [USUAL_STEP, GAP] = [0.15, 0.01];
const USUAL_DEGREES = 50;

interface Capsule extends Build {
  /** From the actor's position to where it stands. */
  readonly foot: Point;
}

/** The kinematic body with which a character pushes things. */
interface Pusher {
  readonly stage: ActorId;
  readonly capsule: Capsule;
  readonly rays: readonly CastRay[];
}

type Pushers = ReadonlyMap<ActorId, Pusher>;

const bodyOf = (id: ActorId): string => `capsule:${id}`;
const between = (from: Point, to: Point): Point => [to[0] - from[0], to[1] - from[1]];
const plus = (first: Point, second: Point): Point => [first[0] + second[0], first[1] + second[1]];

/** A ragdoll has the say over its character until it begins to get up. */
export function isSwitchedOn(world: World, id: ActorId, property: '角色控制器' | '脚部贴地'): boolean {
  const { stage, values, limp } = world.live(id);
  return stage !== undefined && values[property] === true && (!limp || limp.rising);
}

/** A wall stops a graph's walk, so physics then has a say in the film's cues. */
export const hasController = ({ operations }: Film): boolean =>
  operations.some(({ action }) => action.do === 'set' && action.place.property === '角色控制器');

/** It is always upright. A character that has no rig is as large as its picture. */
function capsuleOf(world: World, id: ActorId, atMs: number): Capsule {
  const [across, down] = placementOf(world, id, atMs).scale;
  const own = world.assetOf(id)?.rigging?.physique?.capsule;
  const box = own
    ? { x: -own.radius, y: -own.height, width: 2 * own.radius, height: own.height }
    : boxOf(world, id, atMs);
  const height = Math.max(2 * LEAST_RADIUS, Math.abs(box.height * down));
  const steepest = clamp(own?.steepestDegrees ?? USUAL_DEGREES, 0, 89) * TO_RADIANS;
  return {
    radius: clamp(Math.abs(box.width * across) / 2, LEAST_RADIUS, height / 2),
    height,
    stepHeight: own ? Math.abs(own.stepHeight * down) : USUAL_STEP * height,
    steepest: sin(steepest) / cos(steepest),
    foot: [(box.x + box.width / 2) * across, (box.y + box.height) * Math.abs(down)],
  };
}

function specOf(id: ActorId, { radius, height }: Capsule): BodySpec {
  const [from, to]: [Point, Point] = [
    [0, radius - height],
    [0, -radius - GAP * height],
  ];
  const fixtures = [{ shape: { is: 'capsule', from, to, radius }, bounce: 0, friction: 0 }] as const;
  return { kind: 'kinematic', owner: id, family: id, isLimb: true, mass: 1, fixtures };
}

export class Controller implements Participant {
  private readonly actors: readonly ActorId[];
  private pushers: Pushers = new Map();

  constructor(
    private readonly world: World<Characters>,
    private readonly spaces: Spaces,
  ) {
    this.actors = world.film.actors.flatMap(({ part, kind }, id) =>
      !part && (kind === '角色' || kind === '替身') ? [id] : [],
    );
  }

  isBusy(): boolean {
    return this.pushers.size > 0 || this.actors.some((id) => this.claims(id));
  }

  claims(id: ActorId): boolean {
    return isSwitchedOn(this.world, id, '角色控制器');
  }

  before(): void {
    const { world } = this;
    const isKept = ([id, { stage }]: readonly [ActorId, Pusher]): boolean =>
      this.claims(id) && world.live(id).stage === stage;
    for (const [id, { stage }] of [...this.pushers].filter((entry) => !isKept(entry))) {
      this.spaces.spaceOf(stage).control.remove(bodyOf(id));
      world.change(id, { walk: undefined });
    }
    this.pushers = new Map([...this.pushers].filter(isKept));
  }

  after(stride: Stride): void {
    const pushers = new Map(this.pushers);
    for (const id of this.actors) {
      const { stage } = this.world.live(id);
      if (stage !== undefined && this.claims(id)) pushers.set(id, this.stepOne(id, stage, stride));
    }
    this.pushers = pushers;
  }

  save(): Pushers {
    return this.pushers;
  }

  restore(saved: Pushers): void {
    this.pushers = saved;
  }

  debugAt(stage: ActorId): Pick<PhysicsDebug, 'rays'> {
    return { rays: [...this.pushers.values()].flatMap((pusher) => (pusher.stage === stage ? pusher.rays : [])) };
  }

  private stepOne(id: ActorId, stage: ActorId, { fromMs, toMs }: Stride): Pusher {
    const { world } = this;
    const terrain = new Terrain(this.spaces.spaceOf(stage), id);
    const capsule = capsuleOf(world, id, toMs);
    const [start, wanted] = [this.positionOf(id, fromMs), this.positionOf(id, toMs)];
    const length = lengthOf(...between(start, wanted));
    const last = world.live(id).walk;
    // A tween that started or stopped within the last step has moved it by less than a step's worth.
    const goesOn = last && lengthOf(...between(last.end, start)) <= Math.max(length, last.length) + TINY;
    const former = goesOn ? last : undefined;
    const before = former?.walker ?? walkerAt(terrain, capsule, plus(start, capsule.foot));
    const move = between(former?.end ?? start, wanted);
    const walker = walked(terrain, capsule, before, {
      move,
      leaps: world.posing.animating.isRising(id),
      carried: former ? this.carryOf(id, former, capsule, toMs) : [0, 0],
      gravity: vectorOf(readNumbers(world, stage, '重力', fromMs)),
      seconds: STEP_SECONDS,
    });

    const stands: Point = [walker.at[0], walker.at[1] + walker.lag[0]];
    if (!former) this.correct(id, between(plus(start, capsule.foot), before.at), fromMs, fromMs);
    const correction = this.correct(id, between(plus(this.positionOf(id, toMs), capsule.foot), stands), fromMs, toMs);
    const walk: Walk = {
      toMs,
      walker,
      anchor: walker.ground && anchorAt(world, walker.ground.owner, walker.at, toMs),
      end: this.positionOf(id, toMs),
      length,
      correction,
      way: walker.freedom < 1 ? Math.sign(conversionOf(world, id, '相对位置', toMs, true).fromStage(move)[0] ?? 0) : 0,
      formerFreedom: before.freedom,
    };
    world.change(id, { walk });
    this.push(id, stage, capsule, stands, former !== undefined);
    return { stage, capsule, rays: terrain.rays };
  }

  private positionOf(id: ActorId, atMs: number): Point {
    return vectorOf(readNumbers(this.world, id, '位置', atMs));
  }

  /** A parent's movement is in the wish already. Ground that is put somewhere else takes nobody along. */
  private carryOf(id: ActorId, { anchor, walker }: Walk, { height }: Capsule, toMs: number): Point {
    const place = anchor && placeOf(this.world, anchor, toMs);
    const [x, y] = place ? between(walker.at, place) : [0, 0];
    const isRide = lengthOf(x, y) > TINY && lengthOf(x, y) < height / 2;
    return isRide ? [this.world.live(id).parent === undefined ? x : 0, y] : [0, 0];
  }

  /** Adds a move on the stage to what is under way, as a straight line. It gives the move in the parent's axes. */
  private correct(id: ActorId, by: Point, fromMs: number, toMs: number): Point {
    if (lengthOf(...by) < TINY) return [0, 0];
    const { world } = this;
    const amount = conversionOf(world, id, '相对位置', toMs, true).fromStage(by);
    const timing = { startMs: fromMs, durationMs: toMs - fromMs, cutMs: toMs, tween: '线性' } as const;
    putTrack(world, id, '相对位置', addToTrack(trackOf(world, id, '相对位置'), amount, timing));
    return vectorOf(amount);
  }

  private push(id: ActorId, stage: ActorId, capsule: Capsule, position: Point, goesOn: boolean): void {
    const { control, poses } = this.spaces.spaceOf(stage);
    const [pose, former] = [{ position, angle: 0 }, this.pushers.get(id)?.capsule];
    if (former?.radius !== capsule.radius || former.height !== capsule.height)
      control.put(bodyOf(id), specOf(id, capsule), pose);
    if (goesOn) poses.submit(bodyOf(id), pose);
    else control.teleport(bodyOf(id), pose);
  }
}
