// A project with a file of every kind that a film plays from, and the ways in which a file goes wrong.
import fs from 'node:fs';
import { GRAPHED } from '../core/panel/graphed-project.js';
import type { Files } from '../server/project-folder.js';
import { wav } from '../server/speech-server.js';

export const FRAGILE: Files = {
  ...GRAPHED,
  'juben.json': { size: [320, 180], fps: 10 },
  'config/anim.json': {
    designFps: 10,
    requiredStates: [],
    characters: [{ id: 'gull', cn: '海鸥', states: { idle: 500 } }],
  },
  '素材/音频/潮声.wav': wav(3000),
  '素材/粒子特效/水花/水花.particles.json': {
    schemaVersion: 1,
    systems: [{ name: '水', emission: { mode: 'loop', rate: 5 } }],
  },
};

export const SEASIDE = [
  '【沙滩】【贝壳】【浪花】【螃蟹】【信号机】【海鸥】【水花】【潮声】入场。',
  '播放【潮声】；',
  '【螃蟹】执行动作【招手】；',
  '【信号机】执行动作【抬起】；',
  '【0.5】秒内，【信号机】的【arm】的【旋转角度】增加【10】。',
  '【600】秒后。',
].join('\n');

export const MISHAPS = {
  'half written': (file: string) => fs.truncateSync(file, fs.statSync(file).size >> 1),
  emptied: (file: string) => fs.truncateSync(file),
  renamed: (file: string) => fs.renameSync(file, `${file}.bak`),
  deleted: (file: string) => fs.rmSync(file),
};
