// Runs the Mocha suite inside VS Code's extension host. Every suite/*.suite.ts is part of it.
import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT, inRoot } from '../../scripts/project.mjs';
import { host, prepareSession } from './driver/session.js';
import { PROJECT } from './fixture.js';

const SOURCES = inRoot('test/editor/suite');
// VS Code hands its API to a module by the extension that it lies in, so the bundles stay inside the checkout.
const BUNDLES = inRoot('.vscode-test/suite');

it('passes the suite inside VS Code', async () => {
  const files = readdirSync(SOURCES).filter((file) => file.endsWith('.suite.ts'));
  await build({
    absWorkingDir: SOURCES,
    entryPoints: ['run.ts', ...files],
    outdir: BUNDLES,
    outExtension: { '.js': '.cjs' },
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha'],
    define: { SUITE_FILES: JSON.stringify(files.map((file) => file.replace(/\.ts$/, '.cjs'))) },
  });

  const { profile, workspace, remove } = await prepareSession({ files: PROJECT });
  onTestFinished(remove);
  const run = host.runSuite({ profile, workspace, trusted: true, checkout: ROOT }, inRoot(BUNDLES, 'run.cjs'));
  await expect(run).resolves.toBeUndefined();
});
