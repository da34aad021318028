import * as z from 'zod/mini';
import { worded } from '../../json/format.js';
import { key } from '../../json/keys.js';
import { clamp, lengthOf } from '../../math/portable.js';
import { A, B, C, D, MATRIX_SIZE, WORLD_X, WORLD_Y } from '../../rig/bones.js';
import { reach } from '../../rig/reach.js';
import type { Pose } from '../../rig/rig.js';
import type { Skeleton } from '../../rig/skeleton.js';
import { speedOf } from '../gait/cycles.js';
import { Footing, isStill } from '../gait/footing.js';
import { gaitsOf } from '../gait/gait.js';
import { isWithin, legOf, legsOf, middleOfSole, spanOf, type Leg } from '../../rig/legs.js';
import { nodeType, type Builder, type GraphNode, type Input, type JsonOf, type Run } from '../node.js';
import { amount, reference, tagged } from '../references.js';
import type { Played, Service } from '../service.js';
import type { NodeDetail } from '../status.js';

/** A knee snaps as it comes straight, so a leg is stretched only to this share of its length. */
const STRETCHED = 0.99;
/** In leg lengths: how far the hips sink for a foot that is out of reach. */
const DEEPEST_DIP = 0.2;
/** An urge to step that does not wait for the other feet to be down. */
const URGENT = 1.6;
/** In pixels. */
const NEGLIGIBLE = 1e-3;

const FOOT = z.strictObject({
  bone: reference('bone', '脚', '脚的骨骼。它上面要有小腿和大腿两节。'),
  curve: z.optional(
    reference('curve', '着地曲线', '脚踩着地时是 1、离地时是 0 的曲线。没有这条曲线的动画仍然看脚的高低。'),
  ),
});

const KEYS = {
  input: reference('input', '输入', '要站稳的节点或动画。'),
  feet: key(
    z.array(
      worded(z.union([tagged(z.string(), 'bone'), FOOT]), {
        title: '一只脚',
        wanted: '放在引号里的骨骼名，或者写着 bone 和 curve 的一对花括号',
        examples: [''],
      }),
    ),
    ['脚', '哪几根骨骼是脚。不写就按名字和骨架的样子去找。', '一对方括号，里面是骨骼名'],
    [''],
  ),
  weight: z.optional(amount('分量', '1 是踩住，0 是不管，比如溜冰的时候。不写就是 1。')),
};

/** Tells the locks of every clip that moves the body, also of those that a cached pose plays after their own turn. */
class Ground implements Service {
  readonly locks: FootLock[] = [];
  private readonly speeds: number[] = [];

  constructor(private readonly build: Builder) {}

  beforeUpdate(): void {
    for (const { feet } of this.locks) for (const foot of feet) foot.beginUpdate();
  }

  played(run: Run, played: Readonly<Played>): void {
    const { clip, motion } = played;
    if (!(motion > 0)) return;
    const { rig, animation } = this.build;
    // A walk that has the whole body and goes nowhere is on a treadmill, as before a background that scrolls.
    const isOnTheSpot = motion > 0.999 && isStill(run);
    const travels = !isOnTheSpot && !animation.clips[clip]?.rootMotion && this.speedOf(clip) !== 0;
    for (const { feet } of this.locks)
      for (const foot of feet) foot.hear(played, rig.data.clips[clip]!.duration, travels);
  }

  afterUpdate(run: Run): void {
    for (const lock of this.locks) lock.tread(run);
  }

  private speedOf(clip: number): number {
    return (this.speeds[clip] ??= speedOf(this.build, clip));
  }
}

function legsFrom(build: Builder, feet: JsonOf<typeof KEYS>['feet']): readonly Leg[] {
  if (!feet) return legsOf(build.rig);
  const legs = feet.flatMap((foot) => {
    const { bone, curve } = typeof foot === 'string' ? { bone: foot, curve: undefined } : foot;
    const leg = legOf(build.rig, build.bone(bone));
    return leg ? [{ ...leg, curve: curve === undefined ? undefined : build.curve(curve) }] : [];
  });
  return legs.filter(({ foot }, i) => legs.findIndex((other) => other.foot === foot) === i);
}

class FootLock implements GraphNode {
  readonly feet: readonly Footing[];
  private readonly input: Input;
  private readonly weight: (run: Run) => number;
  /** Where the number of the last step that it was updated in lies. */
  private readonly at: number;
  private readonly names: readonly string[];
  /** The lowest bone that all of the legs hang on. */
  private readonly pelvis: number;
  /** The world matrix that each foot is to have. */
  private readonly goals: Float64Array;

  constructor(build: Builder, json: JsonOf<typeof KEYS>) {
    const { rig, animation } = build;
    const legs = legsFrom(build, json.feet);
    this.feet = legs.map((leg) => new Footing(leg, gaitsOf(rig, animation.clips), (count) => build.reserve(count)));
    // A bone may go by the skeleton's name and by one from actor.json, which is the one that its writer knows.
    this.names = legs.map(({ foot }) => {
      const own = rig.data.bones[foot]!.name;
      return animation.boneNames.find(([name, bone]) => bone === foot && name !== own)?.[0] ?? own;
    });
    this.input = build.input(json.input);
    this.weight = build.amount(json.weight, 1);
    this.at = build.reserve(1);
    this.goals = new Float64Array(legs.length * MATRIX_SIZE);
    let pelvis = rig.parents[legs[0]?.hip ?? 0] ?? -1;
    while (pelvis >= 0 && !legs.every(({ hip }) => isWithin(rig, hip, pelvis))) pelvis = rig.parents[pelvis]!;
    this.pelvis = pelvis;
    build.service(Ground).locks.push(this);
  }

