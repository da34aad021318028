import { open } from 'node:fs/promises';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';

/** The one range that a request asks for. A header of any other form may be ignored, and is. */
function rangeOf(header: string | undefined, size: number): { start: number; end: number } | undefined {
  const [, first = '', last = ''] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (first === '') return last === '' ? undefined : { start: Math.max(0, size - Number(last)), end: size - 1 };
  return { start: Number(first), end: Math.min(last === '' ? Infinity : Number(last), size - 1) };
}

/** Streams a file, or the range of it that was asked for. */
export async function sendFile(response: ServerResponse, file: string, headers: OutgoingHttpHeaders): Promise<void> {
  const handle = await open(file);
  try {
    const { size } = await handle.stat();
    const range = rangeOf(response.req.headers.range, size);
    if (range && range.start > range.end) {
      response.writeHead(416, { ...headers, 'Content-Range': `bytes */${size}` }).end();
      return;
    }
    response.writeHead(range ? 206 : 200, {
      ...headers,
      'Accept-Ranges': 'bytes',
      'Content-Length': range ? range.end - range.start + 1 : size,
      ...(range && { 'Content-Range': `bytes ${range.start}-${range.end}/${size}` }),
    });
    // A video's reader hangs up as soon as it has enough.
    await pipeline(handle.createReadStream({ ...range, autoClose: false }), response).catch(() => response.destroy());
  } finally {
    await handle.close();
  }
}
