import { describe, expect, it } from 'vitest';
import {
  LEDGER_PREVIEW_REQUEST,
  type LedgerPreview,
  SCRIPT_PREVIEW_REQUEST,
  type ScriptPreview,
} from '../../core/panel/preview.js';
import { startSession } from './session.js';

type Session = Awaited<ReturnType<typeof startSession>>;

const ledger = (states: object, more: object = {}) =>
  JSON.stringify({ designFps: 24, requiredStates: [], characters: [{ id: 'fox', cn: '小狐', states }], ...more });

const JUMP = '【小狐】入场，执行动作【jump】。\n';
const FLASHING = ledger({}, { specRef: 'look.json', hitFlashToken: 'ember' });

const preview = (session: Session, name: string) =>
  session.client.sendRequest<ScriptPreview | null>(SCRIPT_PREVIEW_REQUEST, { uri: session.uriOf(name) });
const ledgers = (session: Session, name: string) =>
  session.client.sendRequest<LedgerPreview[]>(LEDGER_PREVIEW_REQUEST, { uri: session.uriOf(name) });
const codes = async (session: Session, name: string) => (await session.diagnostics(name))?.map(({ code }) => code);

describe('a script', () => {
  it('gets a diagnostic with its code and range, until the mistake is mended', async () => {
    const file = await (await startSession()).open('untitled:Untitled-1', '【1】秒后。\r\n播放分镜【片尾】。\r\n');
    const [diagnostic, ...rest] = await file.diagnostics();
    expect([diagnostic, rest]).toMatchObject([
      { severity: 1, code: expect.any(String), range: { start: { line: 1 } } },
      [],
    ]);
    expect(file.textAt(diagnostic!.range)).toContain('片尾');
    await file.change('【1】秒后。\r\n');
    expect(await file.diagnostics()).toEqual([]);
  });

  it('ends a burst of edits as if the last text had been opened fresh', async () => {
    const text =
      '【小狐】入场。\n循环执行【2】次：\n    【0.5】秒内，【小狐】的【位值】增加【1】【2】。\n【小狐】说：“好”。\n';
    const [typing, fresh] = [await startSession(), await startSession()];
    const typed = await typing.open('a.juben', '');
    await Promise.all(Array.from(text, (_, i) => typed.change(text.slice(0, i + 1))));
    const opened = await fresh.open('a.juben', text);
    expect(await typed.diagnostics()).toEqual(await opened.diagnostics());
    expect((await preview(typing, 'a.juben'))!.film).toEqual((await preview(fresh, 'a.juben'))!.film);
  });

  it('loses its diagnostics when it is closed, and keeps working when its file is deleted', async () => {
    const session = await startSession({ 'a.juben': '播放分镜【片尾】。\n' });
    const file = await session.open('a.juben');
    await session.save('a.juben', undefined);
    expect(await file.diagnostics()).toHaveLength(1);
    await file.close();
    expect(await file.diagnostics()).toEqual([]);
  });
});

