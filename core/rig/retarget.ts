// One skeleton's clip made to fit another: each bone does to its own set-up pose what its counterpart does to its.
import { TO_DEGREES, atan2, lengthOf, shortDegrees } from '../math/portable.js';
import { A, B, C, D, MATRIX_SIZE, TINY, WORLD_X, WORLD_Y, NO_ROTATION, ONLY_TRANSLATION } from './bones.js';
import { FIELDS, type Address, type Channel, type ClipData, type ConstraintData, type RigData } from './data.js';
import { mapChannel, sumChannels } from './retarget/channels.js';
import { BONE_SIZE, ROTATION, Rig, SCALE_X, SCALE_Y, X, Y } from './rig.js';
import { sample } from './sampling.js';
import { Skeleton } from './skeleton.js';

/** Keys a second for a turn that has to be read off the solved skeleton. */
const BAKING_RATE = 60;
/** In pixels. A bone this near its parent says nothing about the size of the body. */
const SHORTEST_SPAN = 1;
const IDENTITY = [1, 0, 0, 1] as const;

/** A skeleton in its set-up pose. */
class Body {
  readonly rig: Rig;
  readonly skeleton: Skeleton;
  private readonly rest: Float64Array;

  constructor(readonly data: RigData) {
    this.rig = new Rig(data);
    this.skeleton = new Skeleton(this.rig);
    this.skeleton.active.fill(1);
    this.skeleton.solve(this.rig.setup);
    this.rest = this.skeleton.world.slice();
  }

  /** From its parent up to the root. */
  above(bone: number): number[] {
    const parent = this.rig.parents[bone]!;
    return parent < 0 ? [] : [parent, ...this.above(parent)];
  }

  /** The axes that a bone's x and y are measured in. */
  axesOf(bone: number): readonly [a: number, b: number, c: number, d: number] {
    const at = this.rig.parents[bone]! * MATRIX_SIZE;
    return at < 0 ? IDENTITY : [this.rest[at + A]!, this.rest[at + B]!, this.rest[at + C]!, this.rest[at + D]!];
  }

  /** -1 under a mirror, where a growing rotation turns it clockwise. */
  senseOf(bone: number): number {
    const [a, b, c, d] = this.axesOf(bone);
    return this.followsTurns(bone) && a * d - b * c < 0 ? -1 : 1;
  }

  followsTurns(bone: number): boolean {
    const { inherit } = this.data.bones[bone]!;
    return inherit !== ONLY_TRANSLATION && inherit !== NO_ROTATION;
  }

  /** Bone -1 is the origin. */
  distance(from: number, to: number): number {
    const along = (axis: number): number =>
      (this.rest[from * MATRIX_SIZE + axis] ?? 0) - (this.rest[to * MATRIX_SIZE + axis] ?? 0);
    return lengthOf(along(WORLD_X), along(WORLD_Y));
  }

  /** How far the skeleton, as last solved, has turned a bone in the world. */
  turnOf(bone: number): number {
    const at = bone * MATRIX_SIZE;
    const angle = (world: Float64Array): number => atan2(world[at + C]!, world[at + A]!) * TO_DEGREES;
    return bone < 0 ? 0 : angle(this.skeleton.world) - angle(this.rest);
  }

  /** The length of the two-bone limb that a bone leads, as its IK target or a parent of that, or 0. */
  limbLedBy(bone: number): number {
    const limb = this.data.constraints.find(
      (each) =>
        each.is === 'ik' &&
        each.bones.length > 1 &&
        [each.target, ...this.above(each.target)].includes(bone) &&
        !this.above(each.bones[0]!).includes(bone),
    );
    return limb?.bones.reduce((sum, each) => sum + this.data.bones[each]!.length, 0) ?? 0;
  }
}

class Fitting {
  private readonly sourceOf: ReadonlyMap<number, number>;
  /** For each of the source's constraints, the one that does the same in the target, or -1. */
  private readonly twins: readonly number[];

  constructor(
    private readonly source: Body,
    private readonly clip: ClipData,
    private readonly target: Body,
    private readonly bones: ReadonlyMap<number, number>,
  ) {
    this.sourceOf = new Map([...bones].map(([from, to]) => [to, from]));
    this.twins = source.data.constraints.map((own) => target.data.constraints.findIndex((it) => this.isTwin(own, it)));
  }

