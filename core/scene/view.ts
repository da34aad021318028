// What the camera sees.
import type { ActorId } from '../film/film.js';
import { compose, multiply, type Matrix } from './matrix.js';
import { placementOf, vectorOf } from './placement.js';
import { readNumbers } from './reading.js';
import { endOf, progressOf, type Timing } from './track.js';
import type { Lens, World } from './world.js';

/** x, y, rotation and the two zooms. */
function framingOf(world: World, { camera, from }: Lens, atMs: number): readonly number[] {
  const { matrix, rotation } = placementOf(world, camera, atMs);
  const [width, height] = vectorOf(readNumbers(world, camera, '摄像机尺寸', atMs));
  const fit = Math.min(world.film.size[0] / width, world.film.size[1] / height);
  const framing = [
    matrix[4],
    matrix[5],
    rotation,
    ...readNumbers(world, camera, '变焦比例', atMs).map((zoom) => zoom * fit),
  ];
  const progress = from ? progressOf(from, atMs) : 1;
  if (!from || progress === 1) return framing;
  return framingOf(world, from.lens, atMs).map((start, i) => start + ((framing[i] ?? 0) - start) * progress);
}

export function viewOf(world: World, stage: ActorId, atMs: number): Matrix {
  const [x = 0, y = 0, rotation = 0, zoomX = 1, zoomY = 1] = framingOf(world, world.setOf(stage).lens, atMs);
  return multiply(multiply([zoomX, 0, 0, zoomY, 0, 0], compose([0, 0], -rotation, [1, 1])), [1, 0, 0, 1, -x, -y]);
}

const LONGEST_CHAIN = 16;

/** Forgets the switches that are over, and the oldest of very many that overlap. */
function pruned({ camera, from }: Lens, atMs: number, depth = 0): Lens {
  const done = !from || depth >= LONGEST_CHAIN || (endOf(from) <= atMs && progressOf(from, atMs) === 1);
  return done ? { camera } : { camera, from: { ...from, lens: pruned(from.lens, atMs, depth + 1) } };
}

export function switchCamera(world: World, stage: ActorId, camera: ActorId, timing: Timing): void {
  world.changeSet(stage, {
    lens: { camera, from: { ...timing, lens: pruned(world.setOf(stage).lens, timing.startMs) } },
  });
}
