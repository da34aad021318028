// Installs what `npm pack` makes into a folder outside the checkout, and uses it as its users do.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT } from '../../scripts/project.mjs';
import { itWorks, scratchFolder, succeed } from './installed.js';

const folder = scratchFolder();

beforeAll(() => {
  succeed(ROOT, 'npm', 'pack', '--pack-destination', folder);
  writeFileSync(path.join(folder, 'package.json'), '{}');
  succeed(folder, 'npm', 'install', '--no-audit', `./juben-${manifest.version}.tgz`);
});

itWorks({
  folder,
  installed: path.join(folder, 'node_modules/juben'),
  command: path.join(folder, 'node_modules/.bin/juben'),
});
