// An image's size and soundness, from its headers and its end.
import { type FileHandle, open } from 'node:fs/promises';
import zlib from 'node:zlib';
import { parseGIF } from 'gifuct-js';
import { imageSize } from 'image-size';
import { extensionOf } from '../../core/assets/file-names.js';
import { type Probe, unusable } from '../../core/assets/shelf.js';
import { probeSvg } from '../../core/assets/svg.js';
import { decodeText } from '../../core/text/decode.js';

/** A decoded image takes four bytes a pixel, and a canvas has a longest side. */
export const IMAGE_LIMITS = { side: 16_384, pixels: 64_000_000, megabytes: 64, gifPixels: 500_000_000 } as const;

/** How much of each end of a sequence's frame is read. */
const END_BYTES = 16_384;

const CUT_SHORT = unusable('文件不完整，可能还没有复制或保存完');
const DAMAGED = unusable('文件已经损坏，请重新导出');

const SIGNATURES: readonly (readonly [type: string, start: RegExp])[] = [
  ['png', /^\x89PNG/],
  ['jpg', /^\xFF\xD8\xFF/],
  ['gif', /^GIF8/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['bmp', /^BM/],
  ['psd', /^8BPS/],
  ['avif', /^.{4}ftypavi/s],
  ['heic', /^.{4}ftyp(hei|mif)/s],
];
const DRAWN = ['png', 'jpg', 'gif', 'webp', 'svg'];

/** Older versions of Node lack it, and then only a PNG's layout is checked. */
const { crc32 } = zlib as { crc32?: (data: Uint8Array) => number };

function pngFault(bytes: Buffer): Probe | undefined {
  let hasPixels = false;
  for (let at = 8; at + 12 <= bytes.length;) {
    const [type, end] = [bytes.toString('latin1', at + 4, at + 8), at + 8 + bytes.readUInt32BE(at)];
    if (!/^[a-z]{4}$/i.test(type)) return DAMAGED;
    if (end + 4 > bytes.length) break;
    // Decoders pass over a damaged chunk that is not needed, which a small first letter marks.
    if (crc32 && /^[A-Z]/.test(type) && crc32(bytes.subarray(at + 4, end)) !== bytes.readUInt32BE(end)) return DAMAGED;
    hasPixels ||= type === 'IDAT';
    if (type === 'IEND') return hasPixels ? undefined : DAMAGED;
    at = end + 4;
  }
  return CUT_SHORT;
}

/** The headers can hold a whole thumbnail and phones append data, so the end mark is sought from the first scan on. */
function jpegFault(bytes: Buffer): Probe | undefined {
  for (let at = 2; at + 4 <= bytes.length;) {
    if (bytes[at] !== 0xff || bytes[at + 1] === 0xff) at++;
    else if (bytes[at + 1] === 0xda) return bytes.includes('\xFF\xD9', at, 'latin1') ? undefined : CUT_SHORT;
    else at += 2 + bytes.readUInt16BE(at + 2);
  }
  return CUT_SHORT;
}

function probeGif(bytes: Buffer): Probe {
  if (bytes.findLast((byte) => byte !== 0 && byte !== 0x0a && byte !== 0x0d) !== 0x3b) return CUT_SHORT;
  const { lsd, frames } = parseGIF(new Uint8Array(bytes).buffer);
  // Browsers show a frame with a delay under 20 ms for 100 ms, and GIFs are made to look right in them.
  const delaysMs = frames.flatMap((frame) => {
    const delay = (frame as { gce?: { delay: number } }).gce?.delay ?? 0;
    return 'image' in frame ? [delay < 2 ? 100 : delay * 10] : [];
  });
  const { width, height } = lsd;
  if (delaysMs.length === 0) return DAMAGED;
  if (width * height * delaysMs.length > IMAGE_LIMITS.gifPixels)
    return unusable(`动图太大，各帧加起来最多 ${IMAGE_LIMITS.gifPixels / 1e8} 亿像素，请改用视频`);
  return delaysMs.length > 1 ? { is: 'gif', width, height, delaysMs } : { is: 'still', width, height };
}

function withinLimits(probe: Probe): Probe {
  if (!('width' in probe)) return probe;
  const { width, height } = probe;
  const { side, pixels } = IMAGE_LIMITS;
  if (!(width > 0 && height > 0)) return DAMAGED;
  return Math.max(width, height) > side || width * height > pixels
    ? unusable(`图太大（${width}×${height}），每边最多 ${side} 像素，总共最多 ${pixels / 1e4} 万像素`)
    : probe;
}

function sizeOf(bytes: Buffer): Probe {
  const { width, height, orientation = 1 } = imageSize(bytes);
  // EXIF's orientations from 5 on turn the picture on its side.
  return withinLimits(
    orientation >= 5 ? { is: 'still', width: height, height: width } : { is: 'still', width, height },
  );
}

const typeOf = (bytes: Buffer): string | undefined =>
  SIGNATURES.find(([, start]) => start.test(bytes.toString('latin1', 0, 16)))?.[0];

function mislabelled(type: string | undefined, named: string): Probe {
  if (type === undefined) return unusable(`它的内容不是 ${named.toUpperCase()} 图片，可能已经损坏`);
  const advice = DRAWN.includes(type) ? `请把扩展名改成 .${type}` : '请导出为 PNG';
  return unusable(`它其实是 ${type.toUpperCase()} 图片，${advice}`);
}

function probeBytes(bytes: Buffer, named: string): Probe {
  const signed = typeOf(bytes);
  const svg = signed ? undefined : probeSvg(decodeText(bytes));
  const type = svg ? 'svg' : signed;
  if (type !== named) return mislabelled(type, named);
  if (svg) return withinLimits(svg);
  const isShort = type === 'webp' && bytes.readUInt32LE(4) + 8 > bytes.length;
  const fault = type === 'png' ? pngFault(bytes) : type === 'jpg' ? jpegFault(bytes) : isShort ? CUT_SHORT : undefined;
  try {
    const size = sizeOf(bytes);
    return size.is === 'unusable' ? size : (fault ?? (type === 'gif' ? probeGif(bytes) : size));
  } catch {
    return fault ?? DAMAGED;
  }
}

/** Undefined unless both ends show a whole image. */
async function probeEnds(file: FileHandle, size: number, named: string): Promise<Probe | undefined> {
  const [head, tail] = [Buffer.alloc(END_BYTES), Buffer.alloc(8)];
  await Promise.all([file.read(head, 0, END_BYTES, 0), file.read(tail, 0, 8, size - 8)]);
  const end = tail.toString('latin1');
  const isWhole = {
    png: end.startsWith('IEND'),
    jpg: end.endsWith('\xFF\xD9'),
    webp: head.readUInt32LE(4) + 8 <= size,
  };
  try {
    return typeOf(head) === named && Reflect.get(isWhole, named) === true ? sizeOf(head) : undefined;
  } catch {
    return undefined;
  }
}

export async function probeImage(path: string, isFrame: boolean): Promise<Probe> {
  const named = extensionOf(path).replace(/^(jpeg|jfif)$/, 'jpg');
  const file = await open(path);
  try {
    const { size } = await file.stat();
    if (size > IMAGE_LIMITS.megabytes << 20) return unusable(`文件太大，一张图最多 ${IMAGE_LIMITS.megabytes} MB`);
    const skimmed = isFrame && size > 2 * END_BYTES ? await probeEnds(file, size, named) : undefined;
    return skimmed ?? probeBytes(await file.readFile(), named);
  } finally {
    await file.close();
  }
}
