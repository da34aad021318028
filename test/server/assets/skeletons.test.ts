import { describe, expect, it } from 'vitest';
import { type Inventory, INVENTORY_REQUEST } from '../../../core/project/inventory.js';
import { juben } from '../../cli/juben.js';
import type { Files } from '../project-folder.js';
import { startSession } from '../session.js';
import { buildWith, picture } from './art.js';
import { ATLAS, exportIn, HERON, PAGE } from './heron.js';

const HOME = '角色/白鹭';
const SCRIPT = '【白鹭】入场。\n';
const DAMAGED = JSON.stringify(HERON, null, 2).replace('"parent": "neck"', '"parent": "nack"');
const lineOf = (text: string, part: string) => text.slice(0, text.indexOf(part)).split('\n').length;
const serious = <Problem extends { severity: string }>(problems: readonly Problem[]) =>
  problems.filter(({ severity }) => /error|warning/.test(severity));

describe('a Spine export', () => {
  it('gives skins as forms, bones as children and animations as actions', async () => {
    const { asset, problems } = await buildWith(exportIn(HOME), SCRIPT);
    const { forms, children, actions, rigging } = asset('白鹭');
    expect(problems).toEqual([]);
    expect(forms).toMatchObject([
      { name: 'winter', skin: 1 },
      { name: 'default', skin: 0, box: { x: -20, y: -110, width: 40, height: 20 } },
    ]);
    expect(children[2]).toMatchObject({ name: 'neck', bone: 2, parent: 'body', position: [10, -30], rotation: -90 });
    expect(actions).toEqual([
      { name: 'Idle', clip: 0, durationMs: 2000 },
      { name: 'walk', clip: 1, durationMs: 667 },
      { name: 'hurt', clip: 2, durationMs: 333 },
      { name: 'die', clip: 3, durationMs: 1000, holds: true },
    ]);
    expect(rigging).toMatchObject({ idle: 0, blendMs: 100, chains: [] });
  });

  const parts = (folder: string) => ({ [`${folder}/body.png`]: PAGE, [`${folder}/Winter/crest.PNG`]: PAGE });
  it.each<[string, Files, string[]]>([
    [
      'in a folder of its own',
      { ...exportIn(`${HOME}/交付/export`), ...parts(`${HOME}/交付/images`), [`${HOME}/交付/a.spine`]: 'x' },
      ['heron.png'],
    ],
    ['as a prop', exportIn('道具/白鹭'), ['heron.png']],
    ['loose', { '角色/白鹭.json': HERON, '角色/heron.atlas.txt': ATLAS, '角色/heron.png': PAGE }, ['heron.png']],
    [
      'with loose images',
      { [`${HOME}/heron.json`]: HERON, ...parts(`${HOME}/parts`), [`${HOME}/body.png`]: PAGE },
      ['parts/body.png', 'Winter/crest.PNG'],
    ],
    ['loose with loose images', { '角色/白鹭.json': HERON, ...parts('角色/parts') }, ['body.png', 'crest.PNG']],
    [
      'beside its binary twin and other JSON',
      { ...exportIn(HOME), [`${HOME}/heron.skel`]: 'x', [`${HOME}/heron-notes.json`]: {} },
      ['heron.png'],
    ],
    [
      'beside another atlas',
      { ...exportIn(HOME), [`${HOME}/a.atlas`]: '', [`${HOME}/heron-pma.atlas`]: '' },
      ['heron.png'],
    ],
  ])('is one actor %s', async (_, files, pages) => {
    const { assets, faults } = await buildWith(files);
    expect([assets.map(({ name }) => name), faults]).toEqual([['白鹭'], []]);
    expect(assets[0]!.rigging!.rig.pages.map(({ file }) => file.path)).toEqual(
      pages.map((end): unknown => expect.stringMatching(`/${end}$`)),
    );
  });

  it('keeps apart bones whose names differ only by a space', async () => {
    const bones = [...HERON.bones, { name: 'head ', parent: 'head' }];
    const { asset } = await buildWith({ ...exportIn(HOME), [`${HOME}/heron.json`]: { ...HERON, bones } });
    expect(asset('白鹭').children.slice(3)).toMatchObject([{ name: 'head' }, { name: 'head ', parent: 'head' }]);
  });

  it('tells of a second skeleton until actor.json chooses one', async () => {
    const files = { ...exportIn(HOME), [`${HOME}/heron-pro.json`]: { ...HERON, animations: {} } };
    const built = await buildWith(files, SCRIPT);
    expect([built.problems.map(({ code }) => code), built.asset('白鹭').actions]).toEqual([['stray-asset'], []]);
    const chosen = await buildWith({ ...files, [`${HOME}/actor.json`]: { skeleton: '.\\Heron.json' } }, SCRIPT);
    expect([chosen.problems, chosen.asset('白鹭').actions.length]).toEqual([[], 4]);
  });

  it('is read again only when it or its images change', async () => {
    const session = await buildWith(exportIn(HOME));
    const rigAfter = async (name: string, content: Files[string]) => {
      session.write(`素材/${HOME}/${name}`, content);
      return (await session.look()).asset('白鹭').rigging!;
    };
    const { rig } = session.asset('白鹭').rigging!;
    const retimed = await rigAfter('actor.json', { blendMs: '2f' });
    expect(retimed.blendMs).toBe(67);
    expect(retimed.rig).toBe(rig);
    expect((await rigAfter('heron.png', picture(128, 64))).rig.key).not.toBe(rig.key);
  });

  it.each<[string, Files[string], string]>([
    ['heron.json', DAMAGED, `heron.json」第 ${lineOf(DAMAGED, 'nack')} 行`],
    ['heron.json', '', 'heron.json'],
    ['heron.json', { ...HERON, skeleton: { spine: '3.8.99' } }, '3.8.99'],
    ['heron.atlas', ATLAS.replace('0,0,40', '0,x,40'), 'heron.atlas」第 4 行'],
    ['heron.png', 'not a picture', 'heron.png」用不了'],
  ])('is a stand-in with one message when %s is bad (%#)', async (name, content, told) => {
    const actor = { names: { bones: { head: '头' } }, anchors: { 冠: { parent: '头' } }, idle: 'walk' };
    const files = { ...exportIn(HOME), [`${HOME}/${name}`]: content, [`${HOME}/actor.json`]: actor };
    const { problems, asset } = await buildWith(files, `${SCRIPT}【白鹭】的【头】。\n【白鹭】执行动作【walk】。\n`);
    expect(serious(problems)).toMatchObject([
      { severity: 'warning', start: 0, message: expect.stringContaining(told) },
    ]);
    expect(asset('白鹭').forms.filter(({ broken }) => !broken)).toEqual([]);
  });

  it.each<[Files, string]>([
    [{ 'heron.skel': 'x', 'heron.atlas': ATLAS, 'heron.png': PAGE }, '二进制'],
    [{ 'heron.atlas': ATLAS, 'heron.png': PAGE }, '没有骨架'],
    [{ 'heron.json': HERON }, '找不到它的图'],
    [{ 'heron.json': HERON, 'heron.atlas': ATLAS }, 'heron.png'],
    [{ 'heron.json': HERON, 'images/body.png': PAGE }, 'winter/crest'],
    [{ 'heron.spine': 'x' }, '工程文件'],
  ])('says what is lacking (%#)', async (files, told) => {
    const inHome = Object.entries(files).map(([name, content]) => [`${HOME}/${name}`, content] as const);
    const { problems } = await buildWith(Object.fromEntries(inHome), SCRIPT);
    expect(serious(problems)).toMatchObject([{ message: expect.stringContaining(told) }]);
  });

  it('has its errors at their places in the editor, until they are mended', async () => {
    const [skeleton, atlas] = [`素材/${HOME}/heron.json`, `素材/${HOME}/heron.atlas`];
    const files = { ...exportIn(`素材/${HOME}`), [skeleton]: DAMAGED, [atlas]: ATLAS.replace('64,32', '64,x') };
    const session = await startSession({ ...files, '戏.juben': SCRIPT });
    const script = await session.open('戏.juben');
    expect(await session.diagnostics(skeleton)).toMatchObject([
      { range: { start: { line: lineOf(DAMAGED, 'nack') - 1 } } },
    ]);
    expect(await session.diagnostics(atlas)).toMatchObject([{ range: { start: { line: 1 } } }]);
    await session.save(atlas, ATLAS);
    const open = await session.open(skeleton);
    await open.change(JSON.stringify(HERON));
    expect([await session.diagnostics(atlas), await open.diagnostics(), await script.diagnostics()]).toEqual([
      [],
      [],
      [],
    ]);
  });

  it('has its errors in `juben check`, however large it is', () => {
    const folder = `素材/${HOME}`;
    const files = {
      ...exportIn(folder),
      [`${folder}/heron.json`]: DAMAGED + ' '.repeat(1 << 20),
      [`${folder}/heron.atlas`]: ATLAS.replace('64,32', '64,x'),
    };
    const run = juben(files, 'check . --json');
    expect(run.json().diagnostics).toMatchObject([
      { file: expect.stringContaining('heron.json'), line: lineOf(DAMAGED, 'nack'), severity: 'error' },
      { file: expect.stringContaining('heron.atlas'), line: 2, severity: 'error' },
    ]);
    expect(run.status).toBe(1);
  });

  it('lists its skins and animations once each, with their places', async () => {
    const actor = { names: { animations: { walk: '踱步' }, skins: { winter: '冬羽' } } };
    const session = await startSession({ ...exportIn(`素材/${HOME}`), [`素材/${HOME}/actor.json`]: actor });
    const [inventory] = await session.client.sendRequest<Inventory[]>(INVENTORY_REQUEST, {
      uris: [session.uriOf('戏.juben')],
    });
    const [given, own] = ['actor.json', 'heron.json'].map((name) => ({
      uri: session.uriOf(`素材/${HOME}/${name}`),
      range: expect.anything(),
    }));
    expect(inventory!.assets[0]).toMatchObject({
      isRigged: true,
      forms: [
        { name: '冬羽', skin: 'winter', place: given },
        { name: 'default', place: own },
      ],
      actions: [{ name: 'Idle', place: own }, { name: '踱步', alias: 'walk', frames: 20, place: given }, {}, {}],
    });
  });
});
