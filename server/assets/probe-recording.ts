// The length of a sound or a video, from its container.
import { type FileHandle, open } from 'node:fs/promises';
import { ADTS, CustomSource, FLAC, Input, MATROSKA, MP3, MP4, OGG, QTFF, WAVE, WEBM } from 'mediabunny';
import { type Probe, unusable } from '../../core/assets/shelf.js';
import { mp3Padding, oggLength } from './sound-length.js';

/** Playlists are left out, as they lead to other files. */
const FORMATS = [MP4, QTFF, WEBM, MATROSKA, WAVE, OGG, FLAC, MP3, ADTS];

/** To the microsecond, which drops the noise of floating point and keeps every sample. */
const toMs = (seconds: number): number => Math.round(seconds * 1e6) / 1e3;

async function probeWith(
  path: string,
  what: string,
  read: (input: Input, file: FileHandle) => Promise<Probe>,
): Promise<Probe> {
  const file = await open(path);
  const source = new CustomSource({
    getSize: async (): Promise<number> => (await file.stat()).size,
    read: async (start: number, end: number): Promise<Uint8Array> =>
      (await file.read(new Uint8Array(end - start), 0, end - start, start)).buffer,
    prefetchProfile: 'fileSystem',
  });
  const input = new Input({ source, formats: FORMATS });
  const damaged = unusable(`读不出里面的${what}，文件可能不完整、已经损坏，或者不是${what}`);
  try {
    const probe = await read(input, file);
    return 'durationMs' in probe && !(probe.durationMs > 0) ? damaged : probe;
  } catch {
    return damaged;
  } finally {
    input.dispose();
    await file.close();
  }
}

/** A sound's length is that of its samples, without the silence that an encoder adds. */
export function probeSound(path: string): Promise<Probe> {
  return probeWith(path, '声音', async (input, file) => {
    const track = await input.getPrimaryAudioTrack();
    if (!track) return unusable('里面没有声音');
    const [format, rate, whole] = [await input.getFormat(), await track.getSampleRate(), await track.computeDuration()];
    const padding = format === MP3 ? await mp3Padding(file, rate) : 0;
    const stated = format === OGG ? await oggLength(file, rate) : undefined;
    // A stream that was cut out of a longer one counts from that one's start.
    return { is: 'sound', durationMs: toMs(Math.min(stated ?? Infinity, whole - padding)) };
  });
}

export function probeVideo(path: string): Promise<Probe> {
  return probeWith(path, '视频', async (input) => {
    const track = await input.getPrimaryVideoTrack();
    if (!track) return unusable('里面没有画面，或者文件不完整');
    return {
      is: 'video',
      width: await track.getDisplayWidth(),
      height: await track.getDisplayHeight(),
      durationMs: toMs(await track.computeDuration()),
      hasSound: (await input.getPrimaryAudioTrack()) !== null,
    };
  });
}
