// Runs the rows that are named, or all of them, and fails if one misses its aim.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Row } from './measure.js';

/** Rows are bundled as the product is. Under tsx every closure is given its name at run time, which skews them. */
async function rowCalled(name: string): Promise<Row> {
  const outfile = `node_modules/.cache/juben-bench/${name}.mjs`;
  const entryPoints = [`bench/rows/${name}.ts`];
  await build({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm', packages: 'external' });
  return ((await import(pathToFileURL(outfile).href)) as { row: Row }).row;
}

const known = fs.readdirSync('bench/rows').map((file) => file.replace(/\.ts$/, ''));
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`There is no row called ${unknown.join(' or ')}. The rows are ${known.join(', ')}.`);
  process.exit(2);
}

async function report(name: string): Promise<void> {
  const row = await rowCalled(name);
  const { work, against, unit } = await row.measure();
  const isMet = row.atMost === undefined || work / against <= row.atMost;
  const verdict = row.atMost === undefined ? '' : `, ${isMet ? 'within' : 'MISSES'} ${row.atMost}`;
  console.log(`\n${name}: ${(work / against).toFixed(2)}${verdict}`);
  console.log(`  ${work.toFixed(1)} ${unit}: ${row.work}\n  ${against.toFixed(1)} ${unit}: ${row.against}`);
  if (!isMet) process.exitCode = 1;
}

if (process.env.JUBEN_BENCH_ROW) await report(process.env.JUBEN_BENCH_ROW);
else {
  console.log(
    `Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model ?? 'an unknown CPU'}`,
  );
  // Each row has a process to itself, as what one leaves in the engine would slow the next.
  for (const name of asked.length > 0 ? asked : known) {
    const env = { ...process.env, JUBEN_BENCH_ROW: name };
    const { status } = spawnSync(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
      env,
      stdio: 'inherit',
    });
    if (status !== 0) process.exitCode = 1;
  }
}
