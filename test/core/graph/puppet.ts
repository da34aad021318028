// A three-boned character whose clips are easy to tell apart, and a way to play a graph on it.
import { Animator } from '../../../core/graph/animator.js';
import { SUPPLIED, type AnimationData } from '../../../core/graph/data.js';
import { BONE_SIZE, ROTATION, X } from '../../../core/rig/rig.js';
import { Skeleton } from '../../../core/rig/skeleton.js';
import { channel, rigFrom } from '../rig/drafts.js';

export const [LEG, ARM, FINGER] = [1, 2, 3];

/** Both limbs' x goes through the values at even intervals. */
const moving = (name: string, duration: number, values: number[]) => {
  const times = values.map((_, i) => (duration * i) / (values.length - 1));
  return { name, duration, channels: [LEG, ARM].map((bone) => channel(['bone', bone, X], times, values)) };
};

export const rig = rigFrom({
  bones: [{ name: '根' }, { name: '腿', parent: 0 }, { name: '手', parent: 0 }, { name: '指', parent: ARM, x: 10 }],
  curves: ['用力'],
  clips: [
    moving('站', 1, [10, 10]),
    moving('蹲', 1, [50, 50]),
    moving('趴', 1, [90, 90]),
    moving('走', 1, [0, 60, 0]),
    moving('跳', 0.5, [100, 130]),
    moving('数', 1, [0, 60]),
    { name: '握', channels: [channel(['curve', 0, 0], [0], [0.8])] },
    { name: '左', channels: [channel(['bone', ARM, ROTATION], [0], [170])] },
    { name: '右', channels: [channel(['bone', ARM, ROTATION], [0], [-170])] },
  ],
});

const origin = { path: 'a.graph.json', start: 0, end: 0 };
const PARAMETERS = ['蹲着', '要跳', '甲', '乙'].map((name, i) => ({
  name,
  isSwitch: i < 2,
  initial: 0,
  least: -100,
  most: 100,
  origin,
}));
const NAMES = [...SUPPLIED.map(([name]) => name), ...PARAMETERS.map(({ name }) => name)];
const NOTIFIES: Record<string, { name: string; at: number }[]> = {
  走: [{ name: '脚步', at: 0.25 }],
  数: [{ name: '数到', at: 0.25 }],
  跳: [{ name: '落地', at: 0.49 }],
};

export type Nodes = Record<string, { type: string } & Record<string, unknown>>;

/** The first node of each graph is its output. */
export const animationOf = (nodes: Nodes, linked: Record<string, Nodes> = {}): AnimationData => ({
  graphs: Object.entries({ 'a.graph.json': nodes, ...linked }).map(([name, each]) => ({
    name,
    fps: 30,
    output: Object.keys(each)[0] ?? '',
    nodes: Object.entries(each).map(([name, json]) => ({ name, json, origin })),
  })),
  parameters: PARAMETERS,
  montages: [],
  clips: rig.data.clips.map(({ name }) => ({ notifies: NOTIFIES[name] ?? [] })),
  responses: [],
  clipNames: rig.data.clips.map(({ name }, i) => [name, i]),
  boneNames: rig.data.bones.map(({ name }, i) => [name, i]),
});

export class Puppet {
  readonly animator: Animator;
  readonly skeleton = new Skeleton(rig);
  readonly pose = rig.newPose();
  readonly values = new Float64Array(NAMES.length);
  /** Each as "step kind name". */
  readonly cues: string[] = [];
  readonly input = { values: this.values, travelX: 0, travelY: 0, facing: 1, seconds: 1 / 60 };
  private steps = 0;

  constructor(animation: AnimationData) {
    this.animator = new Animator(rig, animation, { idle: 0, fadeSeconds: 0.1 });
  }

  play(steps: number, values: Record<string, number> = {}) {
    for (const [name, value] of Object.entries(values)) this.values[NAMES.indexOf(name)] = value;
    for (let i = 0; i < steps; i++, this.steps++)
      for (const { is, name } of this.animator.step(this.input).cues) this.cues.push(`${this.steps} ${is} ${name}`);
    return this;
  }

  read(bone = LEG, share = 1, field = X) {
    this.animator.poseAt(share, this.skeleton, this.pose);
    return this.pose.numbers[bone * BONE_SIZE + field]!;
  }

  /** How many clips one pose takes. */
  get cost() {
    const before = this.animator.sampled;
    this.read();
    return this.animator.sampled - before;
  }

  node(name: string) {
    return this.animator.statusAt(1).nodes.find((node) => node.name === name);
  }
}

export const puppet = (nodes: Nodes, linked?: Record<string, Nodes>) => new Puppet(animationOf(nodes, linked));

/** Something of everything, with transitions that interrupt each other. */
export const BUSY: Nodes = {
  出: { type: 'layered', base: '共用', layer: '抖', bones: ['手'], weight: '蹲着', duration: '6f' },
  抖: { type: 'additive', base: '共用', add: '走', weight: '乙', duration: '6f' },
  共用: { type: 'cache', input: '外' },
  外: {
    type: 'states',
    states: { 地上: '内', 空中: '一跳' },
    transitions: [
      { to: '空中', when: '要跳', duration: '6f', inertial: true },
      { from: '空中', to: '地上', duration: '6f' },
      { from: '空中', to: '空中', when: '甲 > 1', duration: '6f' },
    ],
  },
  内: {
    type: 'states',
    states: { 站着: '高低', 走着: '走', 趴着: '趴' },
    transitions: [
      { to: '趴着', when: '甲 > 1', duration: '8f', inertial: true },
      { to: '走着', when: '移动速度 > 0', duration: '6f' },
      { to: '站着', when: '移动速度 = 0', duration: '7f' },
    ],
  },
  高低: { type: 'blend', by: '蹲着', inputs: ['站', '蹲'] },
  一跳: { type: 'clip', clip: '跳', loop: false },
};