describe('whatever depends on a file is checked again', () => {
  it('when a ledger is edited and not saved, and when the edit is thrown away', async () => {
    const session = await startSession({ 'a.juben': JUMP, '动作.json': ledger({ jump: 500 }) });
    const length = async () => (await preview(session, 'a.juben'))!.film.durationMs;
    await session.open('a.juben');
    expect(await length()).toBe(500);
    const config = await session.open('动作.json', ledger({ jump: 750 }));
    expect(await length()).toBe(750);
    await config.close();
    expect(await length()).toBe(500);
  });

  it('when juben.json is created, changed and deleted', async () => {
    const session = await startSession({ '一/a.juben': JUMP, '动作.json': ledger({ jump: 500 }) });
    const fps = async () => (await preview(session, '一/a.juben'))!.film.fps;
    await session.open('一/a.juben');
    expect(await fps()).toBe(30);
    await session.save('juben.json', {});
    expect(await fps()).toBe(24);
    await session.save('juben.json', { fps: 60 });
    expect([await fps(), await codes(session, '动作.json')]).toEqual([60, ['fps-conflict']]);
    await session.save('juben.json', undefined);
    expect([await fps(), await codes(session, '动作.json')]).toEqual([30, []]);
  });

  it('when a folder with a ledger comes and goes', async () => {
    const session = await startSession({ 'a.juben': JUMP });
    await (await session.open('a.juben')).diagnostics();
    await session.save('config/动作.json', ledger({ jump: 500 }));
    expect(await ledgers(session, 'a.juben')).toHaveLength(1);
    await session.save('config', undefined);
    expect(await ledgers(session, 'a.juben')).toEqual([]);
  });

  it('when the visual spec changes, on disk or in the editor', async () => {
    const session = await startSession({ '动作.json': FLASHING });
    await session.open('动作.json');
    expect(await codes(session, '动作.json')).toEqual(['bad-reference']);
    await session.save('look.json', { tokens: { frost: '#BEF' } });
    expect(await codes(session, '动作.json')).toEqual(['unknown-token']);
    await session.open('look.json', '{ "tokens": { "ember": "#F53" } }');
    expect([await codes(session, '动作.json'), await codes(session, 'look.json')]).toEqual([[], []]);
  });

  it('also for a client that watches no files', async () => {
    const session = await startSession({ '动作.json': FLASHING, 'look.json': { tokens: {} } });
    await session.open('动作.json');
    expect(await codes(session, '动作.json')).toEqual(['unknown-token']);
    session.write('look.json', { tokens: { ember: '#F53' } });
    await expect.poll(() => codes(session, '动作.json'), { timeout: 30_000 }).toEqual([]);
  });

  it('and nothing else, with two projects in one window', async () => {
    const files = {
      '一/a.juben': JUMP,
      '一/juben.json': { fps: 12 },
      '二/a.juben': JUMP,
      '二/juben.json': { fps: 60 },
    };
    const session = await startSession(files);
    await session.open('一/a.juben');
    await (await session.open('二/a.juben')).diagnostics();
    session.built.length = 0;
    await session.save('一/juben.json', { fps: 24 });
    await session.open('二/package.json', '{}');
    const films = [await preview(session, '一/a.juben'), await preview(session, '二/a.juben')];
    expect(films.map((one) => one!.film.fps)).toEqual([24, 60]);
    expect(session.built).toContain(session.uriOf('一/a.juben'));
    expect(session.built).not.toContain(session.uriOf('二/a.juben'));
  });
});

describe('a panel is sent', () => {
  it("a script's film, with where and when each clause runs", async () => {
    const session = await startSession();
    await session.open(
      'a.juben',
      '分镜【尾声】：\n    【0.5】秒后。\n【2】秒后，播放分镜【尾声】。\n分镜【删掉的】：\n    【1】秒后。\n',
    );
    const answer = (await preview(session, 'a.juben'))!;
    expect(answer).toMatchObject({ version: 1, errors: 0, warnings: 1, startsMs: [2000, 2000, 0, 2000, null, null] });
    expect(answer.sources[1]).toEqual([1, 4, 1, 11]);
    expect(answer.durations.map(({ source, ms }) => [source, ms])).toEqual([
      [1, 500],
      [2, 2000],
      [5, 1000],
    ]);
  });

  it('the film of a script that no editor has open', async () => {
    const session = await startSession({ 'a.juben': '【3】秒后。' });
    expect((await preview(session, 'a.juben'))?.film.durationMs).toBe(3000);
    expect(await preview(session, '没有.juben')).toBeNull();
  });

  it('the ledgers of a script or a config, and none for other JSON', async () => {
    const characters = [
      { id: 'fox', states: { walk: 500 } },
      { id: 'owl', states: { walk: 750, fly: 250 } },
    ];
    const session = await startSession({
      'a.juben': '',
      'c/动作.json': ledger({}, { characters, requiredStates: ['fly'] }),
      'x.json': {},
    });
    const expected = {
      path: 'c/动作.json',
      characters: [
        { missing: ['fly'], totalFrames: 12 },
        { missing: [], totalFrames: 24 },
      ],
      pairs: [{ a: 'fox', b: 'owl', state: 'walk', framesA: 12, framesB: 18, gcd: 6, lcm: 36 }],
    };
    expect(await ledgers(session, 'a.juben')).toMatchObject([expected]);
    expect(await ledgers(session, 'c/动作.json')).toMatchObject([expected]);
    expect(await ledgers(session, 'x.json')).toEqual([]);
  });
});

it('announces only the features that it has', async () => {
  const { capabilities } = await startSession();
  expect(capabilities).toMatchObject({ definitionProvider: true, colorProvider: true, implementationProvider: false });
});
