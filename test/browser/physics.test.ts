import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import type { Film } from '../../core/film/film.js';
import { loadPhysics } from '../../core/physics/load.js';
import { Player } from '../../core/scene/player.js';
import { inRoot, ROOT } from '../../scripts/project.mjs';
import { Batch } from '../../server/batch.js';
import { analysisOf } from '../../server/script/script-document.js';
import { startPreview } from '../cli/running-preview.js';
import { TUMBLE } from '../core/scene/tumble.js';
import { projectWith } from '../server/project-folder.js';
import { newPage } from './page.js';

async function open(script: string) {
  const project = projectWith({ '戏.juben': script });
  const { url } = await startPreview(project.pathOf(), ['戏.juben', '--no-open']);
  const page = await newPage();
  const engines: string[] = [];
  page.on('request', (request) => request.url().includes('physics') && engines.push(request.url()));
  await page.goto(url);
  await page.waitForSelector('#scene[data-frame="0"]');
  return { ...project, page, engines };
}

it('keeps the engine in a file of its own', () => {
  const holders = ['cli.cjs', 'server.cjs', 'extension.cjs', 'panel.js', 'export.js', 'physics.mjs'].filter((file) =>
    readFileSync(inRoot('dist', file), 'utf8').includes('rawintegrationparameters'),
  );
  expect(holders).toEqual(['physics.mjs']);
});

it('fetches the engine when a film first simulates, and shows the progress of a far seek', async () => {
  const { page, engines, write } = await open('【云】入场。\n【1】秒后。');
  expect(engines).toEqual([]);
  write('戏.juben', `${TUMBLE}【3000】秒内，【地】的【旋转角度】增加【9】。`);
  await page.waitForSelector('#scrub[max="90000"]');
  const picture = async (frame: number) => {
    await page.fill('#scrub', String(frame));
    await page.waitForSelector(`#scene[data-frame="${frame}"]`);
    return page.locator('#scene').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  };
  const fallen = await picture(60);
  expect(engines).toHaveLength(1);
  await page.fill('#scrub', '90000');
  await page.waitForSelector('#seek-note progress');
  // The page answers meanwhile, and another seek calls this one off.
  expect(await picture(1)).not.toBe(fallen);
  expect(await picture(60)).toBe(fallen);
  expect(await page.locator('#seek-note').count()).toBe(0);
});

it('simulates the same bits in Chromium as in Node: a walk, a hit, a ragdoll, boxes and pieces', async () => {
  const { film } = analysisOf(await new Batch().open(inRoot('examples/trail/小心台阶.juben')))!;
  const times = Array.from({ length: 24 }, (_, i) => Math.round((film.durationMs * (i + 1)) / 24));
  const player = new Player(film, undefined, { physics: await loadPhysics() });
  let hasFallen = false;
  const inNode = times.map((atMs) => {
    const state = player.stateAt(atMs);
    hasFallen ||= state.actors['阿枫']?.properties['布娃娃'] === true && player.physicsAt(atMs).joints.length > 5;
    return [player.hashAt(atMs), JSON.stringify(state)];
  });
  expect(new Set(inNode.map(([hash]) => hash)).size).toBeGreaterThan(12);
  expect(hasFallen).toBe(true);

  const { page } = await open('【云】入场。\n【1】秒后。');
  const { outputFiles } = await build({
    stdin: { contents: "import { Player } from './core/scene/player.js'; self.Player = Player;", resolveDir: ROOT },
    bundle: true,
    write: false,
  });
  await page.evaluate(outputFiles[0]!.text);
  // The engine is the one that is shipped, loaded under the page's own policy.
  await page.evaluate(
    "import('/physics.mjs').then(async ({ loadPhysics }) => { self.physics = await loadPhysics(); })",
  );
  const inChromium = await page.evaluate(
    ([json, backwards]) => {
      const own = self as unknown as { Player: typeof Player; physics: Awaited<ReturnType<typeof loadPhysics>> };
      const seeking = new own.Player(JSON.parse(json) as Film, undefined, { physics: own.physics });
      return backwards.map((atMs) => [seeking.hashAt(atMs), JSON.stringify(seeking.stateAt(atMs))]).reverse();
    },
    [JSON.stringify(film), times.toReversed()] as const,
  );
  expect(inChromium).toEqual(inNode);
});
