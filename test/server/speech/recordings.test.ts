import fs from 'node:fs';
import { expect, it } from 'vitest';
import { recordingPath } from '../../../core/speech/recording-name.js';
import { sample } from '../assets/art.js';
import { wav } from '../speech-server.js';
import { dubbed, said } from './dubbed.js';

it('follows a recording as it comes, changes and goes', async () => {
  const project = dubbed(said('早呀！', '……'));
  expect(await project.look()).toMatchObject({ lengths: ['≈800', '≈800'], unvoiced: 1 });
  for (const ms of [1250, 300]) {
    project.write('配音/阿禾/早呀.wav', wav(ms));
    expect(await project.look()).toMatchObject({ lengths: [ms, '≈800'], unvoiced: 0 });
  }
  fs.rmSync(project.pathOf('配音'), { recursive: true });
  expect((await project.look()).lengths).toEqual(['≈800', '≈800']);
});

it('finds files in any letter case, Unicode form and format, and by their shortened names', async () => {
  const long = '很长的一句'.repeat(30);
  const { lengths } = await dubbed(`【Zoé】说：“Café, OK?”。\n${said('来了！', '好', long)}`, {
    ['配音/ZOÉ/cafÉok.WAV'.normalize('NFD')]: wav(100),
    '配音/阿禾/来了！.wav.wav': wav(200),
    '配音/阿禾/好.flac': sample('tone.flac'),
    [recordingPath('阿禾', long)]: wav(400),
  }).look();
  expect(lengths).toEqual([100, 200, expect.any(Number), 400]);
});

it('knows a ledger’s character by both names, and an actor made from it by neither', async () => {
  const anim = {
    designFps: 30,
    requiredStates: ['idle'],
    characters: [{ id: 'he', cn: '阿禾', states: { idle: 1000 } }],
  };
  const script = `${said('早')}使用【阿禾】的模板创建【路人】。\n【路人】说：“早”。\n`;
  expect((await dubbed(script, { 'anim.json': anim, '配音/he/早.wav': wav(100) }).look()).lengths).toEqual([
    100,
    '≈800',
  ]);
});

it('lets speakers at once last as long as the longest', async () => {
  const files = { '配音/甲/好.wav': wav(100), '配音/乙/好.wav': wav(300) };
  const { lengths, film } = await dubbed('【甲】【乙】说：“好”。\n【甲】【丙】说：“好”。\n', files).look();
  expect(lengths).toEqual([300, '≈800']);
  expect(film.operations.flatMap(({ action }) => (action.do === 'say' ? action.voices.length : []))).toEqual([2, 1]);
});

it.each([
  ['早.wav', '读不出'],
  ['早.wma', '请先转换'],
])('names the unusable recording %s, estimates its line and leaves it alone', async (name, cause) => {
  const project = dubbed(said('早'), { [`配音/阿禾/${name}`]: 'no sound' });
  const warnings = [expect.stringMatching(`配音/阿禾/${name}.*${cause}`)];
  expect(await project.look()).toMatchObject({ lengths: ['≈800'], unvoiced: 0, warnings });
});

it.each(['配音', '配音/阿禾'])('says why it does not follow %s out of the project', async (link) => {
  const project = dubbed(said('早'), { '../外面/早.wav': wav(100) });
  fs.mkdirSync(project.pathOf(`${link}/..`), { recursive: true });
  fs.symlinkSync(project.pathOf('../外面'), project.pathOf(link), 'junction');
  expect(await project.look()).toMatchObject({ lengths: ['≈800'], warnings: [expect.stringContaining('项目以外')] });
});
