import * as z from 'zod/mini';
import { Dial, FOLLOWING } from '../dial.js';
import { blendLayer, boneNamesIn, bonesKey, maskFrom, type BoneMask } from '../masking.js';
import { nodeType } from '../node.js';
import { amount, reference } from '../references.js';

export const LAYERED = nodeType({
  type: 'layered',
  title: '按骨骼分层',
  help: '让一部分骨骼播另一段动画，如腿在走路，上半身在挥手。',
  keys: {
    base: reference('input', '底层', '其余的骨骼播这个节点或动画。'),
    layer: reference('input', '上层', '选中的骨骼播这个节点或动画。'),
    bones: bonesKey('骨骼', '哪些骨骼播上层。'),
    weight: z.optional(amount('比重', '0 是只有底层，1 是选中的骨骼完全播上层。不写就是 1。')),
    duration: FOLLOWING,
  },
  build(json, build) {
    const [base, layer] = [build.input(json.base), build.input(json.layer)];
    const dial = new Dial(build, { by: json.weight, duration: json.duration, otherwise: 1, most: 1 });
    let mask: BoneMask;
    return {
      cacheBones(): void {
        mask = maskFrom(build, json.bones);
      },
      update(run): void {
        const weight = dial.update(run);
        // A layer over every bone is a plain blend, in which only one side leads.
        if (mask.isWhole) base.update(run, 1 - weight, weight < 0.5);
        else base.update(run, 1, true, 1 - weight * mask.motion);
        layer.update(run, weight, !mask.isWhole || weight >= 0.5, weight * mask.motion);
      },
      evaluate(run, into): void {
        const weight = dial.value(run);
        const hidesBase = mask.isWhole && weight === 1;
        (hidesBase ? layer : base).evaluate(run, into);
        if (hidesBase || weight === 0) return;
        const other = run.borrow();
        layer.evaluate(run, other);
        blendLayer(build.rig, into, other, weight, mask, run.active);
        run.giveBack(other);
      },
    };
  },
  describe: ({ layer, bones }) => `${boneNamesIn(bones).join('、')} 播 ${layer}`,
  english: { title: 'Layer', describe: ({ layer, bones }) => `${layer} on ${boneNamesIn(bones).join(', ')}` },
});
