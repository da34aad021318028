// One rigged actor's skeleton at a time: its graph or its clips, then the script's moves, then its constraints.
import type { ActorId } from '../../film/film.js';
import type { Rigging } from '../../project/catalogue.js';
import { blend } from '../../rig/blending.js';
import { BONE_SIZE, copyPose, rigOf, type Pose, type Rig } from '../../rig/rig.js';
import { sample } from '../../rig/sampling.js';
import { Skeleton } from '../../rig/skeleton.js';
import { mixSprings, newSprings, type Springs } from '../../rig/springs.js';
import { plantFeet } from '../physics/grounding-pose.js';
import { shareOf } from '../steps.js';
import type { World } from '../world.js';
import type { Animating } from './animating.js';
import { addMoves, isMoved } from './bones.js';
import { fadeMsOf, playbackAt, secondsInto, type Playback } from './playback.js';

export interface Stepped {
  readonly springs: Springs;
  readonly seconds: number;
}

export class Figure {
  readonly rig: Rig;
  readonly skeleton: Skeleton;
  readonly pose: Pose;
  /** Its children that are bones, from the root outwards. */
  readonly bones: readonly (readonly [id: ActorId, bone: number])[];
  private readonly incoming: Pose;
  private readonly springs: Springs;
  private readonly local = new Float64Array(BONE_SIZE);
  private skin?: number;

  constructor(
    private readonly world: World,
    readonly id: ActorId,
    readonly rigging: Rigging,
    private readonly animating: Animating,
  ) {
    this.rig = rigOf(rigging.rig);
    this.skeleton = new Skeleton(this.rig);
    this.pose = this.rig.newPose();
    this.incoming = this.rig.newPose();
    this.springs = newSprings(this.rig);
    this.bones = world
      .partsOf(id)
      .flatMap((part) => {
        const bone = world.childOf(part)?.bone;
        return bone === undefined ? [] : [[part, bone] as const];
      })
      .sort((a, b) => a[1] - b[1]);
  }

  /** With `stepped`, its physics constraints move on from that state, which is changed, by so many seconds. */
  solve(atMs: number, stepped?: Stepped): void {
    const { world, skeleton, pose } = this;
    const skin = world.formOf(this.id)?.skin ?? -1;
    if (skin !== this.skin) skeleton.wear((this.skin = skin));
    const animator = this.animating.animatorOf(this.id);
    if (animator) animator.poseAt(this.animating.shareAt(this.id, atMs), skeleton, pose);
    else this.play(playbackAt(this.rigging, world.live(this.id).playback, atMs), atMs);
    // A constraint would undo a move of the bones that it drives, so those are moved after it.
    this.eachMoved(0, (id, bone) => this.move(id, bone, atMs, pose.numbers, bone * BONE_SIZE));
    skeleton.solve(pose, stepped?.springs ?? this.springsAt(atMs), stepped?.seconds);
    animator?.afterSolve(skeleton);
    plantFeet(world, this.id, skeleton, atMs);
    this.eachMoved(1, (id, bone) => {
      skeleton.localOf(bone, this.local);
      this.move(id, bone, atMs, this.local, 0);
      skeleton.setLocal(bone, this.local);
    });
  }

  private play(playback: Playback, atMs: number): void {
    const { rig, rigging, pose, incoming, skeleton } = this;
    const weight = (atMs - playback.startMs) / fadeMsOf(rigging, this.world.film.fps);
    const from = weight < 1 ? playback.from : undefined;
    if (from) this.play(from, atMs);
    // Key times are 32-bit, so a time that is meant to be on a key has to be too.
    sample(rig, playback.clip, Math.fround(secondsInto(rigging, playback, atMs)), incoming, skeleton.active);
    if (from) blend(rig, pose, incoming, Math.max(0, weight));
    else copyPose(incoming, pose);
  }

  private eachMoved(constrained: 0 | 1, move: (id: ActorId, bone: number) => void): void {
    for (const [id, bone] of this.bones)
      if (this.skeleton.constrained[bone] === constrained && isMoved(this.world, id)) move(id, bone);
  }

  private move(id: ActorId, bone: number, atMs: number, into: Float64Array, start: number): void {
    const setup = this.rigging.rig.bones[bone];
    if (setup) addMoves(this.world, id, setup, atMs, into, start);
  }

  private springsAt(atMs: number): Springs | undefined {
    const { sway } = this.world.live(this.id);
    if (!sway) return undefined;
    mixSprings(sway.before, sway.after, shareOf(sway, atMs), this.springs);
    return this.springs;
  }
}
