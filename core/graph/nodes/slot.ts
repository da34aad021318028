import * as z from 'zod/mini';
import { WHOLE_BODY } from '../data.js';
import { boneNamesIn, bonesKey, maskFrom } from '../masking.js';
import { Montages } from '../montage/montages.js';
import { Overlay } from '../montage/overlay.js';
import { nodeType } from '../node.js';
import { reference } from '../references.js';

export const SLOT = nodeType({
  type: 'slot',
  title: '插槽',
  help: '给“执行动作”留的位置。有动作在这个插槽里播放时，它就盖在输入上面；没有时，输入原样通过。',
  keys: {
    slot: z.optional(
      reference(
        'slot',
        '插槽名',
        `蒙太奇的 slot 写这个名字，就在这里播放。不写就是“${WHOLE_BODY}”，单独的动画也在那里播放。`,
      ),
    ),
    input: reference('input', '输入', '没有动作时的姿势，也是动作淡入、淡出时的底。'),
    bones: z.optional(bonesKey('骨骼', '动作只管这些骨骼，其余的照旧跟着输入动；不写就管全身。')),
  },
  build: ({ slot = WHOLE_BODY, input, bones }, build) => {
    const mask = bones && maskFrom(build, bones);
    const stack = build.service(Montages).claim(slot, mask?.motion ?? 1);
    return new Overlay(build.rig, build.input(input), stack, mask?.isWhole ? undefined : mask);
  },
  describe: ({ slot = WHOLE_BODY, bones }) => (bones ? `${slot}：${boneNamesIn(bones).join('、')}` : slot),
  english: {
    title: 'Slot',
    describe: ({ slot = WHOLE_BODY, bones }) => (bones ? `${slot}: ${boneNamesIn(bones).join(', ')}` : slot),
  },
});
