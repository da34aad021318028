import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Draft } from '../../client/export/draft.js';
import { projectWith } from '../server/project-folder.js';

it('replaces the file only when it is published', async () => {
  const { pathOf } = projectWith({ '出/片.mp4': 'old' });
  const draft = await Draft.beside(pathOf('出/片.mp4'));
  await draft.write(Buffer.from('new'));
  await draft.write(Buffer.from('N'), 0);
  await draft.write(Buffer.from('er'));
  expect(readFileSync(pathOf('出/片.mp4'), 'utf8')).toBe('old');
  await draft.publish();
  await draft.discard();
  expect(readFileSync(pathOf('出/片.mp4'), 'utf8')).toBe('Newer');
  expect(readdirSync(pathOf('出'))).toEqual(['片.mp4']);
});

it('never replaces a folder that has files in it', async () => {
  const { pathOf } = projectWith({ '出/帧/我的.png': 'mine' });
  const draft = await Draft.beside(pathOf('出/帧'));
  await draft.add('000000.png', Buffer.from('frame'));
  await expect(draft.publish()).rejects.toThrow();
  await draft.discard();
  expect(readdirSync(pathOf('出'))).toEqual(['帧']);
  expect(readdirSync(pathOf('出/帧'))).toEqual(['我的.png']);
});

it('clears away the draft of a process that has ended, and nothing else', async () => {
  const draftOf = (pid: number) => `.juben-export-${pid}-0123abcd.tmp`;
  const [dead, alive] = [draftOf(spawnSync(process.execPath, ['-v']).pid), draftOf(process.pid)];
  const { pathOf } = projectWith({ [`出/${dead}/output`]: '', [`出/${alive}/output`]: '', '出/我的.tmp': '' });
  await (await Draft.beside(pathOf('出/片.mp4'))).discard();
  expect(readdirSync(pathOf('出')).sort()).toEqual([alive, '我的.tmp']);
});
