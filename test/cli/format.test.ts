import fs from 'node:fs';
import iconv from 'iconv-lite';
import { expect, it, onTestFinished, vi } from 'vitest';
import { run } from '../../cli/program.js';
import { projectWith } from '../server/project-folder.js';

const [MESSY, CLEAN] = ['[𠮷云]入场\r\n', '【𠮷云】入场。\r\n'];

async function format(...args: string[]) {
  let said = '';
  for (const stream of [process.stdout, process.stderr]) {
    const spy = vi.spyOn(stream, 'write').mockImplementation((text) => !!(said += String(text)));
    onTestFinished(() => spy.mockRestore());
  }
  return { status: await run(['format', ...args]), said };
}

it.each([
  ['utf8', ''],
  ['utf8', '\uFEFF'],
  ['utf16le', '\uFEFF'],
  ['utf16be', '\uFEFF'],
  ['gb18030', ''],
])('keeps the encoding %s, its mark and the line endings', async (encoding, mark) => {
  const { pathOf } = projectWith({ '第 一/a.juben': iconv.encode(mark + MESSY, encoding), 'x.json': '{ oops' });
  expect((await format(pathOf())).status).toBe(0);
  expect(fs.readFileSync(pathOf('第 一/a.juben'))).toEqual(iconv.encode(mark + CLEAN, encoding));
  expect(fs.readdirSync(pathOf('第 一'))).toEqual(['a.juben']);
});

it('keeps a link and permissions', async () => {
  const { pathOf } = projectWith({ 'a.juben': MESSY });
  fs.chmodSync(pathOf('a.juben'), 0o660);
  const { mode } = fs.statSync(pathOf('a.juben'));
  fs.symlinkSync('a.juben', pathOf('b.juben'));
  await format(pathOf('b.juben'));
  expect(fs.readlinkSync(pathOf('b.juben'))).toBe('a.juben');
  expect(fs.readFileSync(pathOf('a.juben'), 'utf8')).toBe(CLEAN);
  expect(fs.statSync(pathOf('a.juben')).mode).toBe(mode);
});

it('only tells with --check', async () => {
  const { pathOf } = projectWith({ 'a.juben': MESSY, 'b.juben': CLEAN });
  expect((await format(pathOf('b.juben'), '--check')).status).toBe(0);
  const { status, said } = await format(pathOf(), '--check');
  expect([status, said.includes('a.juben')]).toEqual([1, true]);
  expect(fs.readFileSync(pathOf('a.juben'), 'utf8')).toBe(MESSY);
});

it('formats round an error, and names its line', async () => {
  const { pathOf } = projectWith({ 'a.juben': `${MESSY}[云]入厂` });
  const { status, said } = await format(pathOf());
  expect([status, said.includes('a.juben:2')]).toEqual([1, true]);
  expect(fs.readFileSync(pathOf('a.juben'), 'utf8')).toBe(`${CLEAN}[云]入厂`);
});

it('leaves a file with damaged bytes alone, and goes on', async () => {
  const damaged = Buffer.concat([Buffer.from(`${MESSY}// `), Buffer.from([0xff])]);
  const { pathOf } = projectWith({ 'a.juben': damaged, 'b.juben': MESSY });
  expect((await format(pathOf())).status).toBe(1);
  expect(fs.readFileSync(pathOf('a.juben'))).toEqual(damaged);
  expect(fs.readFileSync(pathOf('b.juben'), 'utf8')).toBe(CLEAN);
});

it.each(['x.json', '没有.juben'])('takes %s for a wrong call', async (name) => {
  expect((await format(projectWith({ 'x.json': '{}' }).pathOf(name))).status).toBe(2);
});
