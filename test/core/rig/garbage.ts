// Counts what a program that calls `playWatched` leaves for the collector.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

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

export const ONE_ARRAY_A_FRAME = [['JS_ARRAY_TYPE', FRAMES]];

export async function garbageOf(program: URL) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(program)],
    write: false,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
  });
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
  return { steady: diedIn(last - 1), wasteful: diedIn(last) };
}
