import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, it } from 'vitest';

const FRAMES = 60;
const FLAGS = [
  '--expose-gc',
  // V8 then counts the dead by type at each collection.
  '--trace-gc-object-stats',
  // The young generation is so large that only the program's own calls collect it.
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  // An optimiser could leave an allocation out here and keep it elsewhere.
  '--no-opt',
  '--no-maglev',
  '--no-flush-bytecode',
];
/** What code can ask for. The boxes that an engine puts numbers in, and its own records, are not among these. */
const MADE_BY_CODE = /^JS_|CONTEXT|STRING/;

it('makes no array, object, closure or iterator in a frame of sample, blend, solve, reach and skin', async () => {
  const entry = fileURLToPath(new URL('busy-frames.ts', import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], write: false, bundle: true, platform: 'node' });
  const options = { input: outputFiles[0]!.text, encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
  const dead = execFileSync(process.execPath, [...FLAGS, '-', `${FRAMES}`], options)
    .split('\n')
    .filter((line) => line.includes('"dead"') && line.includes('"instance_type_data"'))
    .map((line) => JSON.parse(line) as { id: number; instance_type_name: string; count: number });
  const diedIn = (collection: number) =>
    dead
      .filter(({ id, count, instance_type_name: type }) => id === collection && count > 0 && MADE_BY_CODE.test(type))
      .map(({ instance_type_name: type, count }) => [type, count]);
  const last = dead.at(-1)!.id;
  expect(diedIn(last - 1)).toEqual([]);
  expect(diedIn(last)).toEqual([['JS_ARRAY_TYPE', FRAMES]]);
});
