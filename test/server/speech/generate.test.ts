import fs from 'node:fs';
import { expect, it } from 'vitest';
import { sample } from '../assets/art.js';
import { type Answer, speechServer, wav } from '../speech-server.js';
import { dubbed, said } from './dubbed.js';

async function served(script: string, answer?: Answer) {
  const server = await speechServer(answer);
  return { ...server, ...dubbed(script, { 'juben.json': server.settings }) };
}

it('makes what is missing, with one call for one changed line, and lets a recording win', async () => {
  const project = await served(said('一', '二', '一', '三'));
  project.write('配音/阿禾/三.wav', wav(100));
  expect(await project.speak()).toEqual({ made: 2, failures: [], cancelled: false });
  expect(await project.look()).toMatchObject({ lengths: [500, 500, 500, 100], unvoiced: 0 });
  project.write('戏.juben', said('一', '四'));
  await project.speak();
  expect(project.calls.map(({ input }) => input)).toEqual(['一', '二', '四']);
  expect(project.calls[0]).toMatchObject({ path: '/v1/audio/speech', model: 'tts-1', response_format: 'wav' });
  project.write('配音/阿禾/一.wav', wav(200));
  expect((await project.look()).lengths).toEqual([200, 500]);
  for (const name of project.generated()) project.write(`配音/.生成/${name}`, 'damaged');
  expect((await project.speak()).made).toBe(1);
});

it('takes 声线 in reading order, from actor.json on', async () => {
  const server = await speechServer((response, { voice }) => response.end(wav(Number(voice))));
  const voices = { ...server.settings.voices, 少年: { voice: '100' }, 老人: { voice: '200' } };
  const project = dubbed(`${said('早')}【9】秒后，【阿禾】的【声线】变更为【老人】；【阿禾】说：“早”。\n`, {
    'juben.json': { voices },
    '素材/角色/阿禾/actor.json': { voice: '少年' },
  });
  await project.speak();
  expect((await project.look()).lengths.filter((ms) => ms !== 9000)).toEqual([100, 200]);
});

it('makes the lines of loops and of a 画中画, and none that never play', async () => {
  const project = await served(
    `分镜【梦】：\n    ${said('梦话')}分镜【闲】：\n    ${said('闲话')}异步循环执行：\n    ${said('念叨')}` +
      '使用【画中画】的模板创建【窗】，入场。\n【窗】的【分镜】变更为【梦】。\n【1】秒后。\n',
  );
  await project.speak();
  expect(project.calls.map(({ input }) => input)).toEqual(['念叨', '梦话']);
  expect((await project.look()).film.insets[0]?.durationMs).toBe(500);
});

it.each<[string, Answer]>([
  ['a WAV of length 0', (response) => response.end(wav(500, 0))],
  ['a WAV of endless length', (response) => response.end(wav(500, 0xffffffff))],
  [
    'a rate limit',
    (response, _, n) => (n < 3 ? response.writeHead(429, { 'Retry-After': '0' }).end() : response.end(wav(500))),
  ],
  ['a busy server', (response, _, n) => (n < 2 ? response.writeHead(503).end() : response.end(wav(500)))],
])('gets past %s', async (_, answer) => {
  const project = await served(said('早'), answer);
  await project.speak();
  expect((await project.look()).lengths).toEqual([500]);
});

it('keeps another format than was asked for', async () => {
  const project = await served(said('早'), (response) => response.end(sample('tone.flac')));
  await project.speak();
  expect([project.generated(), (await project.look()).unvoiced]).toEqual([[expect.stringMatching(/\.flac$/)], 0]);
});

it.each<[string, number, Answer]>([
  ['回答是空的', 1, (response) => response.end()],
  ['不是 WAV', 1, (response) => response.end('<html>')],
  ['声音是空的', 1, (response) => response.end(wav(0))],
  ['500（bad ***）', 1, (response) => response.writeHead(500).end('{"error": {"message": "bad s3cret"}}')],
  ['不接受这个密钥', 1, (response) => response.writeHead(401).end('s3cret')],
  ['请求太多', 4, (response) => response.writeHead(429).end()],
  ['请过一会儿', 1, (response) => response.writeHead(429, { 'Retry-After': '3600' }).end()],
  ['别的地址', 1, (response) => response.writeHead(307, { Location: '/elsewhere' }).end()],
  ['中途断了', 1, (response) => response.write(wav(100), () => response.destroy())],
])('says %s of one line after %i calls, and makes the other', async (cause, calls, answer) => {
  const project = await served(said('坏', '好'), (response, call, n) =>
    call.input === '坏' ? answer(response, call, n) : response.end(wav(500)),
  );
  const { made, failures } = await project.speak({ permits: [{ address: project.address, key: 's3cret' }] });
  expect(failures).toMatchObject([{ text: '坏', cause: expect.stringContaining(cause) }]);
  expect(JSON.stringify(failures)).not.toContain('s3cret');
  expect([made, project.generated().length, project.calls.length]).toEqual([1, 1, calls + 1]);
});

it('gives up on a server that never answers', async () => {
  const project = await served(said('早'), () => undefined);
  const { failures } = await project.speak({ patience: { timeoutMs: 50, backoffMs: 1 } });
  expect(failures[0]?.cause).toContain('还没有答完');
});

it('stops calling a server that refuses every line', async () => {
  const project = await served(said('1', '2', '3', '4', '5'), (response) => response.writeHead(401).end());
  expect([(await project.speak()).failures.length, project.calls.length]).toEqual([5, 3]);
});

it('calls no server without a permit, nor for a folder that cannot be written', async () => {
  const project = await served(said('早'));
  expect((await project.speak({ permits: [] })).failures[0]?.cause).toContain('还没有同意');
  fs.rmSync(project.pathOf('配音'), { recursive: true });
  project.write('配音', 'a file');
  expect((await project.speak()).failures[0]?.cause).toContain('同名的文件');
  expect(project.calls).toEqual([]);
});

it('keeps what is done when it is cancelled in the middle of a call', async () => {
  const stop = new AbortController();
  const project = await served(said('一', '二', '三'), (response, _, n) => {
    if (n === 1) response.end(wav(500));
    else stop.abort();
  });
  expect(await project.speak({ signal: stop.signal })).toEqual({ made: 1, failures: [], cancelled: true });
  expect(project.generated()).toHaveLength(1);
});
