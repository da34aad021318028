// The keys that say how a bone reaches for its IK目标.
import * as z from 'zod/mini';
import { BRACES, key, named, number } from './keys.js';

export const LIMIT = z.array(number(-360, 360)).check(z.length(2));

export const CHAIN = z.strictObject({
  length: key(
    z.int().check(z.gte(1), z.lte(64)),
    ['转动几节', '它上面有几节骨骼跟着转。不写就是 2；limits 里写了更上面的骨骼时，就到那一节为止。', '1 到 64 的整数'],
    3,
  ),
  limits: key(
    named(LIMIT, '关节能转的范围', '两个 -360 到 360 的度数，如 [-140, 0]', [-90, 90]),
    ['关节的限度', '骨骼的名字，和它从平时的角度算起最少、最多转多少度，顺时针为正。', BRACES],
    {},
  ),
});

export const CHAIN_KEYS = {
  ik: key(
    named(CHAIN, '这节骨骼怎样去够 IK目标'),
    ['IK 链', '写要去够【IK目标】的骨骼，如手或尾巴尖。没写到的骨骼转动它上面的两节，没有限度。', BRACES],
    {},
  ),
};
