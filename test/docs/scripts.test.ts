import { describe, expect, it } from 'vitest';
import { isSerious } from '../../core/diagnostics/problem.js';
import { COMMANDS } from '../../core/vocabulary/commands.js';
import { inRoot } from '../../scripts/project.mjs';
import { Batch } from '../../server/batch.js';
import { analyseText } from '../core/film-of.js';
import { filesUnder, PAGES, scriptsIn } from './pages.js';

const mistakesIn = async (text: string) =>
  (await analyseText(text)).problems.filter(isSerious).map(({ code, message }) => `${code}: ${message}`);

// The page on graphs sets parameters, which only its example's characters have, so it is checked with those.
// The tutorial's blocks continue one another.
it.each(PAGES.filter((page) => !/(动画图|做一整集)\.md$/.test(page)).flatMap(scriptsIn))(
  'the script at $place has no mistake',
  async ({ text }) => {
    expect(await mistakesIn(text)).toEqual([]);
  },
);

it.each(COMMANDS)('the example of $name has no mistake', async ({ example }) => {
  expect(await mistakesIn(example)).toEqual([]);
});

describe('the example projects', () => {
  it.each([...filesUnder('examples', '.juben'), ...filesUnder('examples', '.json')])(
    '%s has no mistake',
    async (file) => {
      const { diagnostics } = await new Batch().open(inRoot(file));
      expect(diagnostics?.filter(({ severity }) => severity === 1 || severity === 2)).toEqual([]);
    },
  );
});
