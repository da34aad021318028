import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { projectWith } from '../server/project-folder.js';
import { speechServer } from '../server/speech-server.js';
import { BIN, juben } from './juben.js';

const SCRIPT = '【阿禾】说：“早”。\n';

async function speak(cwd: string, ...args: string[]) {
  const env = { ...process.env, JUBEN_SPEECH_KEY: 's3cret' };
  const child = spawn(process.execPath, [BIN, 'speak', '戏.juben', ...args], { cwd, env });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, status: child.exitCode };
}

it('calls a server only when that address is allowed, with the key from the environment', async () => {
  const server = await speechServer();
  const cwd = projectWith({ 'juben.json': server.settings, '戏.juben': SCRIPT }).pathOf();
  const refused = await speak(cwd, '--allow', `${server.url}/other`);
  expect([refused.status, refused.stderr, server.calls]).toEqual([1, expect.stringContaining('--allow'), []]);
  expect(await speak(cwd, '--allow', server.url)).toEqual({
    status: 0,
    stdout: '生成了 1 句配音。\n',
    stderr: '[1/1] 【阿禾】早\n',
  });
  expect(await speak(cwd)).toMatchObject({ status: 0, stdout: '没有要生成配音的台词。\n' });
  expect(server.calls).toMatchObject([{ authorization: 'Bearer s3cret' }]);
});

it('generates nothing while juben.json has errors', () => {
  const run = juben({ 'juben.json': { voices: { 默认: { engine: 'openai' } } }, '戏.juben': SCRIPT }, 'speak 戏.juben');
  expect([run.status, run.stdout, run.stderr]).toEqual([1, '', expect.stringMatching(/juben\.json:.*url/)]);
});
