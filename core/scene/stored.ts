// The numeric properties as an actor stores them: relative to its parent, with running 动画代码 on top.
import { hasFailed, type Pose } from '../code/runner.js';
import type { ActorId } from '../film/film.js';
import type { AssetForm, ChildPose } from '../project/catalogue.js';
import { parseColour } from '../text/colour.js';
import { PROPERTY_NAMES, propertyNamed } from '../vocabulary/properties.js';
import { moveTrack, progressOf, still, valueOf, type Track } from './track.js';
import type { CodeRun, World } from './world.js';

/** Where each property that code can change lies in a `Pose`. */
const IN_POSE: ReadonlyMap<string, readonly [from: number, to: number]> = new Map([
  ['相对位置', [0, 2]],
  ['相对缩放比例', [2, 4]],
  ['相对旋转角度', [4, 5]],
  ['相对倾斜角度', [5, 6]],
  ['透明度', [6, 7]],
]);

const initialTracks = new Map<string, Track>();

export function trackOf(world: World, id: ActorId, property: string): Track {
  const written = world.live(id).tracks[property];
  if (written) return written;
  const own = ownStartOf(world, id, property);
  if (own) return still(own);
  let track = initialTracks.get(property);
  if (!track) {
    const { initial } = propertyNamed(property);
    track = still(typeof initial === 'string' ? (parseColour(initial) ?? []) : ([initial].flat() as number[]));
    initialTracks.set(property, track);
  }
  return track;
}

/** The value that one actor starts with, where that is not the property's usual one. */
function ownStartOf(world: World, id: ActorId, property: string): readonly number[] | undefined {
  const { home, child } = world.actor(id);
  if (child !== undefined) return restOf(poseIn(world, id, world.assetOf(id)?.forms[0]))[property];
  if (property === '相对位置') return home;
  // These are read for every actor in every frame, and looking a name up takes longer than the rest.
  if (IN_POSE.has(property)) return undefined;
  if (!PROPERTY_NAMES.find(property)) return [Number(world.propertyOf(id, property).initial)];
  if (property === '摄像机尺寸') return world.film.size;
  const rate = property === '帧率' ? world.assetOf(id)?.frameRate : undefined;
  return rate === undefined ? undefined : [rate];
}

/** A child of an asset as a form has it. */
export function poseIn(world: World, id: ActorId, form: AssetForm | undefined): ChildPose {
  const child = world.childOf(id);
  const posed = child && form?.poses && Object.hasOwn(form.poses, child.name) ? form.poses[child.name] : undefined;
  if (!posed) return child ?? {};
  const {
    position = child?.position,
    rotation = child?.rotation,
    scale = child?.scale,
    visible = child?.visible,
    art = child?.art,
  } = posed;
  return { position, rotation, scale, visible, art };
}

function restOf({
  position = [0, 0],
  rotation = 0,
  scale = [1, 1],
}: ChildPose): Readonly<Record<string, readonly number[]>> {
  return { 相对位置: position, 相对旋转角度: [rotation], 相对缩放比例: scale };
}

/** Changes an actor's form. Its children move as the poses differ, and keep what the script has added to them. */
export function changeForm(world: World, id: ActorId, form: string, atMs: number): void {
  const former = world.formOf(id);
  world.change(id, { form });
  for (const part of world.partsOf(id)) {
    const [from, to] = [restOf(poseIn(world, part, former)), restOf(poseIn(world, part, world.formOf(id)))];
    for (const [property, target] of Object.entries(to)) {
      const moves = target.map((value, i) => value - (from[property]?.[i] ?? 0));
      if (moves.every((move) => move === 0)) continue;
      const track = trackOf(world, part, property);
      putTrack(
        world,
        part,
        property,
        moveTrack(
          track,
          valueOf(track, atMs).map((value, i) => value + (moves[i] ?? 0)),
          atMs,
        ),
      );
    }
  }
}

export function putTrack(world: World, id: ActorId, property: string, track: Track): void {
  world.change(id, { tracks: { ...world.live(id).tracks, [property]: track } });
}

export function storedValue(world: World, id: ActorId, property: string, atMs: number): readonly number[] {
  const run = world.live(id).runs.at(-1);
  const slice = run && IN_POSE.get(property);
  return slice ? poseAfter(world, run, id, atMs).slice(...slice) : valueOf(trackOf(world, id, property), atMs);
}

function poseBefore(world: World, run: CodeRun, id: ActorId, atMs: number): Pose {
  const { runs } = world.live(id);
  const earlier = runs[runs.indexOf(run) - 1];
  if (earlier) return poseAfter(world, earlier, id, atMs);
  return [...IN_POSE.keys()].flatMap((property) => valueOf(trackOf(world, id, property), atMs));
}

const results = new WeakMap<CodeRun, { version: number; atMs: number; poses: Map<ActorId, Pose> }>();

function poseAfter(world: World, run: CodeRun, id: ActorId, atMs: number): Pose {
  let result = results.get(run);
  if (result?.version !== world.version || result.atMs !== atMs) {
    const before = run.actors.map((actor) => poseBefore(world, run, actor, atMs));
    const after = world.sandbox?.update(run.source, {
      startMs: run.startMs,
      atMs,
      weight: progressOf(run, atMs),
      poses: before,
    });
    // Code that passed its check can still fail at another time. It then changes nothing.
    const poses = after && !hasFailed(after) ? after : before;
    result = { version: world.version, atMs, poses: new Map(run.actors.map((actor, i) => [actor, poses[i] ?? []])) };
    results.set(run, result);
  }
  return result.poses.get(id) ?? [];
}

/** Ends a run of code, and keeps what it changed in its last call. */
export function finishRun(world: World, run: CodeRun, atMs: number): void {
  const actors = run.actors.filter((id) => world.live(id).runs.includes(run));
  const changes = actors.map((id) => [id, poseBefore(world, run, id, atMs), poseAfter(world, run, id, atMs)] as const);
  for (const [id, before, after] of changes) {
    for (const [property, [from]] of IN_POSE) {
      const track = trackOf(world, id, property);
      const now = valueOf(track, atMs);
      const value = now.map((part, i) => part + (after[from + i] ?? 0) - (before[from + i] ?? 0));
      if (now.every((_, i) => after[from + i] === before[from + i])) continue;
      putTrack(world, id, property, moveTrack(track, value, atMs));
      if (property === '相对位置') world.change(id, { placed: true });
    }
    world.change(id, { runs: world.live(id).runs.filter((other) => other !== run) });
  }
}
