import { describe, expect, it } from 'vitest';
import { openFixture, startSession } from '../session.js';

const FILES = { 'juben.json': {}, 'look.json': { tokens: { ember: '#FF5A36', frost: '#BEE3F8' } } };

const LEDGER = `{
  "designFps": 30,
  "blendMs": 110,
  "specRef": "look.json",
  "hitFlashToken": "ember",
  "requiredStates": ["idle", "walk"],
  "characters": [
    { "id": "fox", "cn": "小狐", "states": { "idle": 450, "walk": 800, "jump": 600 } },
    { "id": "owl", "states": { "walk": 600 } }
  ]
}`;

/** The ledger with one part of its text replaced by a fixture. */
const at = (part: string, fixture: string) => openFixture(LEDGER.replace(part, fixture), FILES, 'config/动作.json');

const labels = async (file: ReturnType<typeof at>) => (await (await file).completions()).map(({ label }) => label);

describe('hover', () => {
  it.each([
    ['a state', '"idle": 450', '"id¦le": 450', '| 450 毫秒 | **13 帧** | 433 毫秒 | 17 毫秒 |'],
    ['its value', '450', '450¦', '**13 帧**'],
    ['a shared state', '"walk": 800', '"wa¦lk": 800', '| walk | owl | 24 与 18 | 6 | 72 |'],
    ['a character', '"小狐"', '"小¦狐"', '3 个状态，共 **55 帧**'],
    ['what it lacks', '"owl"', '"o¦wl"', '缺少必需的状态：idle'],
    ['all characters', '"characters"', '"char¦acters"', '| owl | 1 | 18 | idle |'],
    ['a required state', '["idle"', '["id¦le"', '| owl | **缺少** |'],
    ['the blend', '"blendMs"', '"ble¦ndMs"', '| 110 毫秒 | **3 帧** | 100 毫秒 | 10 毫秒 |'],
    ['the frame rate', '30', '3¦0', '33.33 毫秒'],
    ['the token', '"ember"', '"em¦ber"', '#FF5A36'],
    ['a token that is not there', '"ember"', '"a¦sh"', 'ember、frost'],
    ['a name that looks like a link', '"小狐"', '"¦[x](y)"', '\\[x\\]\\(y\\)'],
  ])('tells of %s', async (_name, part, fixture, expected) => {
    expect(await (await at(part, fixture)).hover()).toContain(expected);
  });

  it('explains the keys of juben.json', async () => {
    expect(await (await openFixture('{ "si¦ze": [1, 1] }', {}, 'juben.json')).hover()).toContain('竖屏');
  });
});

describe('completion', () => {
  it.each(['"¦"', '"¦', '¦', 'i¦'])('offers missing required states first, at %s', async (typed) => {
    const file = await at('"walk": 600', `"walk": 600, ${typed}`);
    const items = await file.completions();
    expect(items.map(({ label }) => label)).toEqual(['idle', 'jump']);
    expect(file.accept(items[0]!)).toContain('{ "walk": 600, "idle": 450 } }');
  });

  it('selects the value for a client that takes snippets', async () => {
    const session = await startSession(
      {},
      { textDocument: { completion: { completionItem: { snippetSupport: true } } } },
    );
    const file = await session.open('动作.json', LEDGER.replace('"walk": 600', '"¦"'));
    expect(file.accept((await file.completions())[0]!)).toContain('{ "idle": ${1:450} }');
  });

  it('renames a key without writing a second value', async () => {
    const file = await at('"walk": 600', '"wa¦": 600');
    const walk = (await file.completions()).find(({ label }) => label === 'walk');
    expect(file.accept(walk!)).toBe(LEDGER);
  });

  it('offers the keys that are not there yet, with the comma that they need', async () => {
    const file = await at('"blendMs": 110,', '"¦"');
    const items = await file.completions();
    expect(items.map(({ label }) => label)).toEqual(['blendMs', 'project', 'schemaVersion', 'note']);
    expect(file.accept(items[0]!)).toContain('"blendMs": 0,\n  "specRef"');
    expect(await labels(at('"id": "owl",', '"id": "owl", "¦",'))).toEqual(['cn']);
  });

  it("stays shut after a script's trigger character", async () => {
    const file = await at('"walk"]', '"walk"]¦');
    expect(await file.ask('completion', { context: { triggerKind: 2, triggerCharacter: ']' } })).toBeNull();
  });

  it('offers the tokens of the spec', async () => {
    expect(await labels(at('"ember"', '"¦"'))).toEqual(['ember', 'frost']);
  });

  it('offers durations on the grid, the nearest first', async () => {
    expect((await labels(at('450', '333¦'))).slice(0, 2)).toEqual(['300', '334']);
    expect(await labels(at('450', '¦'))).toContain('500');
    expect((await labels(at('450', '"7¦"')))[0]).toBe('7f');
  });

  it('offers the states in use as required ones', async () => {
    expect(await labels(at('"walk"]', '"walk", "¦"]'))).toEqual(['jump', 'run', 'hurt', 'die']);
  });

  it('offers the keys and values of juben.json', async () => {
    const settings = (fixture: string) => labels(openFixture(fixture, { 'a/动作.json': LEDGER }, 'juben.json'));
    expect(await settings('{ "fps": 30, ¦ }')).toEqual([
      'schemaVersion',
      'size',
      'animation',
      'strict',
      'solverIterations',
      'voices',
    ]);
    expect(await settings('{ "size": ¦ }')).toContain('[1080, 1920]');
    expect(await settings('{ "animation": "¦" }')).toEqual(['a/动作.json']);
    expect(await settings('{ // ¦\n}')).toEqual([]);
  });
});

it('leaves the JSON of other tools alone', async () => {
  const file = await openFixture('{ "na¦me": 1, "name": oops', {}, 'package.json');
  expect([await file.diagnostics(), await file.hover(), await file.completions()]).toEqual([[], '', []]);
});
