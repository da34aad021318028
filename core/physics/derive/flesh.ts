// Where the pictures that each bone moves lie in the set-up pose, and the capsule that stands for them.
import { atan2, cos, lengthOf, sin } from '../../math/portable.js';
import { A, B, C, D, MATRIX_SIZE, WORLD_X, WORLD_Y } from '../../rig/bones.js';
import type { RigData, Vertices } from '../../rig/data.js';
import { restOf } from '../../rig/legs.js';
import { perRig, type Rig } from '../../rig/rig.js';
import { Skeleton } from '../../rig/skeleton.js';
import { worldPoints, worldSizeOf } from '../../rig/skinning.js';
import type { Point } from '../data.js';

/** A bit of a picture, in the rig's axes. */
export interface Speck {
  readonly x: number;
  readonly y: number;
  readonly area: number;
}

/** For each bone. */
export type Flesh = readonly (readonly Speck[])[];

/** A cut-out's picture, by its corners in its bone's axes. */
export interface Picture {
  readonly bone: number;
  readonly corners: readonly Point[];
}

export interface Capsule {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
}

type Pulls = readonly (readonly [bone: number, share: number])[];

const QUAD = [0, 1, 2, 2, 3, 0];
/** A drawing leaves the corners and the rim of its image empty. */
const DRAWN_SHARE = 0.85;
/** An even strip reaches this many standard deviations from its middle. */
const STRIP = Math.sqrt(3);

export const areaOf = (specks: readonly Speck[]): number => specks.reduce((sum, { area }) => sum + area, 0);

export function originOf(world: Float64Array, bone: number): Point {
  return [world[bone * MATRIX_SIZE + WORLD_X]!, world[bone * MATRIX_SIZE + WORLD_Y]!];
}

export function inWorld(world: Float64Array, bone: number, [x, y]: Point): Point {
  const m = world.subarray(bone * MATRIX_SIZE);
  return [m[A]! * x + m[B]! * y + m[WORLD_X]!, m[C]! * x + m[D]! * y + m[WORLD_Y]!];
}

/** The middles of a triangle's sides have the same mean and spread as its whole area. */
function scatter(
  into: Speck[][],
  points: ArrayLike<number>,
  triangles: readonly number[],
  pullsOf: (vertex: number) => Pulls,
): void {
  const [xOf, yOf] = [(i: number): number => points[2 * i]!, (i: number): number => points[2 * i + 1]!];
  for (let at = 0; at + 2 < triangles.length; at += 3) {
    const [p, q, r] = [triangles[at]!, triangles[at + 1]!, triangles[at + 2]!];
    const area = Math.abs((xOf(q) - xOf(p)) * (yOf(r) - yOf(p)) - (xOf(r) - xOf(p)) * (yOf(q) - yOf(p))) / 2;
    if (!(area > 0)) continue;
    for (let side = 0; side < 3; side++) {
      const [from, to] = [triangles[at + side]!, triangles[at + ((side + 1) % 3)]!];
      const [x, y] = [(xOf(from) + xOf(to)) / 2, (yOf(from) + yOf(to)) / 2];
      for (const [bone, share] of [...pullsOf(from), ...pullsOf(to)])
        into[bone]?.push({ x, y, area: (area * share) / 6 });
    }
  }
}

function scatterImage(into: Speck[][], corners: readonly number[], bone: number): void {
  const drawn = corners.map((value, i) => {
    const middle = (corners[i % 2]! + corners[4 + (i % 2)]!) / 2;
    return middle + (value - middle) * DRAWN_SHARE;
  });
  scatter(into, drawn, QUAD, () => [[bone, 1]]);
}

function pullsIn({ counts, bones, shares }: NonNullable<Vertices['weights']>): Pulls[] {
  let next = 0;
  return counts.map((count) => Array.from({ length: count }, () => [bones[next]!, shares[next++]!] as const));
}

/** Some skeletons keep all their pictures in skins, and show next to nothing without one. */
function fullestSkin({ skins, defaultSkin }: RigData): number {
  const counts = skins.map(({ entries }) => entries.length);
  const most = Math.max(0, ...counts);
  return most > 2 * (counts[defaultSkin] ?? 0) ? counts.indexOf(most) : -1;
}

