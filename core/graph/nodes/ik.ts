import * as z from 'zod/mini';
import { worded } from '../../json/format.js';
import { key, number } from '../../json/keys.js';
import { clamp } from '../../math/portable.js';
import type { Chain } from '../../project/catalogue.js';
import { MATRIX_SIZE, WORLD_X, WORLD_Y } from '../../rig/bones.js';
import { reach } from '../../rig/reach.js';
import type { Pose } from '../../rig/rig.js';
import type { Skeleton } from '../../rig/skeleton.js';
import { nodeType, type Builder, type GraphNode, type Input, type JsonOf, type Run } from '../node.js';
import { amount, reference, tagged } from '../references.js';

const KEYS = {
  input: reference('input', '输入', '在哪个节点或动画的姿势上去够。'),
  bone: reference('bone', '骨骼', '去够目标的骨骼，比如手。转动的是它上面的几节。'),
  target: worded(
    z.union([tagged(z.string(), 'bone'), z.array(amount('坐标', '一个数或一个参数。')).check(z.length(2))]),
    {
      title: '目标',
      description: '另一根骨骼，或者一个点。点从角色的位置量起，往面朝的方向和往下是正数，两个数都可以换成参数。',
      wanted: '放在引号里的骨骼名，或者方括号里的两个数或参数名',
      examples: [[100, -200]],
    },
  ),
  weight: z.optional(amount('分量', '0 是不去够，1 是完全够到。不写就是 1。')),
  curve: z.optional(reference('curve', '曲线', '分量再乘上这条曲线，让动画自己决定什么时候去够。')),
  length: key(
    number(1, 16).check(z.multipleOf(1)),
    ['节数', '上面有几节骨骼跟着转。不写就是 2。', '1 到 16 的整数'],
    2,
  ),
};

class Reaching implements GraphNode {
  private readonly input: Input;
  private readonly chain: Chain;
  /** The bone that is reached for, or -1 for an unknown one. Without it the goal is the point. */
  private readonly target?: number;
  private readonly x: (run: Run) => number;
  private readonly y: (run: Run) => number;
  private readonly weight: (run: Run) => number;
  private readonly curve?: number;

  constructor(build: Builder, { input, bone, target, weight, curve, length = 2 }: JsonOf<typeof KEYS>) {
    this.input = build.input(input);
    this.chain = { tip: build.bone(bone), length, limits: [] };
    if (typeof target === 'string') this.target = build.bone(target);
    const point = typeof target === 'string' ? [] : target;
    this.x = build.amount(point[0], 0);
    this.y = build.amount(point[1], 0);
    this.weight = build.amount(weight, 1);
    if (curve !== undefined) this.curve = build.curve(curve);
  }

  update(run: Run): void {
    this.input.update(run);
  }

  evaluate(run: Run, into: Pose): void {
    this.input.evaluate(run, into);
  }

  afterSolve(run: Run, skeleton: Skeleton, pose: Pose, share: number): void {
    const { chain, target, curve } = this;
    if (chain.tip < 0 || curve === -1 || (target !== undefined && !skeleton.active[target])) return;
    const keyed = curve === undefined ? 1 : pose.numbers[skeleton.rig.curvesAt + curve]!;
    const x = target === undefined ? this.x(run) : skeleton.world[target * MATRIX_SIZE + WORLD_X]!;
    const y = target === undefined ? -this.y(run) : skeleton.world[target * MATRIX_SIZE + WORLD_Y]!;
    reach(skeleton, chain.tip, x, y, share * clamp(this.weight(run) * keyed, 0, 1), chain);
  }
}

export const IK = nodeType({
  type: 'ik',
  title: '去够目标',
  help: '让手或脚去够一根骨骼或一个点，上面的关节自己弯（IK）。',
  keys: KEYS,
  build: (json, build) => new Reaching(build, json),
  describe: ({ bone, target }) => `${bone}够向${typeof target === 'string' ? target : `（${target.join('，')}）`}`,
  english: {
    title: 'IK',
    describe: ({ bone, target }) =>
      `${bone} reaches for ${typeof target === 'string' ? target : `(${target.join(', ')})`}`,
  },
});
