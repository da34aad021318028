import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readJson } from '../../../core/json/json-file.js';
import { lcm } from '../../../core/ledger/alignment.js';
import { durationOfFrames, measure } from '../../../core/ledger/frames.js';
import { readLedger } from '../../../core/ledger/ledger.js';
import { lintLedger } from '../../../core/ledger/lint.js';
import { LONGEST_MS } from '../../../core/ledger/schema.js';
import { summarise } from '../../../core/ledger/summary.js';
import { gcd } from '../../../core/math/numbers.js';

const RUNS = { seed: 1202, numRuns: 300 };

// The reference shares no code and no floating point with the product.
function exact(written: number | string, fps: number) {
  const rate = BigInt(fps);
  const ms = typeof written === 'number' ? BigInt(written) : (BigInt(written.slice(0, -1)) * 1000n + rate - 1n) / rate;
  const frames = (ms * rate) / 1000n;
  const aligned = (frames * 1000n) / rate;
  return {
    durationMs: Number(ms),
    frames: Number(frames),
    alignedMs: Number(aligned),
    residualMs: Number(ms - aligned),
  };
}

function exactGcd(a: number, b: number) {
  const [x, y] = [BigInt(a), BigInt(b)];
  let divisor = x < y ? x : y;
  if (divisor === 0n) return Number(x + y);
  while (x % divisor !== 0n || y % divisor !== 0n) divisor--;
  return Number(divisor);
}

const anyFps = fc.oneof(fc.constantFrom(12, 24, 25, 30, 60), fc.integer({ min: 1, max: 1000 }));
const anyLength = fc.oneof(
  fc.integer({ min: 1, max: 5000 }),
  fc.integer({ min: 1, max: 200 }).map((n) => `${n}f`),
);
const anyCast = fc.array(fc.dictionary(fc.constantFrom('idle', 'walk', 'jump', 'bow'), anyLength), { maxLength: 4 });

describe('frame arithmetic', () => {
  it('equals BigInt arithmetic up to the longest duration', () => {
    const anyMs = fc.oneof(
      fc.nat(10_000),
      fc.maxSafeNat().map((n) => n % (LONGEST_MS + 1)),
    );
    fc.assert(
      fc.property(anyMs, anyFps, (ms, fps) => {
        expect(measure(ms, fps)).toEqual(exact(ms, fps));
      }),
      { ...RUNS, numRuns: 3000 },
    );
  });

  it('snaps to the shortest duration that holds the frames', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 999_999_999 }), anyFps, (frames, fps) => {
        const ms = durationOfFrames(frames, fps);
        expect([exact(ms - 1, fps).frames, exact(ms, fps).frames]).toEqual([frames - 1, frames]);
      }),
      RUNS,
    );
  });

  it('finds common frames', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 2000 }), fc.integer({ min: 1, max: 2000 }), (a, b) => {
        expect([gcd(a, b), lcm(a, b)]).toEqual([exactGcd(a, b), (a * b) / exactGcd(a, b)]);
      }),
      RUNS,
    );
  });

  it('sums and lints a whole config as the reference does', () => {
    fc.assert(
      fc.property(anyFps, fc.nat(500), anyCast, (fps, blendMs, cast) => {
        const characters = cast.map((states, i) => ({ id: `c${i}`, states }));
        const ledger = readLedger(
          readJson(JSON.stringify({ designFps: fps, blendMs, requiredStates: ['idle'], characters })),
        );
        const rows = cast.map((states) =>
          Object.keys(states)
            .sort()
            .map((state) => ({ state, ...exact(states[state]!, fps) })),
        );
        const walks = rows.flatMap((own, i) =>
          own.filter(({ state }) => state === 'walk').map(({ frames }) => ({ i, frames })),
        );
        const alignment = walks.flatMap((a, n) =>
          walks.slice(n + 1).map((b) => ({
            pair: `c${a.i}/c${b.i}`,
            framesA: a.frames,
            framesB: b.frames,
            commonFrames: exactGcd(a.frames, b.frames),
          })),
        );
        const blend = exact(blendMs, fps);
        expect(summarise(ledger, undefined)).toMatchObject({
          blendFrames: blend.frames,
          blendAlignedMs: blend.alignedMs,
          characters: rows.map((states) => ({
            states,
            totalFrames: states.reduce((sum, { frames }) => sum + frames, 0),
          })),
          alignment,
        });

        const halfFrame = Number((500n + BigInt(fps) - 1n) / BigInt(fps));
        const playing = rows.flat().filter(({ frames }) => frames > 0);
        const problems = lintLedger(ledger, { rates: [] });
        const count = (code: string) => problems.filter((problem) => problem.code === code).length;
        expect(['missing-state', 'under-one-frame', 'off-grid', 'walks-never-meet'].map(count)).toEqual([
          cast.filter((states) => !('idle' in states)).length,
          rows.flat().length - playing.length,
          [blend, ...playing].filter(({ residualMs }) => residualMs > halfFrame).length,
          alignment.filter((pair) => pair.commonFrames === 1 && pair.framesA * pair.framesB > 0).length,
        ]);
      }),
      RUNS,
    );
  });
});