  fitted(): ClipData {
    const { clip, source, target } = this;
    const pairs = [...this.sourceOf].map(([to, from]) => [from, to] as const);
    const baked = pairs.filter(([from, to]) => !this.turnsAlike(from, to));
    const carried = clip.channels.flatMap((channel) => {
      const index = this.indexOf(channel);
      const { of, field } = channel;
      if (index < 0) return [];
      if (of !== 'bone') return [{ ...channel, index }];
      if (field === X || field === Y || (field === ROTATION && baked.some(([, to]) => to === index))) return [];
      const [was, is] = [source.rig.setup.numbers[source.rig.numberAt(channel)]!, this.setupOf(index, field)];
      const sense = source.senseOf(channel.index) * target.senseOf(index);
      const factor = field === SCALE_X || field === SCALE_Y ? is / (was || 1) : sense;
      return [{ ...mapChannel(channel, (value) => is + (value - was) * factor), index }];
    });
    return {
      ...clip,
      channels: [
        ...carried,
        ...pairs.flatMap(([from, to]) => this.shifts(from, to)),
        ...this.bakedTurns(baked),
        ...this.released(),
      ],
      choices: this.choices(),
      deforms: [],
      sequences: [],
      drawOrder: undefined,
      resets: clip.resets
        .map(({ constraint, times }) => ({ constraint: this.twins[constraint] ?? -1, times }))
        .filter(({ constraint }) => constraint >= 0),
    };
  }

  private isTwin(own: ConstraintData, other: ConstraintData): boolean {
    const { bones } = this;
    if (own.is !== other.is || own.bones.length !== other.bones.length) return false;
    if (!own.bones.every((bone, i) => bones.get(bone) === other.bones[i])) return false;
    if (!('target' in own && 'target' in other)) return true;
    // Two targets that the map leaves out still move alike if they hang on bones that it pairs, other than the roots.
    const leader = [own.target, ...this.source.above(own.target).slice(0, -1)].find((bone) => bones.has(bone));
    if (leader === undefined || (leader !== own.target && this.isKeyed(own.target))) return false;
    return [other.target, ...this.target.above(other.target)].includes(bones.get(leader)!);
  }

  private isKeyed(bone: number): boolean {
    return this.clip.channels.some(({ of, index }) => of === 'bone' && index === bone);
  }

  private setupOf(bone: number, field: number): number {
    return this.target.rig.setup.numbers[bone * BONE_SIZE + field]!;
  }

  /** Slots and curves go by their names. */
  private indexOf({ of, index }: Address): number {
    const [from, to] = [this.source.data, this.target.data];
    if (of === 'constraint') return this.twins[index] ?? -1;
    if (of === 'curve') return to.curves.indexOf(from.curves[index]!);
    if (of === 'slot') return to.slots.findIndex(({ name }) => name === from.slots[index]!.name);
    const bone = this.bones.get(index) ?? -1;
    return this.sourceOf.get(bone) === index ? bone : -1;
  }

  private choices(): ClipData['choices'] {
    return this.clip.choices.flatMap((keys) => {
      const index = this.indexOf(keys);
      if (index < 0) return [];
      if (keys.of !== 'slot') return [{ ...keys, index }];
      const [from, to] = [this.source.data.slots[keys.index]!.keys, this.target.data.slots[index]!.keys];
      const values = keys.values.map((key) => (key < 0 ? key : to.indexOf(from[key]!)));
      return values.some((key, i) => key < 0 && keys.values[i]! >= 0) ? [] : [{ ...keys, index, values }];
    });
  }

  /** The source's bone that carries a bone of the target along, or -1. */
  private carrierOf(to: number): number {
    return this.sourceOf.get(this.target.above(to).find((bone) => this.sourceOf.has(bone)) ?? -1) ?? -1;
  }

  /** The source's bones above one that the map leaves out, whose moves it has to make for them. */
  private skippedAbove(from: number): number[] {
    const above = this.source.above(from);
    const mapped = above.findIndex((bone) => this.bones.has(bone));
    return mapped < 0 ? above : above.slice(0, mapped);
  }

  /** Whether its own keys are all that turns it, in both skeletons. */
  private turnsAlike(from: number, to: number): boolean {
    const { source, target } = this;
    const skipped = this.skippedAbove(from);
    const isDriven = (bone: number): boolean =>
      source.data.constraints.some(
        ({ is, bones }, i) => is !== 'physics' && this.twins[i]! < 0 && bones.includes(bone),
      );
    return (
      (source.above(from)[skipped.length] ?? -1) === this.carrierOf(to) &&
      source.followsTurns(from) === target.followsTurns(to) &&
      !skipped.some((bone) => this.isKeyed(bone)) &&
      ![from, ...skipped].some(isDriven)
    );
  }

