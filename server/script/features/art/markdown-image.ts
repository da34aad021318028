import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

/** VS Code cuts a hover's Markdown at 100,000 characters, and Base64 adds a third. */
const MOST_INLINE_BYTES = 60_000;
const MOST_FILES = 8;

let folder: string | undefined;
const files = new Set<string>();

/** Writes to a private folder that goes when the server does. The name follows the content, as editors cache by it. */
function keep(svg: string): string {
  if (folder === undefined) {
    const made = (folder = mkdtempSync(path.join(tmpdir(), 'juben-thumbnails-')));
    process.once('exit', () => rmSync(made, { recursive: true, force: true }));
  }
  const file = path.join(folder, `${createHash('sha256').update(svg).digest('hex').slice(0, 24)}.svg`);
  if (!files.delete(file)) writeFileSync(file, svg);
  files.add(file);
  for (const old of [...files].slice(0, -MOST_FILES)) {
    files.delete(old);
    rmSync(old, { force: true });
  }
  return file;
}

/** Shows an SVG in Markdown. No name of the writer's is in the result. */
export function markdownImage(svg: string): string | undefined {
  const bytes = Buffer.from(svg);
  if (bytes.length <= MOST_INLINE_BYTES) return `![缩略图](data:image/svg+xml;base64,${bytes.toString('base64')})`;
  try {
    return `![缩略图](${pathToFileURL(keep(svg)).href.replaceAll('(', '%28').replaceAll(')', '%29')})`;
  } catch {
    // With no room on the disk, the hover does without its picture.
    return undefined;
  }
}