  initialise(run: Run): void {
    for (const foot of this.feet) foot.reset(run);
  }

  update(run: Run): void {
    run.numbers[this.at] = run.step;
    this.input.update(run);
  }

  /** Called once all the clips of the update have been heard. One foot at a time takes a step of its own. */
  tread(run: Run): void {
    const { feet } = this;
    if (run.numbers[this.at] !== run.step) return;
    if (!(this.weight(run) > 0)) {
      this.initialise(run);
      return;
    }
    let [keenest, most, isAnyUp] = [-1, 1, false];
    for (let i = 0; i < feet.length; i++) {
      const urge = feet[i]!.urgeToStep(run);
      isAnyUp ||= feet[i]!.isUp(run);
      if (urge < most) continue;
      keenest = i;
      most = urge;
    }
    for (let i = 0; i < feet.length; i++) feet[i]!.advance(run, i === keenest && (!isAnyUp || most >= URGENT));
  }

  evaluate(run: Run, into: Pose): void {
    this.input.evaluate(run, into);
  }

  afterSolve(run: Run, skeleton: Skeleton, _pose: Pose, share: number): void {
    const { feet, goals, pelvis } = this;
    const { world } = skeleton;
    const weight = share * clamp(this.weight(run), 0, 1);
    let [dip, moved] = [0, 0];
    for (let i = 0; i < feet.length; i++) {
      const foot = feet[i]!;
      const to = i * MATRIX_SIZE;
      for (let k = 0; k < MATRIX_SIZE; k++) goals[to + k] = world[foot.leg.foot * MATRIX_SIZE + k]!;
      if (!skeleton.active[foot.leg.foot]) continue;
      const x = foot.shiftX(run, middleOfSole(skeleton.rig, foot.leg.foot, world, WORLD_X)) * weight;
      const y = foot.shiftY(run, middleOfSole(skeleton.rig, foot.leg.foot, world, WORLD_Y)) * weight;
      goals[to + WORLD_X]! += x;
      goals[to + WORLD_Y]! += y;
      moved = Math.max(moved, lengthOf(x, y));
      dip = Math.max(dip, this.dipFor(i, world) * foot.bearing(run));
    }
    if (moved < NEGLIGIBLE) return;
    if (dip > 0 && pelvis >= 0) {
      const at = pelvis * MATRIX_SIZE;
      const y = world[at + WORLD_Y]! - dip;
      skeleton.place(pelvis, world[at + A]!, world[at + B]!, world[at + C]!, world[at + D]!, world[at + WORLD_X]!, y);
    }
    for (let i = 0; i < feet.length; i++) {
      const { foot } = feet[i]!.leg;
      const to = i * MATRIX_SIZE;
      reach(skeleton, foot, goals[to + WORLD_X]!, goals[to + WORLD_Y]!, 1);
      // The foot keeps its tilt, or it would dig into the ground as the shin turns.
      const x = world[foot * MATRIX_SIZE + WORLD_X]!;
      const y = world[foot * MATRIX_SIZE + WORLD_Y]!;
      skeleton.place(foot, goals[to + A]!, goals[to + B]!, goals[to + C]!, goals[to + D]!, x, y);
    }
  }

  detail(run: Run): NodeDetail {
    if (this.feet.length === 0) return { note: '没有找到脚', englishNote: 'no feet found' };
    const down = this.names.filter((_, i) => !this.feet[i]!.isUp(run));
    if (down.length === 0) return { note: '腾空', englishNote: 'in the air' };
    return { note: `踩住：${down.join('、')}`, englishNote: `planted: ${down.join(', ')}` };
  }

  /** How far the hips have to sink for a leg to reach its goal. */
  private dipFor(index: number, world: Float64Array): number {
    const { foot, knee, hip, length } = this.feet[index]!.leg;
    const longest = Math.max(
      spanOf(world, hip, foot),
      STRETCHED * (spanOf(world, hip, knee) + spanOf(world, knee, foot)),
    );
    const across = this.goals[index * MATRIX_SIZE + WORLD_X]! - world[hip * MATRIX_SIZE + WORLD_X]!;
    const down = world[hip * MATRIX_SIZE + WORLD_Y]! - this.goals[index * MATRIX_SIZE + WORLD_Y]!;
    return clamp(down - Math.sqrt(Math.max(0, longest * longest - across * across)), 0, DEEPEST_DIP * length);
  }
}

export const FOOT_LOCK = nodeType({
  type: 'footLock',
  title: '踩稳',
  help: '让踩在地上的脚留在原地，起步、变速和停下时都不打滑。停下后脚没站好，会自己挪一小步。放在最靠近输出的地方。',
  keys: KEYS,
  build: (json, build) => new FootLock(build, json),
  describe: ({ feet }) =>
    feet ? `踩稳${feet.map((foot) => (typeof foot === 'string' ? foot : foot.bone)).join('、')}` : '脚不打滑',
  english: {
    title: 'Foot lock',
    describe: ({ feet }) =>
      feet ? `plants ${feet.map((foot) => (typeof foot === 'string' ? foot : foot.bone)).join(', ')}` : 'no sliding',
  },
});
