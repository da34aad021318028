// Writes a changed text back to a writer's file, so that nothing else about the file changes.
import fs from 'node:fs';
import path from 'node:path';
import { encode } from 'iconv-lite';
import { decodeText } from '../core/text/decode.js';

const ENCODINGS = ['utf8', 'utf16le', 'utf16be', 'gb18030'] as const;

/** The way of saving that gives exactly these bytes for their text. There is none if some of them are damaged. */
export function encoderOf(bytes: Buffer): ((text: string) => Buffer) | undefined {
  const text = decodeText(bytes);
  return ENCODINGS.flatMap((encoding) =>
    ['', '\uFEFF'].map(
      (mark) =>
        (changed: string): Buffer =>
          encode(mark + changed, encoding),
    ),
  ).find((encoder) => encoder(text).equals(bytes));
}

/** A link stays a link, and a failure leaves the old file whole. */
export function rewriteFile(file: string, bytes: Buffer): void {
  const target = fs.realpathSync(file);
  // A rename needs no permission on the file, and would replace one that the writer made read-only.
  fs.accessSync(target, fs.constants.W_OK);
  const { mode, uid, gid } = fs.statSync(target);
  const temporary = path.join(path.dirname(target), `.juben-${process.pid}.tmp`);
  try {
    fs.writeFileSync(temporary, bytes, { mode, flush: true });
    if (process.getuid?.() === 0) fs.chownSync(temporary, uid, gid);
    fs.chmodSync(temporary, mode);
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
