// 脚部贴地: each step looks for the ground under a character's feet, and publishes how they are to be moved.
import type { ActorId } from '../../film/film.js';
import { clamp } from '../../math/portable.js';
import { dropAhead, spotUnder, strengthOf, type Placing, type Probe, type Sole } from '../../physics/grounding.js';
import type { Point } from '../../physics/interfaces.js';
import { easedOff, NO_LAG } from '../../physics/walking-lag.js';
import { Terrain, type CastRay } from '../../physics/walking-terrain.js';
import { MATRIX_SIZE, WORLD_X } from '../../rig/bones.js';
import { rigOf } from '../../rig/rig.js';
import type { Characters } from '../characters/characters.js';
import type { Figure } from '../characters/figure.js';
import { invert, transformDirection, transformPoint, type Matrix } from '../matrix.js';
import { STEP_SECONDS, type Stride } from '../steps.js';
import type { World } from '../world.js';
import { isSwitchedOn } from './controller.js';
import { anchorAt } from './grounding-anchors.js';
import { inRig, placingAt, rigToStage, solesIn } from './grounding-pose.js';
import type { Foothold } from './grounding-state.js';
import type { Participant, PhysicsDebug, Spaces } from './participant.js';

/** How fast a foot and the hips get over a stair, per second, and a foot turns to a new slope, per step. */
const [FOOT_RATE, HIPS_RATE, TURNING] = [45, 16, 0.4];
/** How many steps ahead a foot that is on its way looks, and at most how far, in leg lengths. */
const [STEPS_AHEAD, FURTHEST_AHEAD] = [5, 0.4];
/** The most that ground under a foot rises in one pixel. */
const STEEPEST = 1.5;

const LEVEL: Placing = { rise: 0, hips: 0, slope: 0, shift: 0 };

type Rays = ReadonlyMap<ActorId, readonly CastRay[]>;

/** A character in one step. Without a probe its feet let go of the ground. */
interface Stance extends Stride {
  readonly from: Matrix;
  readonly to: Matrix;
  readonly probe?: Probe;
  readonly rides: boolean;
}

function probeOf(terrain: Terrain, toStage: Matrix): Probe {
  const back = invert(toStage);
  return (x, top, bottom) => {
    const hit = terrain.ray(transformPoint(toStage, [x, top]), transformPoint(toStage, [x, bottom]));
    if (!hit) return undefined;
    const [along, up] = transformDirection(back, [-hit.normal[1], hit.normal[0]]);
    if (!(Math.abs(up) < STEEPEST * Math.abs(along))) return undefined;
    return { height: transformPoint(back, hit.point)[1], slope: up / along, owner: hit.owner };
  };
}

const isAtEase = ({ before, after }: Foothold): boolean => strengthOf(before) + strengthOf(after) < 0.01;

export class Grounding implements Participant {
  private readonly actors: readonly ActorId[];
  private readonly figures = new Map<ActorId, Figure>();
  private rays: Rays = new Map();

  constructor(
    private readonly world: World<Characters>,
    private readonly spaces: Spaces,
  ) {
    this.actors = world.film.actors.flatMap(({ part }, id) => {
      const { rig, physique } = (part ? undefined : world.assetOf(id)?.rigging) ?? {};
      return rig && physique && solesIn(rigOf(rig), physique).length > 0 ? [id] : [];
    });
  }

  isBusy(): boolean {
    return this.actors.some((id) => this.world.live(id).footing ?? isSwitchedOn(this.world, id, '脚部贴地'));
  }