  private bakedTurns(pairs: readonly (readonly [from: number, to: number])[]): Channel[] {
    if (pairs.length === 0) return [];
    const { source, target, clip } = this;
    const count = Math.ceil(clip.duration * BAKING_RATE - 1e-3);
    const times = Array.from({ length: Math.max(0, count) + 1 }, (_, i) => (clip.duration * i) / Math.max(1, count));
    const pose = source.rig.newPose();
    const local = new Float64Array(BONE_SIZE);
    const turns = pairs.map((): number[] => []);
    for (const time of times) {
      sample(source.rig, 0, time, pose);
      source.skeleton.solve(pose);
      pairs.forEach(([from, to], i) => {
        const turn = source.turnOf(from) - (target.followsTurns(to) ? source.turnOf(this.carrierOf(to)) : 0);
        const last = turns[i]!.at(-1) ?? 0;
        turns[i]!.push(last + shortDegrees(turn - last));
      });
    }
    return pairs.map(([, index], i) => {
      target.skeleton.localOf(index, local);
      const values = turns[i]!.map((turn) => local[ROTATION]! + turn * target.senseOf(index));
      return { of: 'bone', index, field: ROTATION, times, values, easings: times.map(() => 'linear') };
    });
  }

  /** An IK constraint whose target the clip does not move would hold its limb still, so it is switched off. */
  private released(): Channel[] {
    return this.target.data.constraints.flatMap(({ is, bones }, index): Channel[] =>
      is === 'ik' && !this.twins.includes(index) && bones.some((bone) => this.sourceOf.has(bone))
        ? [{ of: 'constraint', index, field: FIELDS.ik.indexOf('mix'), times: [0], values: [0], easings: ['linear'] }]
        : [],
    );
  }

  /** A foot's target goes as much further as the leg is longer, and any other bone as it lies further out. */
  private scaleOf(from: number, to: number): number {
    const { source, target } = this;
    if (source.limbLedBy(from) > 0 && target.limbLedBy(to) > 0) return target.limbLedBy(to) / source.limbLedBy(from);
    const spans = (own: number, other: number): readonly [number, number] => {
      const carrier = this.carrierOf(other);
      return [source.distance(own, carrier), target.distance(other, this.bones.get(carrier) ?? -1)];
    };
    const [was, is] = spans(from, to);
    if (was >= SHORTEST_SPAN && is >= SHORTEST_SPAN) return is / was;
    // A root has no size of its own, and has to cover the ground that the legs do.
    const led = [...this.bones].find(([own, other]) => source.limbLedBy(own) > 0 && target.limbLedBy(other) > 0);
    if (led) return this.scaleOf(...led);
    const all = [...this.bones].map(([own, other]) => spans(own, other));
    const total = (side: 0 | 1): number => all.reduce((sum, each) => sum + each[side], 0);
    return total(0) >= SHORTEST_SPAN && total(1) >= SHORTEST_SPAN ? total(1) / total(0) : 1;
  }

  /** A move keeps its direction in the world, however the two parents lie, so an x may become a y. */
  private shifts(from: number, to: number): Channel[] {
    const { source, target } = this;
    const movers = [from, ...this.skippedAbove(from)];
    const moves = this.clip.channels.filter(
      ({ of, index, field }) => of === 'bone' && field <= Y && movers.includes(index),
    );
    const [a, b, c, d] = target.axesOf(to);
    if (moves.length === 0 || Math.abs(a * d - b * c) < TINY) return [];
    const scale = this.scaleOf(from, to) / (a * d - b * c);
    return [X, Y].flatMap((field) => {
      const terms = moves.map((channel) => {
        const axes = source.axesOf(channel.index);
        const [x, y] = [axes[A + channel.field]!, axes[C + channel.field]!];
        const factor = scale * (field === X ? d * x - b * y : a * y - c * x);
        return { channel, factor, rest: source.rig.setup.numbers[source.rig.numberAt(channel)]! };
      });
      return sumChannels(source.rig, terms, { of: 'bone', index: to, field }, this.setupOf(to, field));
    });
  }
}

/**
 * `bones` leads from the source's bones to the target's. Events are kept, and so are the keys of slots and curves with
 * the same names. Deforms, sequences and the draw order belong to the source's pictures, and are left out.
 */
export function retarget(
  source: RigData,
  clip: ClipData,
  target: RigData,
  bones: ReadonlyMap<number, number>,
): ClipData {
  const known = new Map([...bones].filter(([from, to]) => source.bones[from] && target.bones[to]));
  return new Fitting(new Body({ ...source, clips: [clip] }), clip, new Body({ ...target, clips: [] }), known).fitted();
}
