// Draws, rigs and animates the red panda of examples/trail, and writes it in Spine 4.2's export format.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { cheer, die, hurt, leap, wave } from './hiker/actions.js';
import { cutOut, pack } from './hiker/atlas.js';
import { boneSections } from './hiker/bones.js';
import { BODY, OUTFITS } from './hiker/drawings.js';
import { idle, run, walk } from './hiker/gaits.js';
import { skinSections } from './hiker/skins.js';
import { animationOf, FPS, mapValues } from './hiker/tracks.js';
import { inRoot } from './project.mjs';

const FOLDER = inRoot('examples/trail/素材/角色/阿枫');
const CLIPS = { idle, walk, run, wave, hurt, die, leap, cheer };

const cutouts = await Promise.all(
  Object.entries({ ...OUTFITS, default: { ...BODY, ...OUTFITS.default } }).flatMap(([skin, drawings]) =>
    Object.entries(drawings).map(([name, drawing]) => cutOut(`${skin}/${name}`, drawing)),
  ),
);
const { atlas, page } = pack('hiker.png', cutouts);

const left = Math.min(...cutouts.map(({ x }) => x));
const right = Math.max(...cutouts.map(({ x, width }) => x + width));
const height = -Math.min(...cutouts.map(({ y }) => y));
const skeleton = {
  skeleton: { spine: '4.2.43', x: left, y: 0, width: right - left, height, fps: FPS },
  ...boneSections(),
  ...skinSections(Object.keys(OUTFITS), cutouts),
  events: Object.fromEntries(Object.values(CLIPS).flatMap(({ events = [] }) => events.map(([, name]) => [name, {}]))),
  animations: mapValues(CLIPS, animationOf),
};

const file = path.join(FOLDER, 'hiker.json');
writeFileSync(file, await format(JSON.stringify(skeleton), { ...(await resolveConfig(file)), filepath: file }));
writeFileSync(path.join(FOLDER, 'hiker.atlas'), atlas);
writeFileSync(path.join(FOLDER, 'hiker.png'), page);
