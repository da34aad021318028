import { expect } from 'vitest';
import { speechServer, wav } from '../../server/speech-server.js';
import { it, sharedEditor } from './shared-window.js';

const SCRIPT = '【阿禾】说：“早上好！”。\n';

it('asks before it calls a server, takes a key, and times the line by the voice', async () => {
  const server = await speechServer((response, { authorization }) =>
    authorization === 'Bearer s3cret' ? response.end(wav(2500)) : response.writeHead(401).end(),
  );
  const editor = await sharedEditor({ 'juben.json': JSON.stringify(server.settings), '戏.juben': SCRIPT });
  const { page } = editor;
  await editor.open('戏.juben');
  await editor.command('Juben: Generate Voices');
  const dialog = page.locator('.monaco-dialog-box', { hasText: server.address });
  await dialog.waitFor();
  expect(server.calls).toEqual([]);
  await dialog.getByRole('button', { name: 'Agree' }).click();
  await page.getByRole('button', { name: 'Set Key' }).click();
  await page.locator('.quick-input-box input[type=password]').fill('s3cret');
  await editor.press('Enter');
  await page.locator('.notification-toast', { hasText: 'Voices generated: 1.' }).waitFor();
  await page.locator('.statusbar-item', { hasText: '0:02.500' }).waitFor();
  await editor.goTo(1, 9);
  expect(await editor.hover('这是配音的长度')).toContain('2.5');
});
