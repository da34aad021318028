// How a state machine is written, and the ways between its states that follow from that.
import * as z from 'zod/mini';
import { worded } from '../json/format.js';
import { BRACES, key, YES_OR_NO } from '../json/keys.js';
import { cleanName } from '../text/spelling.js';
import { ENDED } from './condition-tokens.js';
import { parseCondition } from './conditions.js';
import type { JsonOf } from './node.js';
import { duration, reference, tagged } from './references.js';

export const MACHINE_TYPE = 'states';

const TRANSITION = z.strictObject({
  from: key(
    tagged(z.union([z.string(), z.array(reference('state', '状态'))]), 'state'),
    ['从哪个状态', '一个状态或者一列状态。不写就是从其他任何状态。', '放在引号里的状态名，或者一列状态名'],
    '',
  ),
  to: reference('state', '到哪个状态', '条件成立时换到这个状态。'),
  when: z.optional(
    reference('condition', '条件', `如 "移动速度 > 10 且 非 蹲着"。写 "${ENDED}" 或者不写，就是动画播到结尾的时候。`),
  ),
  duration: z.optional(duration('过渡的时长', '用多久换过去，只算整帧。不写就和这个角色换动作时一样。')),
  inertial: key(
    z.boolean(),
    [
      '惯性过渡',
      '写 true，原来的动画立刻停下，身体顺着惯性变成新的姿势，适合起跳、受击。不写就是两段动画交叉混合。',
      YES_OR_NO,
    ],
    true,
  ),
  interruptible: key(
    z.boolean(),
    ['可以打断', '写 false，这次过渡做完以前不会再换状态。不写就可以打断。', YES_OR_NO],
    false,
  ),
});

export const MACHINE_KEYS = {
  initial: z.optional(reference('state', '起始状态', '一开始在哪个状态。不写就是第一个。')),
  states: worded(
    z
      .record(z.string(), reference('input', '状态', '这个状态里播什么：一个节点或者一段动画。'))
      .check(z.refine((states) => Object.keys(states).length > 0)),
    {
      title: '状态',
      description: '每个状态的名字，和它播的节点或动画。',
      wanted: `${BRACES}，里面至少有一个状态`,
      examples: [{ 站着: '' }],
    },
  ),
  final: key(
    z.array(reference('state', '状态')),
    ['终点', '进去以后本来就不打算再出来的状态，如倒下。', '一列状态名，放在方括号里'],
    [],
  ),
  transitions: key(
    z.array(worded(TRANSITION, { title: '过渡', wanted: BRACES, examples: [{ from: '', to: '', when: '' }] })),
    ['过渡', '什么时候换状态。几条同时成立时，用写在前面的。', '一列过渡，放在方括号里'],
    [],
  ),
};

export type MachineJson = JsonOf<typeof MACHINE_KEYS>;

export interface Edge extends Omit<z.output<typeof TRANSITION>, 'from' | 'when'> {
  /** Its place in `transitions`. */
  readonly index: number;
  readonly from: string;
  readonly when: string;
  readonly isFromAny: boolean;
  readonly endsClip: boolean;
}

export interface Machine {
  readonly states: readonly string[];
  readonly initial: string;
  readonly final: readonly string[];
  /** One for each state that a transition leaves, in the file's order. Those that name no state are left out. */
  readonly edges: readonly Edge[];
}

/** It takes a node that its schema has accepted, and gives nothing for one of another type. */
export const machineOf = (json: { readonly type: string }): Machine | undefined =>
  json.type === MACHINE_TYPE ? machineFrom(json as unknown as MachineJson) : undefined;

export function machineFrom({ initial = '', states: inputs, final = [], transitions = [] }: MachineJson): Machine {
  const states = Object.keys(inputs);
  const among = (names: readonly string[]): string[] =>
    states.filter((state) => names.some((name) => cleanName(name) === cleanName(state)));
  const edges = transitions.flatMap(({ from, when = ENDED, ...rest }, index) => {
    const [to] = among([rest.to]);
    if (to === undefined) return [];
    const isFromAny = from === undefined;
    const { endsClip } = parseCondition(when);
    const left = isFromAny ? states.filter((state) => state !== to) : among([from].flat());
    return left.map((state) => ({ ...rest, index, from: state, to, when, isFromAny, endsClip }));
  });
  return { states, initial: among([initial])[0] ?? states[0] ?? '', final: among(final), edges };
}
