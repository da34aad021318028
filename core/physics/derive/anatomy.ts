// Which bones of a rig are its trunk and main limbs.
import { isWithin, legsOf, restOf, spanOf } from '../../rig/legs.js';
import type { Rig } from '../../rig/rig.js';
import { areaOf, type Capsule, capsuleAround, distanceOf, type Flesh, gapTo, originOf, type Speck } from './flesh.js';

const words = (english: string, chinese: string): RegExp =>
  new RegExp(`(?<![a-z])(?:${english})s?(?![a-z])|${chinese}`);

const KINDS = {
  /** What gives way when a body lands on it, or is only held. */
  soft: words(
    'hair|fringe|bang|ear|scarf|cape|cloak|skirt|ribbon|feather|strap|stirrup|rope|antenna|tongue|shadow|gun|sword|weapon|shield|bag',
    '发|髮|辫|耳|巾|披风|斗篷|裙|飘带|须|舌|影|枪|剑|刀|盾',
  ),
  /** What is carried, and moves with its carrier. */
  carried: words('pack|backpack|hat|saddle|belt|control|holder|target|ik', '包|帽|鞍|腰带'),
  head: words('head|face|skull', '^[头頭脸臉]部?$|脑袋'),
  tail: words('tail', '尾'),
  knee: words('shin|knee|calf|lower.leg|leg.*(?:lower|down)', '小腿|膝'),
  elbow: words('forearm|elbow|bracer|lower.arm|arm.*(?:lower|down)', '前臂|小臂|下臂|肘'),
  extremity: words('hand|fist|foot|paw|hoof', '手$|掌|脚|腳|足|蹄'),
  arm: words('arm|wing', '臂|胳膊|翅|翼'),
  leg: words('leg|thigh', '腿'),
} as const;
export type Kind = keyof typeof KINDS;

/** As a share of the figure's size: joints lie at least this far apart, and a limb reaches at least this far. */
const SHORTEST = 0.065;
/** A limb has at least this share of all the pictures' area. */
const SLIGHTEST = 0.003;
/** More bodies cost time, and make a chain that the solver cannot keep taut. */
const MOST_BODIES = 28;

export function kindOf(name: string): Kind | undefined {
  const spaced = name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].test(spaced));
}

/** A foot that hangs on an IK target has no leg above it, and one without a name or a fellow is likelier a wheel. */
export function feetOf(rig: Rig): number[] {
  const { bones, constraints } = rig.data;
  const legs = legsOf(rig).filter(({ knee }) => !constraints.some((each) => each.is === 'ik' && each.target === knee));
  return legs.map(({ foot }) => foot).filter((foot) => legs.length > 1 || kindOf(bones[foot]!.name) === 'extremity');
}

/** The bone that all these legs hang from. */
export function hipsOf(rig: Rig, feet: readonly number[]): number | undefined {
  let hips = feet[0];
  if (hips === undefined) return undefined;
  for (let up = 0; up < 3; up++) hips = Math.max(0, rig.parents[hips]!);
  while (hips > 0 && !feet.every((foot) => isWithin(rig, foot, hips!))) hips = Math.max(0, rig.parents[hips]!);
  return hips;
}

export class Anatomy {
  readonly kinds: readonly (Kind | undefined)[];
  /** About the figure's height. */
  readonly size: number;
  readonly feet: readonly number[];
  /** The bone of the body that all the others hang from. */
  readonly hub: number;
  private readonly rest: Float64Array;
  /** The flesh that can bear weight. */
  private readonly firm: Flesh;
  /** For each bone, the area of that on it and below it. */
  private readonly bulk: readonly number[];
  /** For each bone, whether it may have a body of its own. */
  private readonly free: boolean[] = [];

  constructor(
    readonly rig: Rig,
    private readonly flesh: Flesh,
  ) {
    const { bones, constraints } = rig.data;
    this.rest = restOf(rig);
    this.kinds = bones.map(({ name }) => kindOf(name));
    const sways = new Set(constraints.flatMap(({ is, bones: moved }) => (is === 'physics' ? moved : [])));
    const targets = new Set(constraints.flatMap((each) => (each.is === 'ik' ? [each.target] : [])));
    const [soft, isDetail]: [boolean[], boolean[]] = [[], []];
    for (const [bone, { parent, length, skinOnly }] of bones.entries()) {
      const kind = this.kinds[bone];
      // A name says little of a bone that the head or a limb hangs from.
      const bearsLimbs = this.kinds
        .slice(bone + 1, rig.ends[bone])
        .some((one) => one && one !== 'soft' && one !== 'carried');
      soft[bone] =
        !bearsLimbs && (soft[parent] === true || kind === 'soft' || (sways.has(bone) && !kind && parent > 0));
      isDetail[bone] = isDetail[parent] === true || ['head', 'extremity'].includes(this.kinds[parent] ?? '');
      const isHelper = skinOnly || targets.has(bone) || kind === 'carried' || (length === 0 && kind !== 'head');
      this.free[bone] = !soft[bone] && !isDetail[bone] && !isHelper;
    }
    this.firm = flesh.map((specks, bone) => (soft[bone] ? [] : specks));
    const areas = this.firm.map(areaOf);
    this.bulk = areas.map((_, bone) => areas.slice(bone, rig.ends[bone]).reduce((sum, area) => sum + area, 0));
    this.feet = feetOf(rig);
    this.hub = this.trunkUnder(hipsOf(rig, this.feet) ?? 0);
    const whole = capsuleAround(this.firm.slice(this.hub, rig.ends[this.hub]).flat());
    this.size = whole ? distanceOf(whole.from, whole.to) + 2 * whole.radius : 100;
  }

