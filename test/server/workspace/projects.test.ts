import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { Batch } from '../../../server/batch.js';
import { analysisOf } from '../../../server/script/script-document.js';
import { type Files, projectWith } from '../project-folder.js';

const SCRIPT = '【1】秒后。\n';
const ledger = (designFps: number, more: object = {}) => ({
  designFps,
  requiredStates: [],
  characters: [{ id: 'fox', cn: '小狐', states: { jump: 510 } }],
  ...more,
});

async function catalogueOf(files: Files, script = 'a.juben') {
  return analysisOf(await new Batch().open(projectWith({ ...files, [script]: SCRIPT }).pathOf(script)))!.catalogue;
}

async function codesOf(files: Files, name: string) {
  return (await new Batch().open(projectWith(files).pathOf(name))).diagnostics!.map(({ code }) => code);
}

describe("a script's catalogue", () => {
  it('has defaults where there is no project', async () => {
    const dubbing = { generated: new Map(), recordings: new Map(), voices: new Map() };
    expect(await catalogueOf({})).toEqual({ dubbing, size: [1920, 1080], fps: 30, strict: false, assets: [] });
  });

  it('comes from the nearest folder with juben.json or 素材', async () => {
    const outer = { 'juben.json': { size: [64, 48], fps: 12, strict: true } };
    expect(await catalogueOf(outer, '一/二/a.juben')).toMatchObject({ size: [64, 48], fps: 12, strict: true });
    expect(await catalogueOf({ ...outer, '一/素材/说明.txt': '' }, '一/二/a.juben')).toMatchObject({ fps: 30 });
  });

  it("has the only ledger's characters and frame rate", async () => {
    expect(await catalogueOf({ 'config/动作.jsonc': ledger(24) })).toMatchObject({
      fps: 24,
      assets: [
        { name: '小狐', aliases: ['fox'], actions: [{ name: 'jump', durationMs: 500, state: { writtenMs: 510 } }] },
      ],
    });
  });

  it('takes the ledger that juben.json names, and none of several otherwise', async () => {
    const two = { 'a.json': ledger(24), 'b/b.json': ledger(60) };
    expect(await catalogueOf({ ...two, 'juben.json': { animation: '.\\b\\b.json' } })).toMatchObject({ fps: 60 });
    expect(await catalogueOf(two)).toMatchObject({ fps: 30, assets: [] });
  });

  it('passes over packages, hidden folders, huge files and projects inside it', async () => {
    const elsewhere = {
      'node_modules/x/a.json': ledger(12),
      '.history/a.json': ledger(12),
      'huge.json': ledger(12, { note: 'x'.repeat(2 << 20) }),
      '续集/juben.json': {},
      '续集/a.json': ledger(12),
    };
    expect(await catalogueOf({ ...elsewhere, 'juben.json': {}, 'a.json': ledger(24) })).toMatchObject({ fps: 24 });
  });

  it('does not search a home folder', async () => {
    const { pathOf } = projectWith({ 'a.juben': SCRIPT, '下载/a.json': ledger(12), 'config/a.json': ledger(24) });
    vi.stubEnv(os.platform() === 'win32' ? 'USERPROFILE' : 'HOME', pathOf());
    const document = await new Batch().open(pathOf('a.juben')).finally(() => vi.unstubAllEnvs());
    expect(analysisOf(document)!.catalogue.fps).toBe(24);
  });
});

describe('a ledger in its project', () => {
  const flashing = ledger(30, { specRef: 'config/look.json', hitFlashToken: 'ember' });
  const look = { tokens: { ember: '#F53' } };

  it('finds its spec from its own folder up to the project, and no further', async () => {
    const files = { 'p/config/a.json': flashing, 'p/juben.json': {} };
    expect(await codesOf({ ...files, 'p/config/look.json': look }, 'p/config/a.json')).toEqual([]);
    expect(await codesOf({ ...files, 'config/look.json': look }, 'p/config/a.json')).toEqual(['bad-reference']);
  });

  it('finds its spec where nothing marks the project', async () => {
    expect(await codesOf({ 'config/a.json': flashing, 'config/look.json': look }, 'config/a.json')).toEqual([]);
  });

  it('must agree on the frame rate with the other ledgers', async () => {
    const files = { 'juben.json': { animation: 'a.json' }, 'a.json': ledger(30), 'b.json': ledger(24) };
    expect([await codesOf(files, 'a.json'), await codesOf(files, 'b.json')]).toEqual([
      ['fps-conflict'],
      ['fps-conflict'],
    ]);
  });

  it('is right if it agrees with juben.json', async () => {
    const files = { 'juben.json': { fps: 30 }, 'a.json': ledger(30), 'b.json': ledger(24) };
    expect(await codesOf(files, 'a.json')).toEqual(['unchosen-ledger']);
    expect(await codesOf(files, 'b.json')).toEqual(['unchosen-ledger', 'fps-conflict']);
  });
});

describe('a batch', () => {
  it('follows the disk, also through a file that is gone for a while', async () => {
    const { pathOf, write } = projectWith({ 'a.juben': SCRIPT });
    const [batch, script] = [new Batch(), pathOf('a.juben')];
    const film = async () => {
      await batch.refresh();
      return (await batch.scriptPreview(script))?.film;
    };
    expect(await film()).toMatchObject({ fps: 30, durationMs: 1000 });
    write('config/动作.json', ledger(24));
    expect(await film()).toMatchObject({ fps: 24 });
    fs.rmSync(script);
    expect(await film()).toBeUndefined();
    expect((await batch.open(script)).diagnostics).toMatchObject([
      { code: 'file-failed', message: expect.stringContaining('不存在') },
    ]);
    write('a.juben', '【2】秒后。\n');
    expect(await film()).toMatchObject({ durationMs: 2000 });
  });

  it('reports what it builds anew, and nothing for a file of no concern', async () => {
    const { pathOf, write } = projectWith({ 'a.juben': SCRIPT });
    const batch = new Batch();
    await batch.open(pathOf('a.juben'));
    const built: string[] = [];
    const watching = batch.watch((file) => built.push(path.basename(file)));
    write('package.json', { name: 'x' });
    await batch.refresh();
    expect(built).toEqual([]);
    write('juben.json', { fps: 12 });
    await expect.poll(() => built.toSorted(), { timeout: 20_000 }).toEqual(['a.juben', 'juben.json']);
    watching.dispose();
  });

  it('turns an exception into one diagnostic, and builds the other files', async () => {
    const { pathOf } = projectWith({ 'a.juben': SCRIPT, 'b.juben': SCRIPT });
    const batch = new Batch();
    const [scripts] = batch.services.ServiceRegistry.all;
    vi.spyOn(scripts!.validation.DocumentValidator, 'validateDocument').mockRejectedValueOnce(new Error('坏了'));
    const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const [a, b] = await Promise.all([batch.open(pathOf('a.juben')), batch.open(pathOf('b.juben'))]);
    logged.mockRestore();
    expect([a.diagnostics, b.diagnostics]).toMatchObject([
      [{ code: 'file-failed', message: expect.stringContaining('坏了') }],
      [],
    ]);
  });
});
