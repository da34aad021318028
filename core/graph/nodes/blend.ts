import * as z from 'zod/mini';
import { worded } from '../../json/format.js';
import { key, pair } from '../../json/keys.js';
import { blend, LASTING_TURN } from '../../rig/blending.js';
import { Dial, FOLLOWING } from '../dial.js';
import { nodeType } from '../node.js';
import { reference } from '../references.js';

export const BLEND = nodeType({
  type: 'blend',
  title: '按参数混合',
  help: '由一个参数决定播哪个输入：0 或者关是第一个，1 或者开是第二个，依此类推，在两个之间就按比例混合。',
  keys: {
    by: reference('parameter', '参数', '按哪个参数来混合。'),
    inputs: worded(z.array(reference('input', '输入')).check(z.minLength(2)), {
      title: '输入',
      description: '要混合的节点或动画，按参数从小到大排。',
      wanted: '一列节点名或动画名，至少两个',
      examples: [['', '']],
    }),
    range: key(
      pair(),
      [
        '参数的范围',
        '第一个和最后一个输入各对应参数的什么值。不写就是 0、1、2 这样一个一个地数。',
        '两个数，如 [0, 100]',
      ],
      [0, 100],
    ),
    duration: FOLLOWING,
  },
  build({ by, inputs: names, range, duration }, build) {
    const inputs = names.map((name) => build.input(name));
    const dial = new Dial(build, { by, duration, range, otherwise: range?.[0] ?? 0, most: inputs.length - 1 });
    return {
      update(run): void {
        const value = dial.update(run);
        const first = Math.floor(value);
        const share = value - first;
        inputs[first]!.update(run, 1 - share, share < 0.5);
        if (share > 0) inputs[first + 1]!.update(run, share, share >= 0.5);
      },
      evaluate(run, into): void {
        const value = dial.value(run);
        const first = Math.floor(value);
        inputs[first]!.evaluate(run, into);
        if (value === first) return;
        const other = run.borrow();
        inputs[first + 1]!.evaluate(run, other);
        blend(build.rig, into, other, value - first, undefined, run.active, LASTING_TURN);
        run.giveBack(other);
      },
    };
  },
  describe: ({ by }) => `按 ${by}`,
  english: { title: 'Blend', describe: ({ by }) => `by ${by}` },
});
