import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { OWN_DIALOGS, startExport, toast } from './exporting.js';
import { installedEditor } from './installed.js';

it('exports in a folder that is not trusted, but starts no ffmpeg there', async () => {
  const files = { 'juben.json': '{ "size": [160, 90], "fps": 10 }', '戏.juben': '【灯】入场。\n【1】秒后。' };
  const editor = await installedEditor({ files, trusted: false, settings: OWN_DIALOGS });
  await editor.open('戏.juben');
  await startExport(editor, 'MP4 video');
  await toast(editor, 'Exported 戏.mp4').waitFor();

  await editor.page.context().addInitScript('delete window.VideoEncoder');
  await startExport(editor, 'MP4 video', true);
  await toast(editor, 'only in a trusted folder').waitFor();
  expect(readdirSync(editor.workspace).sort()).toEqual(['juben.json', '戏.juben', '戏.mp4']);
});
