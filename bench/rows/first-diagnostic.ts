import { execFileSync } from 'node:child_process';
import { openScript } from '../checking/open-script.js';
import { medianTurn } from '../checking/processes.js';
import { saved, scriptOf } from '../checking/texts.js';
import type { Row } from '../measure.js';

export const row: Row = {
  work: 'from starting the language server to the first diagnostics of 200 lines',
  against: 'starting and ending Node',
  measure() {
    const file = saved('渡口.juben', scriptOf(200));
    return medianTurn(
      7,
      async () => (await openScript(file)).close(),
      () => execFileSync(process.execPath, ['-e', '0']),
    );
  },
};
