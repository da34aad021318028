// Turns an actor's properties into a body's pose and motion, and a body's step back into properties.
import type { ActorId } from '../../film/film.js';
import { shortRadians, TO_DEGREES, TO_RADIANS } from '../../math/portable.js';
import type { BodyMotion, BodyPose, BodyState } from '../../physics/interfaces.js';
import { conversionOf, conversionUnder, placementOf, vectorOf } from '../placement.js';
import { STEP_SECONDS, type Stride } from '../steps.js';
import { putTrack, trackOf } from '../stored.js';
import { addToTrack, lineTrack, still, valueOf, type Timing, type Track } from '../track.js';
import type { World } from '../world.js';

export const PLACE = ['相对位置', '相对旋转角度'] as const;
export const MOTION = ['速度', '角速度'] as const;

const GLANCE_MS = 0.5;
/** A second. What is slower than this is rounding. */
const CRAWL = 1e-3;

const timingOf = ({ fromMs, toMs }: Stride): Timing => ({
  startMs: fromMs,
  durationMs: toMs - fromMs,
  cutMs: toMs,
  tween: '线性',
});

const valueAt = (world: World, id: ActorId, name: string, atMs: number): readonly number[] =>
  valueOf(trackOf(world, id, name), atMs);

export function shownPose(world: World, id: ActorId, atMs: number): BodyPose {
  const { matrix, rotation } = placementOf(world, id, atMs);
  return { position: [matrix[4], matrix[5]], angle: rotation * TO_RADIANS };
}

/** The same without what 动画代码 lays on top, which would otherwise be counted again at every step. */
export function storedPose(world: World, id: ActorId, atMs: number): BodyPose {
  const parent = placementOf(world, world.live(id).parent, atMs);
  const [position = [], [degrees = 0] = []] = PLACE.map((name) =>
    conversionUnder(parent, name).toStage(valueAt(world, id, name, atMs)),
  );
  return { position: vectorOf(position), angle: degrees * TO_RADIANS };
}

export function storedMotion(world: World, id: ActorId, atMs: number): BodyMotion {
  const [spin = 0] = valueAt(world, id, '角速度', atMs);
  return { velocity: vectorOf(valueAt(world, id, '速度', atMs)), spin: spin * TO_RADIANS };
}

export const isStill = ({ velocity, spin }: BodyMotion): boolean =>
  velocity[0] === 0 && velocity[1] === 0 && spin === 0;

/** How it was moving as it came to a time, or else how it sets off. The rule is exact for the tweens' parabolas. */
export function shownMotion(world: World, id: ActorId, atMs: number): BodyMotion {
  const now = shownPose(world, id, atMs);
  const towards = (ms: number): BodyMotion => {
    const [near, far] = [shownPose(world, id, atMs + ms), shownPose(world, id, atMs + 2 * ms)];
    const rate = (change: (pose: BodyPose) => number): number => {
      const value = ((4 * change(near) - change(far)) * 500) / ms;
      return Math.abs(value) < CRAWL ? 0 : value;
    };
    return {
      velocity: [
        rate(({ position }) => position[0] - now.position[0]),
        rate(({ position }) => position[1] - now.position[1]),
      ],
      spin: rate(({ angle }) => shortRadians(angle - now.angle)),
    };
  };
  const arriving = towards(-GLANCE_MS);
  return isStill(arriving) ? towards(GLANCE_MS) : arriving;
}

export function putMotion(world: World, id: ActorId, { velocity, spin }: BodyMotion): void {
  putTrack(world, id, '速度', still(velocity));
  putTrack(world, id, '角速度', still([spin * TO_DEGREES]));
}

/** Ends whatever is under way in some properties. */
export function freeze(world: World, id: ActorId, names: readonly string[], atMs: number): void {
  for (const name of names) putTrack(world, id, name, still(valueAt(world, id, name, atMs)));
}

/** Moves an actor on by its 速度 and 角速度, on top of what else moves it. */
export function coast(world: World, id: ActorId, stride: Stride): void {
  const seconds = Math.min(STEP_SECONDS, (stride.toMs - stride.fromMs) / 1000);
  PLACE.forEach((name, i) => {
    const amount = valueAt(world, id, MOTION[i] ?? '', (stride.fromMs + stride.toMs) / 2).map((rate) => rate * seconds);
    if (amount.every((part) => part === 0)) return;
    const own = conversionOf(world, id, name, stride.fromMs, true).fromStage(amount);
    putTrack(world, id, name, addToTrack(trackOf(world, id, name), own, timingOf(stride)));
  });
}

/** Writes a step as straight lines. They count as 变更为, so one from the script within the step replaces them. */
export function publish(world: World, id: ActorId, state: BodyState, stride: Stride): void {
  const { parent, tracks } = world.live(id);
  const [above, timing] = [placementOf(world, parent, stride.toMs), timingOf(stride)];
  const line = (name: string, to: readonly number[]): Track => {
    const from = valueAt(world, id, name, stride.fromMs);
    return from.every((part, i) => part === to[i]) ? still(to) : lineTrack(from, to, timing);
  };
  const placed = (name: string, to: readonly number[]): Track =>
    line(name, parent === undefined ? to : conversionUnder(above, name).fromStage(to));
  world.change(id, {
    placed: true,
    tracks: {
      ...tracks,
      相对位置: placed('相对位置', state.position),
      相对旋转角度: placed('相对旋转角度', [state.angle * TO_DEGREES]),
      速度: line('速度', state.velocity),
      角速度: line('角速度', [state.spin * TO_DEGREES]),
    },
  });
}
