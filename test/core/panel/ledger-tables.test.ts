import { expect, it } from 'vitest';
import { durationsOf, sharedStates, shotsOf, stateColumns } from '../../../core/panel/ledger-tables.js';
import { Batch } from '../../../server/batch.js';
import { projectWith } from '../../server/project-folder.js';
import { previewOf } from './preview-of.js';

it('lists each run of a shot, and marks those that hold a guess', async () => {
  const preview = await previewOf(
    '分镜【等】：',
    '    【0.35】秒后。',
    '分镜【喊】：',
    '    【海獭】说：“喂”。',
    '播放分镜【等】，播放分镜【喊】，播放分镜【等】。',
  );
  expect(shotsOf(preview).map((shot) => [shot.clip.label, shot.frames, shot.residualMs, shot.estimated])).toEqual([
    ['等', 10, 17, false],
    ['喊', 24, 0, true],
    ['等', 10, 17, false],
  ]);
});

it('lists each written length once, with its lines', async () => {
  const preview = await previewOf('【1】秒后，【1】秒后。', '【0.12】秒后。', '【1】秒后。');
  const lengths = durationsOf(preview).map(({ frames, residualMs, sources }) => ({
    frames,
    residualMs,
    lines: sources.map((source) => preview.sources[source]![0]),
  }));
  expect(lengths).toEqual([
    { frames: 3, residualMs: 20, lines: [1] },
    { frames: 30, residualMs: 0, lines: [0, 2] },
  ]);
});

it('puts required states first among the columns, and walk first among the shared states', async () => {
  const project = projectWith({
    'anim.json': {
      designFps: 30,
      requiredStates: ['rest', 'bow'],
      characters: [
        { id: 'otter', states: { dive: 500, walk: 800, rest: 1000 } },
        { id: 'crab', states: { walk: 600, rest: 1000 } },
      ],
    },
  });
  const [ledger] = await new Batch().ledgerPreviews(project.pathOf('anim.json'));
  expect(stateColumns(ledger!)).toEqual(['rest', 'bow', 'dive', 'walk']);
  expect(sharedStates(ledger!)).toEqual(['walk', 'rest']);
});
