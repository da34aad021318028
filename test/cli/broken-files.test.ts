import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { FileChangeType } from 'vscode-languageserver';
import { SCRIPT_PREVIEW_REQUEST, type ScriptPreview } from '../../core/panel/preview.js';
import { Player } from '../../core/scene/player.js';
import { projectWith } from '../server/project-folder.js';
import { startSession } from '../server/session.js';
import { FRAGILE, MISHAPS, SEASIDE } from './fragile-project.js';
import { jubenIn } from './juben.js';

/** A file's stamp changes when it is written again. */
const shapeOf = ({ film, errors, warnings }: ScriptPreview) => [
  errors,
  warnings,
  film.size,
  film.durationMs,
  film.clips.length,
  film.assets.map(({ name }) => name),
];

it.each(Object.entries(MISHAPS))(
  'gives a film that plays whichever file is %s, and the old one when it is back',
  async (_how, spoil) => {
    const session = await startSession(FRAGILE);
    const script = await session.open('戏.juben', SEASIDE);
    const preview = () => session.client.sendRequest<ScriptPreview>(SCRIPT_PREVIEW_REQUEST, { uri: script.uri });
    const whole = await preview();
    expect(whole.errors).toBe(0);
    for (const [name, content] of Object.entries(FRAGILE)) {
      const uri = session.uriOf(name);
      spoil(fileURLToPath(uri));
      const type = fs.existsSync(fileURLToPath(uri)) ? FileChangeType.Changed : FileChangeType.Deleted;
      await session.client.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri, type }] });
      const { film } = await preview();
      expect(film.durationMs, name).toBeGreaterThanOrEqual(600_000);
      expect(new Player(film).sceneAt(400).size, name).toEqual(film.size);
      const messages = [...(await script.diagnostics()), ...((await session.diagnostics(name)) ?? [])].map(
        ({ message }) => message,
      );
      expect(messages.join(), name).not.toContain('程序内部出错');

      fs.rmSync(`${fileURLToPath(uri)}.bak`, { force: true });
      await session.save(name, content);
      expect(shapeOf(await preview()), name).toEqual(shapeOf(whole));
    }
  },
);

it('names each half-written file of a film that it exports', () => {
  const names = Object.keys(FRAGILE).filter((name) => /(信号机|水花|螃蟹)\/.*\.json$/.test(name));
  expect(names.length).toBeGreaterThanOrEqual(4);
  for (const name of names) {
    const { pathOf } = projectWith({ ...FRAGILE, '戏.juben': SEASIDE.replace(/^.*(执行动作|arm).*\n/gm, '') });
    MISHAPS['half written'](pathOf(name));
    const { status, stderr } = jubenIn(pathOf(), 'render', '戏.juben', '--at', '0', '-o', '图.png');
    expect.soft([status, stderr]).toEqual([0, expect.stringContaining(name)]);
  }
});
