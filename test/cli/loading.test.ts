import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { type Files, projectWith } from '../server/project-folder.js';
import { BIN } from './juben.js';

const LIST_LOADED =
  "process.on('exit', () => require('node:fs').writeSync(2, JSON.stringify(Object.keys(require.cache))));";

/** The files that a call of the CLI loads with `require`, beside its own. */
function loadedBy(args: string, files: Files = {}) {
  const { pathOf } = projectWith({ ...files, 'list.cjs': LIST_LOADED });
  const { status, stderr } = spawnSync(process.execPath, ['--require', './list.cjs', BIN, ...args.split(' ')], {
    cwd: pathOf('.'),
    encoding: 'utf8',
  });
  expect(status).toBe(0);
  const names = (JSON.parse(stderr) as string[]).map((file) => path.basename(file));
  return names.filter((name) => name !== 'list.cjs' && name !== path.basename(BIN)).sort();
}

describe('the libraries that the CLI loads', () => {
  it('are none for its version', () => {
    expect(loadedBy('--version')).toEqual([]);
  });

  it('are none for a script that names nothing new', () => {
    expect(loadedBy('check 片.juben', { '片.juben': '【2】秒后，清空舞台。\n' })).toEqual([]);
  });

  it('are only the dictionaries for a stand-in in traditional characters', () => {
    expect(loadedBy('check 片.juben', { '片.juben': '【燈籠】入場。\n' })).toEqual(['opencc.cjs', 'pinyin.cjs']);
  });
});
