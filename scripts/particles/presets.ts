import { inRoot } from '../project.mjs';

export const folderOf = (preset: string): string => inRoot('examples/trail/素材/粒子特效', preset);

/** When each preset looks its best, the middle of what shows then, and how high a picture must be to hold it. */
export const POSES = {
  火焰: { seconds: 3, middle: [0, -150], height: 460 },
  烟雾: { seconds: 5, middle: [50, -240], height: 600 },
  飘雪: { seconds: 3, middle: [0, 0], height: 560 },
  火花: { seconds: 0.36, middle: [0, -70], height: 380 },
  烟花: { seconds: 1.65, middle: [30, -540], height: 760 },
  魔法拖尾: { seconds: 5.3, middle: [0, 0], height: 560 },
} as const;

export type Preset = keyof typeof POSES;
export const PRESETS = Object.keys(POSES) as Preset[];
