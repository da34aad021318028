// Sets a solved skeleton's feet on the ground that the last step found, at any time within that step.
import type { ActorId } from '../../film/film.js';
import type { Physique } from '../../physics/data.js';
import { plant, solesOf, type Placing, type Sole } from '../../physics/grounding.js';
import type { Point } from '../../physics/interfaces.js';
import type { Rig } from '../../rig/rig.js';
import type { Skeleton } from '../../rig/skeleton.js';
import { invert, multiply, transformPoint, type Matrix } from '../matrix.js';
import { placementOf } from '../placement.js';
import { shareOf } from '../steps.js';
import type { World } from '../world.js';
import { placeOf } from './grounding-anchors.js';
import type { Anchor, Foothold } from './grounding-state.js';

/** In leg lengths. Ground that moves further than this within a step was put elsewhere, and is not followed. */
const FURTHEST_SURPRISE = 0.25;

const known = new WeakMap<Physique, readonly Sole[]>();

export function solesIn(rig: Rig, physique: Physique): readonly Sole[] {
  let soles = known.get(physique);
  if (!soles) known.set(physique, (soles = solesOf(rig, physique.feet)));
  return soles;
}

/** From a rig's axes, whose y points up, to the stage's. */
export const rigToStage = (world: World, id: ActorId, atMs: number): Matrix =>
  multiply(placementOf(world, id, atMs).matrix, [1, 0, 0, -1, 0, 0]);

export function inRig(world: World, anchor: Anchor, toStage: Matrix, atMs: number): Point | undefined {
  const place = placeOf(world, anchor, atMs);
  return place && transformPoint(invert(toStage), place);
}

/**
 * A platform can start, stop or turn round between two steps, which the earlier one could not know. So a foot goes by
 * where its ground really is at that time.
 */
export function placingAt(
  world: World,
  { before, after, ground }: Foothold,
  { length }: Sole,
  toStage: Matrix,
  atMs: number,
  share: number,
): Placing {
  const mix = (from: number, to: number): number => from + (to - from) * share;
  const place = ground && inRig(world, ground.anchor, toStage, atMs);
  const surpriseAlong = (axis: 0 | 1): number => {
    const off = place ? place[axis] - mix(ground.from[axis], ground.to[axis]) : 0;
    return Math.abs(off) < FURTHEST_SURPRISE * length ? off : 0;
  };
  const surprise = surpriseAlong(1);
  return {
    rise: mix(before.rise, after.rise) + surprise,
    hips: mix(before.hips, after.hips) + surprise,
    slope: mix(before.slope, after.slope),
    shift: mix(before.shift, after.shift) + (ground?.carries ? surpriseAlong(0) : 0),
  };
}

export function plantFeet(world: World, id: ActorId, skeleton: Skeleton, atMs: number): void {
  const { footing } = world.live(id);
  const physique = footing && world.assetOf(id)?.rigging?.physique;
  if (!physique) return;
  const soles = solesIn(skeleton.rig, physique);
  const [toStage, share] = [rigToStage(world, id, atMs), shareOf(footing, atMs)];
  const placings = soles.map((sole, i) => placingAt(world, footing.feet[i] as Foothold, sole, toStage, atMs, share));
  plant(skeleton, physique.hips, soles, placings);
}