  after({ fromMs, toMs }: Stride): void {
    const rays = new Map<ActorId, readonly CastRay[]>();
    for (const id of this.actors) {
      const { stage, footing, walk } = this.world.live(id);
      const isOn = isSwitchedOn(this.world, id, '脚部贴地');
      if (stage === undefined || (!isOn && (footing?.feet.every(isAtEase) ?? true))) {
        if (footing) this.world.change(id, { footing: undefined });
        continue;
      }
      const isInFlight = walk !== undefined && !walk.walker.ground;
      const terrain = isOn && !isInFlight ? new Terrain(this.spaces.spaceOf(stage), id) : undefined;
      const [from, to] = [rigToStage(this.world, id, fromMs), rigToStage(this.world, id, toMs)];
      this.stepOne(id, { fromMs, toMs, from, to, probe: terrain && probeOf(terrain, to), rides: walk !== undefined });
      if (terrain) rays.set(id, terrain.rays);
    }
    this.rays = rays;
  }

  save(): Rays {
    return this.rays;
  }

  restore(saved: Rays): void {
    this.rays = saved;
  }

  debugAt(stage: ActorId): Pick<PhysicsDebug, 'rays'> {
    return { rays: [...this.rays].flatMap(([id, rays]) => (this.world.live(id).stage === stage ? rays : [])) };
  }

  private stepOne(id: ActorId, stance: Stance): void {
    const { world } = this;
    const { fromMs, toMs } = stance;
    const figure = this.figures.get(id) ?? world.posing.newFigure(id);
    this.figures.set(id, figure);
    const { skeleton, rig, rigging } = figure;
    const former = world.live(id).footing;
    // The feet are looked for where the animation alone puts them.
    world.change(id, { footing: undefined });
    figure.solve(toMs);
    const feet = (rigging.physique ? solesIn(rig, rigging.physique) : []).map((sole, i) =>
      this.footholdOf(sole, skeleton.world[sole.foot * MATRIX_SIZE + WORLD_X] ?? 0, former?.feet[i], stance),
    );
    world.change(id, { footing: { fromMs, toMs, feet } });
  }

  private footholdOf(sole: Sole, x: number, former: Foothold | undefined, stance: Stance): Foothold {
    const { world } = this;
    const { fromMs, toMs, from, to, probe } = stance;
    const { length } = sole;
    const left = former?.ground && inRig(world, former.ground.anchor, to, toMs);
    const ahead = left ? clamp((x - left[0]) * STEPS_AHEAD, -FURTHEST_AHEAD * length, FURTHEST_AHEAD * length) : 0;
    const spot = probe && spotUnder(sole, x, ahead, probe);
    const [height, slope] = [spot?.height ?? 0, spot?.slope ?? 0];

    // Only what the ground's own movement and slope do not explain is eased, so a foot never trails behind a platform.
    const expected = left ? left[1] + (x - left[0]) * former.ground.slope : 0;
    const isNew = former ? left && Math.max(Math.abs(x - left[0]), Math.abs(left[1] - height)) > length : fromMs === 0;
    const jump = Math.abs(expected - height) < 0.01 ? 0 : expected - height;
    const footLag = isNew ? NO_LAG : easedOff(former?.footLag ?? NO_LAG, jump, FOOT_RATE, STEP_SECONDS);
    const drop = spot ? dropAhead(sole, x, ahead, spot, probe) : 0;
    const hipsJump = jump + (former?.drop ?? 0) - drop;
    const hipsLag = isNew ? NO_LAG : easedOff(former?.hipsLag ?? NO_LAG, hipsJump, HIPS_RATE, STEP_SECONDS);
    const shown = former ? placingAt(world, former, sole, from, fromMs, 1) : LEVEL;
    const after = {
      rise: height + footLag[0],
      hips: height + drop + hipsLag[0],
      slope: isNew ? slope : shown.slope + (slope - shown.slope) * TURNING,
      shift: 0,
    };
    const anchor = spot && anchorAt(world, spot.owner, transformPoint(to, [x, height]), toMs);
    const end: Point = [x, height];
    const ground = anchor && {
      anchor,
      slope,
      from: inRig(world, anchor, from, fromMs) ?? end,
      to: end,
      carries: stance.rides,
    };
    return { before: isNew ? after : shown, after, ground, drop, footLag, hipsLag };
  }
}
