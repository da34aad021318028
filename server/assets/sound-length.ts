// MP3 and Ogg fill their last packet with silence, and note elsewhere where the sound really ends.
import type { FileHandle } from 'node:fs/promises';

/** The samples by which every MP3 decoder lags. */
const DECODER_DELAY = 529;
/** No Ogg page is longer. */
const PAGE_BYTES = 65_536;

async function bytesAt(file: FileHandle, start: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, Math.max(0, start));
  return buffer.subarray(0, bytesRead);
}

/** In seconds, from the encoder's tag in the first frame. It is 0 where there is none. */
export async function mp3Padding(file: FileHandle, sampleRate: number): Promise<number> {
  const id3 = await bytesAt(file, 0, 10);
  const isTagged = id3.toString('latin1', 0, 3) === 'ID3';
  const start = isTagged ? 10 + id3.subarray(6).reduce((size, byte) => size * 128 + byte, 0) : 0;
  const frame = await bytesAt(file, start, 256);
  const encoder = /(?<=(?:Xing|Info).{0,116})(?:LAME|Lav[cf]).{20}/s.exec(frame.toString('latin1'));
  const padding = encoder ? frame.readUInt16BE(encoder.index + 22) & 0xfff : 0;
  return Math.max(0, padding - DECODER_DELAY) / sampleRate;
}

/** In seconds, from the position that the last page gives. Undefined if the stream has no last page. */
export async function oggLength(file: FileHandle, sampleRate: number): Promise<number | undefined> {
  const [head, tail] = [
    await bytesAt(file, 0, 64),
    await bytesAt(file, (await file.stat()).size - PAGE_BYTES, PAGE_BYTES),
  ];
  const page = tail.lastIndexOf('OggS\0');
  const isLast = page >= 0 && page + 14 <= tail.length && (tail.readUInt8(page + 5) & 4) !== 0;
  if (!isLast) return undefined;
  const samples = Number(tail.readBigInt64LE(page + 6));
  const opus = head.indexOf('OpusHead');
  return opus < 0 ? samples / sampleRate : (samples - head.readUInt16LE(opus + 10)) / 48_000;
}
