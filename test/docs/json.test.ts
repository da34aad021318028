import { cpSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inRoot } from '../../scripts/project.mjs';
import { Batch } from '../../server/batch.js';
import { picture } from '../server/assets/art.js';
import { exportIn } from '../server/assets/heron.js';
import { type Files, projectWith } from '../server/project-folder.js';
import { blocksIn, PAGES, read } from './pages.js';

const ACTOR = '素材/道具/例';
const HIKER = '素材/角色/阿枫';

// The diagnostics' examples are run with their declarations, and graphs and particles with their pages' tests.
const blocks = PAGES.filter((page) => !/(诊断|动画图)\.md$/.test(page))
  .flatMap(blocksIn)
  .filter(({ info }) => info.startsWith('json') && info !== 'json particles');

/** An actor has the pictures that its example names, or else a skeleton. */
function actorWith(text: string): Files {
  const pictures = [...text.matchAll(/"file": "(.*?)"/g)].map(([, file]) => [`${ACTOR}/${file}`, picture()] as const);
  return { ...(pictures.length > 0 ? Object.fromEntries(pictures) : exportIn(ACTOR)), [`${ACTOR}/actor.json`]: text };
}

/** A block names its file after the fence. */
function fileOf(name: string | undefined, text: string): string {
  if (name === 'juben.json' || name === 'anim.json') return projectWith({ [name]: text }).pathOf(name);
  if (name === 'actor.json') return projectWith(actorWith(text)).pathOf(`${ACTOR}/actor.json`);
  if (name !== '阿枫/actor.json') throw new Error('Name the block’s file after its fence, as in `json actor.json`.');
  const { names } = JSON.parse(read(`examples/trail/${HIKER}/actor.json`)) as { names: object };
  const { pathOf } = projectWith({ [`${HIKER}/actor.json`]: { names, ...(JSON.parse(text) as object) } });
  for (const file of ['hiker.json', 'hiker.atlas', 'hiker.png'])
    cpSync(inRoot(`examples/trail/${HIKER}/${file}`), pathOf(`${HIKER}/${file}`));
  return pathOf(`${HIKER}/actor.json`);
}

it.each(blocks)('the JSON at $place has no mistake', async ({ info, text }) => {
  const { diagnostics } = await new Batch().open(fileOf(info.split(' ')[1], text));
  expect(diagnostics).toEqual([]);
});
