// The keys that say how a rigged actor goes from one action to the next.
import * as z from 'zod/mini';
import { worded } from '../../json/format.js';
import { key, QUOTED, time, TIME_WANTED } from './keys.js';

export const PLAYING_KEYS = {
  idle: key(z.union([z.string(), z.literal(false)]), [
    '待机的动画',
    '一入场就循环播放，做完动作再回到它。不写就等第一个动作做完，才播叫 idle 或 待机 的动画；写 false 就站着不动。',
    '放在引号里的动画名，或者 false',
  ]),
  blendMs: key(
    time(),
    ['过渡的时长', '从一个动作换到另一个时混合多久。不写就用动画配置的 blendMs，那里也没有就是 100。', TIME_WANTED],
    100,
    0,
    '3f',
  ),
  holds: key(
    z.array(worded(z.string(), { title: '停住的动作', wanted: QUOTED })),
    [
      '停在最后一帧的动作',
      '这些动作播完后不回到待机，一直停到下一个动作。不写就是叫 die、death 或 死亡 的动作。',
      '一列动画名，如 ["die", "坐下"]',
    ],
    [],
  ),
};
