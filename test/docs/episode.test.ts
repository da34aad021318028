import { expect, it } from 'vitest';
import { kindOf } from '../../core/vocabulary/kinds.js';
import { inRoot } from '../../scripts/project.mjs';
import { Batch } from '../../server/batch.js';
import { analysisOf } from '../../server/script/script-document.js';

it('the example episode has art for every actor, and every effect that the manual promises', async () => {
  const { film, catalogue, problems } = analysisOf(
    await new Batch().open(inRoot('examples/lighthouse/灯塔夜班.juben')),
  )!;
  expect(problems.filter(({ severity }) => severity !== 'hint')).toEqual([]);
  expect(catalogue.assets.filter(({ forms }) => forms.length === 0 || forms.some(({ broken }) => broken))).toEqual([]);
  const used = [film, ...film.insets].flatMap(({ actors, clips }) => [
    ...actors.map(({ form }) => form),
    ...clips.map(({ label }) => label),
  ]);
  expect(used).toEqual(expect.arrayContaining([...kindOf('后期特效').forms!]));
});
