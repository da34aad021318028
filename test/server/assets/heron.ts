// A small Spine export: three bones in a line above the root, two skins and four animations.
import type { Files } from '../project-folder.js';
import { picture } from './art.js';

const turning = (seconds: number) => ({ bones: { neck: { rotate: [{ value: 0 }, { time: seconds, value: 20 }] } } });

export const HERON = {
  skeleton: { spine: '4.2.43', images: 'D:\\鸟\\parts\\' },
  bones: [
    { name: 'root' },
    { name: 'body', parent: 'root', y: 100 },
    { name: 'neck', parent: 'body', x: 10, y: 30, rotation: 90, length: 50 },
    { name: 'head', parent: 'neck', x: 50 },
  ],
  slots: [
    { name: 'body', bone: 'body', attachment: 'body' },
    { name: 'crest', bone: 'head', attachment: 'crest' },
  ],
  skins: [
    { name: 'default', attachments: { body: { body: { width: 40, height: 20 } } } },
    { name: 'winter', attachments: { crest: { crest: { path: 'winter/crest', width: 20, height: 20 } } } },
  ],
  events: { step: {} },
  animations: {
    Idle: turning(2),
    walk: { ...turning(0.6667), events: [{ time: 0.2, name: 'step' }] },
    hurt: turning(0.3333),
    die: turning(1),
  },
};

export const ATLAS = 'heron.png\nsize:64,32\nbody\nbounds:0,0,40,20\nwinter/crest\nbounds:42,0,20,20\n';
export const PAGE = picture(64, 32);

export const exportIn = (folder: string): Files => ({
  [`${folder}/heron.json`]: HERON,
  [`${folder}/heron.atlas`]: ATLAS,
  [`${folder}/heron.png`]: PAGE,
});
