import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { analysisOf } from '../../../server/script/script-document.js';
import { Batch } from '../../../server/batch.js';
import { faultsOf } from '../scripts.js';
import { typosOf } from '../typos.js';

const examples = readdirSync('examples', { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.juben'),
);

it.each(examples)('gives one message, on its line, for at least 95%% of the reported typos in %s', async (name) => {
  const file = `examples/${name}`;
  const catalogue = analysisOf(await new Batch().open(file))?.catalogue;
  let [reported, exact] = [0, 0];
  for (const { text, line } of typosOf(readFileSync(file, 'utf8'), 800, 7)) {
    const faults = await faultsOf(text, catalogue);
    if (faults.length > 0) reported++;
    if (faults.length === 1 && faults[0]?.startsWith(`${line + 1} `)) exact++;
  }
  expect(reported).toBeGreaterThan(400);
  expect(exact / reported).toBeGreaterThanOrEqual(0.95);
});
