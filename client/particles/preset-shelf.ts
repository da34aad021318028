// Presets on disk. Each is a folder that stands alone: one particle file, and the images that it names.
import { mkdir, readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { isPresetName } from '../../core/panel/particles/presets.js';
import { changed } from '../../core/particles/editing/change.js';
import { imagesIn, moveImages } from '../../core/particles/editing/presets.js';
import { Draft, exists } from '../export/draft.js';

const IMAGE = /\.(png|jpe?g|webp|gif|svg|bmp|avif)$/i;
const COPIES = 'images';

const fileNameOf = (preset: string): string => `${preset}.particles.json`;

const bytesOf = (file: string): Promise<Buffer | undefined> => readFile(file).catch(() => undefined);

function numbered(name: string, count: number): string {
  const { name: stem, ext } = path.parse(name);
  return count === 1 ? name : `${stem}-${count}${ext}`;
}

/** Hands each image to `keep`, and writes the path that it answers into the text. A missing image keeps its path. */
async function withImagesMoved(
  text: string,
  folder: string,
  keep: (name: string, bytes: Buffer) => Promise<string>,
): Promise<string> {
  const moved = new Map<string, string>();
  for (const written of imagesIn(text).filter((image) => IMAGE.test(image))) {
    const source = path.join(folder, written.replaceAll('\\', '/'));
    const bytes = await bytesOf(source);
    if (bytes) moved.set(written, await keep(path.basename(source), bytes));
  }
  return changed(
    text,
    moveImages((written) => moved.get(written) ?? written),
  );
}

async function drafted<Result>(target: string, fill: (draft: Draft) => Promise<Result>): Promise<Result> {
  await mkdir(path.dirname(target), { recursive: true });
  const draft = await Draft.beside(target);
  try {
    const result = await fill(draft);
    await draft.publish();
    return result;
  } finally {
    await draft.discard();
  }
}

/** A file with the same name is shared if it is the same picture, and otherwise left alone. */
async function copyInto(folder: string, name: string, bytes: Buffer): Promise<string> {
  for (let count = 1; ; count++) {
    const written = `${COPIES}/${numbered(name, count)}`;
    const target = path.join(folder, written);
    if (!(await exists(target))) await drafted(target, (draft) => draft.write(bytes));
    else if (!(await bytesOf(target))?.equals(bytes)) continue;
    return written;
  }
}

export class PresetShelf {
  constructor(private readonly folder: string) {}

  async names(): Promise<string[]> {
    const names = (await readdir(this.folder).catch(() => [])).filter(isPresetName);
    const isWhole = await Promise.all(names.map((name) => exists(path.join(this.folder, name, fileNameOf(name)))));
    return names.filter((_, index) => isWhole[index]).sort((a, b) => a.localeCompare(b, 'zh'));
  }

  /** Copies a preset's images into a folder, and gives its text as a file in that folder would have it. */
  async take(name: string, into: string): Promise<string> {
    const home = this.homeOf(name);
    const text = (await readFile(path.join(home, fileNameOf(name)), 'utf8')).replace(/^\uFEFF/, '');
    return withImagesMoved(text, home, (image, bytes) => copyInto(into, image, bytes));
  }

  /** Keeps a text whose images are named from `from`. A preset that exists is never replaced. */
  async save(name: string, text: string, from: string): Promise<'saved' | 'taken'> {
    const home = this.homeOf(name);
    if (await exists(home)) return 'taken';
    await drafted(home, async (draft) => {
      const used = new Set<string>();
      const kept = await withImagesMoved(text, from, async (image, bytes) => {
        let count = 1;
        // Windows and macOS take two names that differ only in case for one.
        while (used.has(numbered(image, count).toLowerCase())) count++;
        const free = numbered(image, count);
        used.add(free.toLowerCase());
        await draft.add(free, bytes);
        return free;
      });
      await draft.add(fileNameOf(name), Buffer.from(kept));
    });
    return 'saved';
  }

  private homeOf(name: string): string {
    if (!isPresetName(name)) throw new Error(`A preset cannot be called ${JSON.stringify(name)}.`);
    return path.join(this.folder, name);
  }
}

/** The nearest folder that holds juben.json or 素材, no further up than `limit`. Failing that, `limit` or the folder itself. */
export async function projectAround(folder: string, limit?: string): Promise<string> {
  for (let at = folder; ; at = path.dirname(at)) {
    if ((await exists(path.join(at, 'juben.json'))) || (await exists(path.join(at, '素材')))) return at;
    if (at === limit || at === path.dirname(at)) return limit ?? folder;
  }
}
