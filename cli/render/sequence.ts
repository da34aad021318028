// A folder of PNG files, which may also hold the user's own files and the frames of other parts.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { frameFileName, type FrameRange } from '../../core/export/frames.js';
import { frameCount } from '../../core/film/film.js';
import { clearLeftovers, Draft, writing } from '../output-file.js';
import { picturesOf, type Job } from './job.js';

/** A PNG's signature and header chunk. */
const HEAD_BYTES = 33;
const MARK_BYTES = markOf('', Buffer.alloc(0)).length;

/** A text chunk with a hash of the file's name and picture. A copy, or a frame that was painted over, fails it. */
function markOf(name: string, png: Buffer): Buffer {
  const body = Buffer.from(`tEXtJuben\0${createHash('sha1').update(name).update(png).digest('hex')}`, 'latin1');
  const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  chunk.writeUInt32BE(body.length - 4);
  // Early versions of Node 20 offer CRC-32 only in gzip's trailer.
  chunk.writeUInt32BE(gzipSync(body).subarray(-8).readUInt32LE(), chunk.length - 4);
  return chunk;
}

const marked = (name: string, png: Buffer): Buffer =>
  Buffer.concat([png.subarray(0, HEAD_BYTES), markOf(name, png), png.subarray(HEAD_BYTES)]);

function isExported(folder: string, name: string): boolean {
  const file = path.join(folder, name);
  if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  const bytes = fs.readFileSync(file);
  const png = Buffer.concat([bytes.subarray(0, HEAD_BYTES), bytes.subarray(HEAD_BYTES + MARK_BYTES)]);
  return markOf(name, png).equals(bytes.subarray(HEAD_BYTES, HEAD_BYTES + MARK_BYTES));
}

function framesIn(folder: string, { first, last }: FrameRange): string[] {
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : []).filter((name) => {
    const frame = parseInt(name, 10);
    return name.toLowerCase() === frameFileName(frame) && frame >= first && frame <= last;
  });
}

function replaceableIn(folder: string, range: FrameRange): string[] {
  const names = framesIn(folder, range);
  const foreign = names.find((name) => !isExported(folder, name));
  if (foreign === undefined) return names;
  throw new Error(`里面的 ${foreign} 不是 juben render 写的，或者后来改过，不能覆盖。请把它移走，或者换一个文件夹`);
}

export function checkSequence(folder: string): void {
  writing(folder, () => {
    const stats = fs.statSync(folder, { throwIfNoEntry: false });
    if (stats && !stats.isDirectory()) throw new Error('它是文件，--sequence 要的是文件夹');
    fs.accessSync(stats ? folder : path.dirname(folder), fs.constants.W_OK);
  });
}

/** The folder itself is made only when there is something to put in it. */
export function sequenceDraft(folder: string, range: FrameRange): Draft {
  writing(folder, () => replaceableIn(folder, range));
  if (!fs.existsSync(folder)) return new Draft(folder);
  try {
    clearLeftovers(path.dirname(path.resolve(folder)));
  } catch {
    // A parent that cannot be listed holds no draft.
  }
  return new Draft(folder, folder);
}

export async function writeSequence(job: Job): Promise<void> {
  const { draft, range, player } = job;
  const folder = draft.output;
  const names: string[] = [];
  for await (const png of picturesOf(job, async (scene) => (await job.renderer.draw(scene)).encode('png'))) {
    const name = frameFileName(range.first + names.length);
    writing(folder, () => fs.writeFileSync(draft.pathOf(name), marked(name, png)));
    names.push(name);
  }
  writing(folder, () => {
    const pastTheEnd = framesIn(folder, { first: frameCount(player.film), last: Infinity });
    const outdated = [...replaceableIn(folder, range), ...pastTheEnd.filter((name) => isExported(folder, name))];
    fs.mkdirSync(folder, { recursive: true });
    moveAll([
      ...outdated.map((name): Move => [path.join(folder, name), draft.pathOf(`old-${name}`)]),
      ...names.map((name): Move => [draft.pathOf(name), path.join(folder, name)]),
    ]);
  });
}

type Move = readonly [from: string, to: string];

/** All of them, or none. */
function moveAll(moves: readonly Move[]): void {
  const done: Move[] = [];
  try {
    for (const move of moves) {
      fs.renameSync(...move);
      done.push(move);
    }
  } catch (error) {
    for (const [from, to] of done.reverse()) fs.renameSync(to, from);
    throw error;
  }
}