  /** The bones that get a body: the hub, those below it, and then the limbs that only lie against it. */
  mainBones(): number[] {
    for (let shortest = this.size * SHORTEST; ; shortest *= 1.2) {
      const chosen = this.jointsApart(shortest);
      if (chosen.length <= MOST_BODIES || !(shortest < this.size)) return chosen.slice(0, MOST_BODIES);
    }
  }

  /** What a bone's body covers: its own flesh, and that below it down to the next bodies. */
  specksOf(bone: number, bound: readonly number[]): Speck[] {
    const flesh = this.bulk[bone]! > 0 ? this.firm : this.flesh;
    const owned: (readonly Speck[])[] = [];
    for (let i = bone; i < this.rig.ends[bone]!;)
      if (i > bone && bound.includes(i)) i = this.rig.ends[i]!;
      else owned.push(flesh[i++]!);
    return owned.flat();
  }

  private childrenOf(bone: number): number[] {
    const children: number[] = [];
    for (let child = bone + 1; child < this.rig.ends[bone]!; child = this.rig.ends[child]!) children.push(child);
    return children;
  }

  /** A root only says where the figure stands, so the trunk is looked for below it. */
  private trunkUnder(bone: number): number {
    const [heaviest] = this.childrenOf(bone).sort((a, b) => this.bulk[b]! - this.bulk[a]!);
    if (heaviest === undefined || this.rig.data.bones[heaviest]!.skinOnly) return bone;
    const isBare = areaOf(this.firm[bone]!) < this.bulk[bone]! * SLIGHTEST;
    const isRoot = bone === 0 && (isBare || this.rig.data.bones[0]!.length === 0);
    const isMere = isRoot || (isBare && this.bulk[heaviest]! > 0.95 * this.bulk[bone]!);
    return isMere && this.bulk[heaviest]! > 0 ? this.trunkUnder(heaviest) : bone;
  }

  private reachOf(bone: number): number {
    const capsule = capsuleAround(this.firm.slice(bone, this.rig.ends[bone]).flat());
    const origin = originOf(this.rest, bone);
    return capsule ? Math.max(distanceOf(origin, capsule.from), distanceOf(origin, capsule.to)) + capsule.radius : 0;
  }

  private jointsApart(shortest: number): number[] {
    const { rig, rest, hub, kinds } = this;
    const weighs = (bone: number): boolean => this.bulk[bone]! > this.bulk[hub]! * SLIGHTEST;
    const heads = kinds.flatMap((kind, bone) => (kind === 'head' && this.free[bone] ? [bone] : []));
    const legs = legsOf(rig).flatMap(({ foot, knee, hip }) => (this.feet.includes(foot) ? [foot, knee, hip] : []));
    const isVital = (bone: number, owner: number): boolean =>
      heads.includes(bone) ||
      (this.free[bone]! &&
        (legs.includes(bone) || (owner === rig.parents[bone] && ['knee', 'elbow'].includes(kinds[bone] ?? ''))));
    const chosen = [hub];
    const canBear = (bone: number): boolean =>
      this.free[bone]! && rig.data.bones[bone]!.length > shortest / 8 && weighs(bone) && this.reachOf(bone) > shortest;
    const visit = (bone: number, owner: number, branches: boolean): void => {
      // A neck would be a pebble between two boulders.
      const crowds = heads.some((head) => isWithin(rig, head, bone) && spanOf(rest, bone, head) < shortest);
      const isApart = branches || spanOf(rest, owner, bone) >= shortest;
      const isOwn = bone === owner || (isVital(bone, owner) ? weighs(bone) : isApart && !crowds && canBear(bone));
      if (isOwn && bone !== owner) chosen.push(bone);
      const children = this.childrenOf(bone).filter(weighs);
      for (const child of children) visit(child, isOwn ? bone : owner, children.length > 1 || (branches && !isOwn));
    };
    visit(hub, hub, false);
    const trunk = chosen.flatMap((bone) => capsuleAround(this.specksOf(bone, chosen)) ?? []);
    for (let bone = 0; bone < rig.boneCount; bone++) {
      if (isWithin(rig, hub, bone) || chosen.some((other) => isWithin(rig, bone, other))) continue;
      const isLimb = kinds[bone] === 'extremity' ? this.free[bone]! && weighs(bone) : canBear(bone);
      // A skeleton can have scenery in it, but all of a cut-out's bones are its own.
      const isCutOut = rig.data.skins.length === 0;
      const touches = (capsule: Capsule): boolean => gapTo(capsule, originOf(rest, bone)) < shortest;
      if (!isLimb || !(isCutOut || trunk.some(touches))) continue;
      chosen.push(bone);
      visit(bone, bone, false);
    }
    return chosen;
  }
}
