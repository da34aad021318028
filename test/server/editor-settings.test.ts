import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { openFixture, startSession } from './session.js';

const EXTENDED = '使用【形状】的模板创建【灯】，入场。【灯】的【颜色】变更为【#FFCC00】。';

it.each(['a.juben', 'untitled:a'])('follows juben.strict in %s while it is open', async (name) => {
  const { client, open } = await startSession();
  const script = await open(name, EXTENDED);
  expect(await script.diagnostics()).toEqual([]);
  for (const strict of [true, false]) {
    await client.sendNotification('workspace/didChangeConfiguration', { settings: { juben: { strict } } });
    await vi.waitFor(async () => expect(await script.diagnostics()).toHaveLength(strict ? 1 : 0), 30_000);
  }
});

it("leaves a project's own strict mode on", async () => {
  const { client, open } = await startSession({ 'juben.json': { strict: true } });
  await client.sendNotification('workspace/didChangeConfiguration', { settings: { juben: { strict: false } } });
  expect(await (await open('a.juben', EXTENDED)).diagnostics()).toMatchObject([{ code: 'not-portable' }]);
});

it('links a code to its heading in the manual', async () => {
  const [diagnostic] = await (await openFixture('播放分镜【片尾】。')).diagnostics();
  const link = new URL(diagnostic!.codeDescription!.href);
  expect(link.hash).toBe(`#${diagnostic!.code!}`);
  expect(readFileSync(link, 'utf8')).toContain(`## ${diagnostic!.code!}`);
});
