import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** Texts, bytes, or objects to be written as JSON, by their paths in a project. */
export type Files = Record<string, string | Uint8Array | object>;

/** Makes a project that lasts as long as the test, in a folder with Chinese and a space in its name. */
export function projectWith(files: Files) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'juben-test-'));
  onTestFinished(() => fs.rmSync(scratch, { recursive: true, force: true }));
  const pathOf = (name = '.') => path.join(scratch, '短片 一', name);
  function write(name: string, content: Files[string]) {
    fs.mkdirSync(path.dirname(pathOf(name)), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    fs.writeFileSync(pathOf(name), isRaw ? content : JSON.stringify(content, null, 2));
  }
  fs.mkdirSync(pathOf());
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { pathOf, write };
}
