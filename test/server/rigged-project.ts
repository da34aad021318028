import { halves } from '../core/images/samples.js';
import { ART, CRAB } from './art-project.js';
import type { Files } from './project-folder.js';

const picture = (path: string) => ({ path, x: 50, width: 100, height: 40 });

/** A post with an arm that swings up in 20 frames, and a tassel that lags. The arm is red, or blue at night. */
export const SKELETON = {
  skeleton: { spine: '4.2.43', images: './images/' },
  bones: [
    { name: 'root' },
    { name: 'post', parent: 'root', rotation: 90, length: 200 },
    { name: 'arm', parent: 'post', x: 200, rotation: -90, length: 100 },
    { name: 'tassel', parent: 'arm', x: 100, rotation: -90, length: 60 },
  ],
  slots: [{ name: 'arm', bone: 'arm', attachment: 'board' }],
  physics: [{ name: 'sway', bone: 'tassel', rotate: 1, inertia: 1, strength: 40, damping: 0.9 }],
  skins: [
    { name: 'default', attachments: { arm: { board: picture('red') } } },
    { name: 'night', attachments: { arm: { board: picture('blue') } } },
  ],
  events: { click: {} },
  animations: {
    idle: { bones: { arm: { rotate: [{}, { time: 0.5, value: 30 }, { time: 1 }] } } },
    raise: {
      bones: { arm: { rotate: [{}, { time: 0.6667, value: 90 }] } },
      events: [{ time: 0.3333, name: 'click' }],
    },
  },
};

const NAMES = { bones: { arm: '横臂' }, animations: { raise: '抬起' }, skins: { night: '夜间' } };

const WAVE = { keys: [{ at: '10f', bones: { 钳子: { position: [40, -30] } } }] };

export const SIGNAL = '素材/角色/信号机';

/** A Spine export with loose images, and a cut-out with an action. */
export const RIGGED: Files = {
  ...ART,
  '素材/角色/螃蟹/actor.json': { ...(JSON.parse(CRAB) as object), actions: { 招手: WAVE } },
  [`${SIGNAL}/signal.json`]: SKELETON,
  [`${SIGNAL}/images/red.png`]: halves('png', '#FF0000'),
  [`${SIGNAL}/images/blue.png`]: halves('png', '#0000FF'),
  [`${SIGNAL}/actor.json`]: { names: NAMES },
};
