// Keeps what an engine gave as generated speech. A file appears whole and readable, or not at all.
import { randomUUID } from 'node:crypto';
import { mkdir, realpath, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { GENERATED_FOLDER } from '../../core/speech/dubbing.js';
import { probeFile } from '../assets/probes.js';
import { SpeechFault } from './fault.js';

/** A server may answer in another format than the one asked for, and name any type. */
const SIGNATURES: Readonly<Record<string, RegExp>> = {
  wav: /^RIFF.{4}WAVE/s,
  ogg: /^OggS/,
  flac: /^fLaC/,
  mp3: /^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/,
};

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: '没有写入的权限',
  EPERM: '没有写入的权限',
  EROFS: '这个磁盘是只读的',
  ENOSPC: '磁盘满了',
  EEXIST: '有一个同名的文件挡着',
  ENOTDIR: '有一个同名的文件挡着',
};

function unwritable(error: unknown): SpeechFault {
  const { code = '' } = error as NodeJS.ErrnoException;
  return error instanceof SpeechFault
    ? error
    : new SpeechFault(`写不进 ${GENERATED_FOLDER}/：${CAUSES[code] ?? code}`, true);
}

/** A WAV file that was streamed has its header written before its length is known. */
function stateLengths(wav: Buffer): void {
  for (let at = 12; at + 8 <= wav.length;) {
    const [size, rest] = [wav.readUInt32LE(at + 4), wav.length - at - 8];
    if (wav.toString('latin1', at, at + 4) === 'data') {
      if (size === 0 || size > rest) wav.writeUInt32LE(rest, at + 4);
      wav.writeUInt32LE(wav.length - 8, 4);
      return;
    }
    at += 8 + size + (size % 2);
  }
}

/** Makes the folder, before any call is spent on a line that could not be kept. */
export async function generatedFolderIn(root: string): Promise<string> {
  try {
    const home = await realpath(root);
    let folder = home;
    for (const name of GENERATED_FOLDER.split('/')) {
      await mkdir(path.join(folder, name), { recursive: true });
      folder = await realpath(path.join(folder, name));
      const way = path.relative(home, folder);
      if (way.split(path.sep)[0] === '..' || path.isAbsolute(way))
        throw new SpeechFault(`${name} 是一个指向项目以外的链接，请换成普通的文件夹`, true);
    }
    return folder;
  } catch (error) {
    throw unwritable(error);
  }
}

export async function keep(folder: string, name: string, bytes: Buffer): Promise<void> {
  if (bytes.length === 0) throw new SpeechFault('语音引擎的回答是空的');
  const head = bytes.toString('latin1', 0, 12);
  const format = Object.entries(SIGNATURES).find(([, signature]) => signature.test(head))?.[0];
  if (format === undefined) throw new SpeechFault('语音引擎的回答不是 WAV、MP3、Ogg 或 FLAC 格式的声音');
  if (format === 'wav') stateLengths(bytes);
  const temporary = path.join(folder, `.${randomUUID()}.tmp`);
  try {
    await writeFile(temporary, bytes, { flush: true });
    if ((await probeFile(temporary)).is !== 'sound') throw new SpeechFault('语音引擎给的声音是空的，或者已经损坏');
    await rename(temporary, path.join(folder, `${name}.${format}`));
  } catch (error) {
    throw unwritable(error);
  } finally {
    await rm(temporary, { force: true });
  }
}
