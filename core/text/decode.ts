/** Reads a text file as people save one: UTF-8, UTF-16 with a BOM, or GB18030. The BOM is dropped. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  const utf8 = new TextDecoder().decode(bytes);
  if (!utf8.includes('\uFFFD')) return utf8;
  // A few damaged bytes do not make a UTF-8 file GB18030, whose Chinese is almost never valid UTF-8.
  const count = (pattern: RegExp): number => utf8.length - utf8.replace(pattern, '').length;
  if (count(/[\u3000-\u9FFF\uFF00-\uFF5E]/g) > count(/\uFFFD/g)) return utf8;
  return new TextDecoder('gb18030').decode(bytes).replace(/^\uFEFF/, '');
}
