// A crane as a Spine export: a mast that points up, a boom and a jib of 100 px each, and a hook.
import { buildWith, picture } from '../../server/assets/art.js';
import type { Files } from '../../server/project-folder.js';
import { watch } from '../scripts.js';

const turning = (bone: string, ...keys: [time: number, value: number][]) => ({
  bones: { [bone]: { rotate: keys.map(([time, value]) => ({ time, value })) } },
});

const region = { width: 100, height: 10, x: 50, path: 'beam' };

export const CRANE = {
  skeleton: { spine: '4.2.43' },
  bones: [
    { name: 'root' },
    { name: 'mast', parent: 'root', rotation: 90, length: 100 },
    { name: 'boom', parent: 'mast', x: 100, rotation: -90, length: 100 },
    { name: 'jib', parent: 'boom', x: 100, length: 100 },
    { name: 'hook', parent: 'jib', x: 100, length: 40, inherit: 'onlyTranslation', rotation: -90 },
  ],
  slots: ['mast', 'boom', 'jib'].map((name) => ({ name, bone: name, attachment: 'beam' })),
  skins: [
    { name: 'default', attachments: { mast: { beam: region }, boom: { beam: region }, jib: { beam: region } } },
    { name: 'red', attachments: { jib: { beam: { ...region, color: 'ff0000ff' } } } },
  ],
  animations: {
    idle: turning('jib', [0, 0], [1, 10], [2, 0]),
    lift: turning('boom', [0, 90], [1, 90]),
    swing: turning('boom', [0, 0], [0.5, 40]),
    hurt: turning('mast', [0, 0], [0.4, 0]),
    die: turning('mast', [0, 0], [0.5, -90]),
  },
};

/** Plays a script in which the crane has entered. */
export async function withCrane(script: string, art: Files = {}, others: Files = {}, settings = {}) {
  const files = { 'crane.json': CRANE, 'beam.png': picture(100, 10), 'actor.json': { idle: 'idle' }, ...art };
  const inFolder = Object.entries(files).map(([name, content]) => [`角色/吊车/${name}`, content] as const);
  const { assets } = await buildWith(Object.fromEntries(inFolder), undefined, others);
  return watch(`【吊车】入场。\n${script}`, { assets, ...settings });
}

export const near = (value: unknown, digits = 3) =>
  [value as number | number[]].flat().map((part) => Number(part.toFixed(digits)) + 0);
