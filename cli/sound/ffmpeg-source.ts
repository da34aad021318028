// Reads sound through the system's ffmpeg, which only decodes: rate and channels are converted as in the panel.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { reasonOf } from '../../core/panel/messages.js';
import { DecodedSource } from '../../core/sound/decoded-source.js';
import type { PcmSource } from '../../core/sound/pcm.js';
import type { Chunk } from '../../core/sound/pieces.js';
import { projectFile } from '../project-file.js';
import { WrongCall } from '../wrong-call.js';

/** Sun's AU is the plainest format that states its rate and channels. These are its header's offsets. */
const AU = { dataAt: 4, rate: 16, channels: 20, leastLength: 24 };
const FLOAT = 4;

/** A seek in a compressed file is not exact to the sample, so each file is read from its start. */
const argumentsFor = (file: string): string[] => [
  ...['-nostdin', '-v', 'error', '-protocol_whitelist', 'file'],
  // A playlist under a sound's name could lead to other files.
  ...['-format_whitelist', 'wav,mp3,ogg,flac,aac,mov,matroska'],
  ...['-i', `file:${file}`, '-map', '0:a:0', '-map_metadata', '-1'],
  // Silence fills in where a video's sound starts late or has a gap.
  ...['-af', 'aresample=async=1:first_pts=0', '-c:a', 'pcm_f32be', '-f', 'au', 'pipe:1'],
];

async function* chunksOfAu(stream: AsyncIterable<Buffer>): AsyncGenerator<Chunk, void> {
  let bytes = Buffer.alloc(0);
  let format: { rate: number; count: number } | undefined;
  for await (const more of stream) {
    bytes = Buffer.concat([bytes, more]);
    if (!format) {
      if (bytes.length < AU.leastLength || bytes.length < bytes.readUInt32BE(AU.dataAt)) continue;
      format = { rate: bytes.readUInt32BE(AU.rate), count: bytes.readUInt32BE(AU.channels) };
      bytes = bytes.subarray(bytes.readUInt32BE(AU.dataAt));
    }
    const { rate, count } = format;
    const length = Math.floor(bytes.length / (FLOAT * count));
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    const channels = Array.from({ length: count }, (_, channel) => {
      const samples = new Float32Array(length);
      for (let i = 0; i < length; i++) samples[i] = view.getFloat32(FLOAT * (i * count + channel));
      return samples;
    });
    bytes = bytes.subarray(FLOAT * count * length);
    yield { rate, channels };
  }
}

async function* ffmpegChunks(root: string, file: string): AsyncGenerator<Chunk, void> {
  const path = await projectFile(root, file);
  const child = spawn('ffmpeg', argumentsFor(path), { stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true });
  let complaint = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => (complaint = (complaint + text).slice(0, 500)));
  const closed = new Promise((resolve) => child.on('close', resolve));
  await once(child, 'spawn').catch((error: unknown) => {
    throw (error as NodeJS.ErrnoException).code === 'ENOENT'
      ? new WrongCall('读声音要用 ffmpeg，但没有找到它。')
      : error;
  });
  try {
    yield* chunksOfAu(child.stdout);
    if ((await closed) !== 0) throw new Error(`ffmpeg: ${complaint.split('\n')[0] || child.signalCode}`);
  } finally {
    child.kill('SIGKILL');
    child.stdout.destroy();
    await closed;
  }
}

/** The sounds of the project in a folder. `warn` is told once of each file that stays silent. It must be closed. */
export function ffmpegSource(root: string, warn: (message: string) => void): PcmSource {
  return new DecodedSource({
    seeks: false,
    chunks: ({ path }) => ffmpegChunks(root, path),
    failed: ({ path }, error): void => {
      if (error instanceof WrongCall) throw error;
      warn(`读不出 ${path} 的声音（${reasonOf(error)}），这里是静音。请重新导出这个文件。`);
    },
  });
}
