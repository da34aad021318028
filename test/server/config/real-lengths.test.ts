import { expect, it } from 'vitest';
import type { CodeAction } from 'vscode-languageserver';
import { colourOfToken } from '../../../core/ledger/flash.js';
import { juben } from '../../cli/juben.js';
import { buildWith } from '../assets/art.js';
import { exportIn } from '../assets/heron.js';
import { edited } from '../edited.js';
import { openFixture } from '../session.js';

const FILES = {
  ...exportIn('素材/角色/heron'),
  '素材/角色/heron/actor.json': { names: { animations: { walk: '踱步', hurt: '挨打' } } },
  'spec.json': { tokens: { hit: '#e33' } },
};

const ledgerWith = (states: string, required = '') => `{
  "designFps": 30, "blendMs": "4f", "specRef": "spec.json", "hitFlashToken": "hit", "requiredStates": [${required}],
  "characters": [{ "id": "heron", "cn": "白鹭", "states": { ${states} } }, { "id": "crab", "states": { "hurt": 200, "die": 500 } }]
}`;
const open = (states: string, required?: string) => openFixture(ledgerWith(states, required), FILES, '动作.json');

it('makes one action of a state and its clip, and marks hurt', async () => {
  const built = await buildWith({}, undefined, { ...FILES, '动作.json': ledgerWith('"踱步": 500, "nap": 400') });
  const { actions, rigging, flashColour } = built.asset('白鹭');
  const named = (...names: string[]) => actions.filter(({ name }) => names.includes(name));
  expect(named('踱步', 'walk')).toMatchObject(Array(2).fill({ clip: 1, durationMs: 667, state: { writtenMs: 500 } }));
  expect(named('nap')).toMatchObject([{ durationMs: 400 }]);
  expect(actions.filter(({ flashes }) => flashes)).toEqual(named('挨打', 'hurt'));
  expect([rigging?.blendMs, flashColour]).toEqual([134, '#EE3333FF']);
  expect(built.asset('crab')).toMatchObject({ flashColour, actions: [{ name: 'hurt', flashes: true }, {}] });
  built.write('spec.json', { tokens: { hit: 7 } });
  expect((await built.look()).asset('crab').flashColour).toBe('#FFFFFFFF');
});

it.each([
  ['clip-length', '"walk": 700', '"walk": 667'],
  ['clip-length', '"踱步": "19f"', '"踱步": "20f"'],
  ['clip-length', '"hurt": 333', '"hurt": 334'],
  ['missing-clip', '"idle": 2000', '"Idle": 2000'],
  ['missing-clip', '"nap": 400, "die": 1000', '"die": 1000'],
])('tells %s of %s, and mends it', async (code, wrong, right) => {
  const file = await open(wrong);
  const diagnostics = await file.diagnostics();
  expect(diagnostics.map((one) => one.code)).toEqual([code]);
  const [fix] = await file.ask<CodeAction[]>('codeAction', { range: diagnostics[0]!.range, context: { diagnostics } });
  const mended = edited(ledgerWith(wrong), fix!.edit!.changes![file.uri]!);
  expect(mended).toBe(ledgerWith(right));
  await file.change(mended);
  expect(await file.diagnostics()).toEqual([]);
});

it('shows and offers the real length', async () => {
  expect(await (await open('"wa¦lk": 500')).hover()).toContain('**20 帧**（667 毫秒），和这里写的不符');
  expect((await (await open('"walk": ¦')).completions())[0]).toMatchObject({ label: '667' });
  const offers = await (await open('¦', '"die"')).completions();
  expect(offers[0]?.textEdit?.newText).toBe('"die": 1000');
  expect(offers.map(({ label }) => label)).toContain('踱步');
});

it('prints it in `juben ledger`', () => {
  const files = { ...FILES, '动作.json': ledgerWith('"walk": 500, "nap": 400') };
  expect(juben(files, 'ledger 动作.json --json').json().characters?.[0]).toMatchObject({
    states: [{ clip: null }, { frames: 15, clip: { name: 'walk', durationMs: 667, frames: 20, differs: true } }],
  });
  expect(juben(files, 'ledger 动作.json').stdout).toContain('20 帧（667 毫秒），不符');
});

it.each([
  ['#E5484D', '#E5484DFF'],
  ['e5484d80', '#E5484D80'],
  ['rgba(229, 72, 77, 0.5)', '#E5484D80'],
  [[229, 72, 77], '#E5484DFF'],
  [[1, 0, 0], '#FF0000FF'],
  [{ $value: { hex: '#f00' } }, '#FF0000FF'],
  ['warm', undefined],
  [[1, 2], undefined],
  [null, undefined],
])('reads the token %j', (value, colour) => {
  expect(colourOfToken(value)).toBe(colour);
});
