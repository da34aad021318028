import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import type { Row } from '../measure.js';

const VSIX = 'node_modules/.cache/juben-bench/juben.vsix';
const MEGABYTE = 1e6;

export const row: Row = {
  work: 'the .vsix',
  against: 'what it installs',
  measure() {
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/package.ts', VSIX], { stdio: 'pipe' });
    const packed = readFileSync(VSIX);
    const unpacked = Object.values(unzipSync(packed)).reduce((sum, file) => sum + file.length, 0);
    return Promise.resolve({ work: packed.length / MEGABYTE, against: unpacked / MEGABYTE, unit: 'MB' });
  },
};