/** Bones that lie along a path go where the path goes, so their flesh is that of the bones that bend it. */
function handToDrivers(flesh: Speck[][], skeleton: Skeleton): void {
  const { rig, world } = skeleton;
  const { bones, slots, attachments, constraints } = rig.data;
  const solid = (bone: number): number =>
    bones[bone]!.length > 0 || bones[bone]!.parent <= 0 ? bone : solid(bones[bone]!.parent);
  for (const constraint of constraints) {
    if (constraint.is !== 'path' || Math.min(constraint.mixX, constraint.mixY) < 1) continue;
    const path = attachments[skeleton.attachmentOf(rig.setup, constraint.slot)];
    if (path?.is !== 'path') continue;
    const drivers = [...new Set((path.vertices.weights?.bones ?? [slots[constraint.slot]!.bone]).map(solid))];
    const lines = drivers.map((bone): Capsule => {
      return { from: originOf(world, bone), to: inWorld(world, bone, [bones[bone]!.length, 0]), radius: 0 };
    });
    for (const speck of constraint.bones.flatMap((bone) => flesh[bone]!.splice(0))) {
      const gaps = lines.map((line) => gapTo(line, [speck.x, speck.y]));
      flesh[drivers[gaps.indexOf(Math.min(...gaps))] ?? 0]!.push(speck);
    }
  }
}

const attachedFlesh = perRig((rig): Flesh => {
  const { bones, slots, attachments } = rig.data;
  const flesh = bones.map((): Speck[] => []);
  const skeleton = new Skeleton(rig);
  skeleton.wear(fullestSkin(rig.data));
  skeleton.solve(rig.setup);
  for (const [slot, { bone, alpha, blend }] of slots.entries()) {
    const index = skeleton.attachmentOf(rig.setup, slot);
    const attachment = attachments[index];
    // Glows and shadows are no part of a body.
    if (!attachment || !skeleton.active[bone] || alpha < 0.5 || blend !== 'normal') continue;
    const points = new Float64Array(worldSizeOf(attachment));
    worldPoints(rig, rig.setup, skeleton.world, slot, index, points);
    if (attachment.is === 'region') scatterImage(flesh, [...points], bone);
    if (attachment.is !== 'mesh') continue;
    const pulls = attachment.vertices.weights && pullsIn(attachment.vertices.weights);
    scatter(flesh, points, attachment.triangles, (vertex) => pulls?.[vertex] ?? [[bone, 1]]);
  }
  handToDrivers(flesh, skeleton);
  return flesh;
});

/** A rig with no pictures at all is taken for a stick figure. */
export function fleshOf(rig: Rig, pictures: readonly Picture[]): Flesh {
  const rest = restOf(rig);
  const flesh = attachedFlesh(rig).map((specks) => [...specks]);
  const add = ({ bone, corners }: Picture): void =>
    scatterImage(
      flesh,
      corners.flatMap((corner) => inWorld(rest, bone, corner)),
      bone,
    );
  pictures.forEach(add);
  if (flesh.some((specks) => specks.length > 0)) return flesh;
  for (const [bone, { length }] of rig.data.bones.entries()) {
    const next = rig.data.bones.find(({ parent }) => parent === bone);
    const [x, y] = rig.data.skins.length === 0 && next && length > 0 ? [next.x, next.y] : [length, 0];
    const [u, v] = [-y / 5, x / 5];
    add({
      bone,
      corners: [
        [u, v],
        [x + u, y + v],
        [x - u, y - v],
        [-u, -v],
      ],
    });
  }
  return flesh;
}

/** It lies along the specks' longest spread. Undefined if they have no area. */
export function capsuleAround(specks: readonly Speck[]): Capsule | undefined {
  const total = areaOf(specks);
  if (!(total > 0)) return undefined;
  const mean = (of: (speck: Speck) => number): number =>
    specks.reduce((sum, speck) => sum + of(speck) * speck.area, 0) / total;
  const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const xx = mean(({ x }) => (x - midX) * (x - midX));
  const yy = mean(({ y }) => (y - midY) * (y - midY));
  const xy = mean(({ x, y }) => (x - midX) * (y - midY));
  const lean = lengthOf(xx - yy, 2 * xy);
  const radius = STRIP * Math.sqrt(Math.max(0, xx + yy - lean) / 2);
  const half = STRIP * Math.sqrt((xx + yy + lean) / 2) - radius;
  const angle = atan2(2 * xy, xx - yy) / 2;
  const [dx, dy] = [half * cos(angle), half * sin(angle)];
  return { from: [midX - dx, midY - dy], to: [midX + dx, midY + dy], radius };
}

export const distanceOf = (from: Point, to: Point): number => lengthOf(to[0] - from[0], to[1] - from[1]);

/** Negative inside. */
export function gapTo({ from, to, radius }: Capsule, point: Point): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return distanceOf([from[0] + dx * share, from[1] + dy * share], point) - radius;
}
