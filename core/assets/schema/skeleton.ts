// The keys that choose a Spine skeleton and give its things other names.
import * as z from 'zod/mini';
import { BRACES, key, named, QUOTED } from './keys.js';

const renamed = (thing: string, example: string): z.ZodMiniOptional<z.ZodMiniRecord> =>
  key(
    named(z.string(), `${thing}在剧本里的名字`, QUOTED, ''),
    [`${thing}的名字`, `左边是原来的名字，右边是剧本里的名字，如 ${example}。两个名字都能用。`, BRACES],
    {},
  );

export const SKELETON_KEYS = {
  skeleton: key(z.string(), ['用哪一副骨架', '文件夹里有几份 Spine 导出的 JSON 时，写明用哪一份。', QUOTED]),
  names: key(
    z.strictObject({
      bones: renamed('骨骼', '"head": "头"'),
      animations: renamed('动画', '"walk": "走路"'),
      skins: renamed('皮肤', '"winter": "冬装"'),
    }),
    ['中文名', '给骨架里的骨骼、动画和皮肤起剧本里用的名字。', BRACES],
    {},
  ),
};
