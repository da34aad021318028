import { execFileSync } from 'node:child_process';
import { check, medianTurn } from '../checking/processes.js';
import { saved, scriptOf, storyOf } from '../checking/texts.js';
import type { Row } from '../measure.js';

const COMPILE = `
  const { Compiler } = require('inkjs/full');
  new Compiler(require('node:fs').readFileSync(process.argv[1], 'utf8')).Compile();`;

export const row: Row = {
  work: '`juben check` of 10,000 lines, the whole process',
  against: 'inkjs compiling a story of 10,000 lines, the whole process',
  atMost: 0.8,
  measure() {
    const [script, story] = [saved('渡口.juben', scriptOf(10_000)), saved('ferry.ink', storyOf(10_000))];
    return medianTurn(
      5,
      () => check(script),
      () => execFileSync(process.execPath, ['-e', COMPILE, story]),
    );
  },
};
