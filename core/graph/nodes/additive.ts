import * as z from 'zod/mini';
import { addPose } from '../../rig/blending.js';
import { sample } from '../../rig/sampling.js';
import { Dial, FOLLOWING } from '../dial.js';
import { bonesKey, maskFrom, type BoneMask } from '../masking.js';
import { nodeType } from '../node.js';
import { amount, reference } from '../references.js';

const MOST_EXAGGERATED = 10;

export const ADDITIVE = nodeType({
  type: 'additive',
  title: '叠加',
  help: '把一段动画里的变化加到另一段上，如一边走一边喘气、发抖。',
  keys: {
    base: reference('input', '底层', '原本在播的节点或动画。'),
    add: reference('input', '叠加的动画', '它和参照姿势差多少，就在底层上加多少。'),
    weight: z.optional(amount('比重', '0 是不加，1 是全加上，大于 1 是夸张。不写就是 1。')),
    reference: z.optional(reference('clip', '参照姿势', '用这段动画的第一帧作参照。不写就用角色的初始姿势。')),
    bones: z.optional(bonesKey('骨骼', '只加在这些骨骼上，不写就是全身。')),
    duration: FOLLOWING,
  },
  build(json, build) {
    const [base, added] = [build.input(json.base), build.input(json.add)];
    const dial = new Dial(build, { by: json.weight, duration: json.duration, otherwise: 1, most: MOST_EXAGGERATED });
    const neutral = build.rig.newPose();
    let mask: BoneMask | undefined;
    return {
      cacheBones(rig): void {
        if (json.reference !== undefined) sample(rig, build.clip(json.reference), 0, neutral);
        mask = json.bones && maskFrom(build, json.bones);
      },
      update(run): void {
        const weight = dial.update(run);
        base.update(run);
        added.update(run, Math.min(1, weight), true, weight * (mask?.motion ?? 1));
      },
      evaluate(run, into): void {
        base.evaluate(run, into);
        const weight = dial.value(run);
        if (weight === 0) return;
        const other = run.borrow();
        added.evaluate(run, other);
        addPose(build.rig, into, other, neutral, weight, mask, run.active);
        run.giveBack(other);
      },
    };
  },
  describe: ({ add, weight = 1 }) => `加上 ${add}${weight === 1 ? '' : ` ×${weight}`}`,
  english: { title: 'Additive', describe: ({ add, weight = 1 }) => `adds ${add}${weight === 1 ? '' : ` ×${weight}`}` },
});
