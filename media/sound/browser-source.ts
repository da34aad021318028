import { ADTS, AudioSampleSink, FLAC, Input, MATROSKA, MP3, MP4, OGG, QTFF, UrlSource, WAVE, WEBM } from 'mediabunny';
import { reasonOf } from '../../core/panel/messages.js';
import type { MediaFile } from '../../core/project/catalogue.js';
import { DecodedSource } from '../../core/sound/decoded-source.js';
import type { PcmSource } from '../../core/sound/pcm.js';
import type { Chunk } from '../../core/sound/pieces.js';
import { UnsupportedCodec, urlOfFile } from '../art/browser-decoders.js';
import { words } from '../words.js';

const FORMATS = [MP4, QTFF, WEBM, MATROSKA, WAVE, OGG, FLAC, MP3, ADTS];
const CACHE_BYTES = 4 << 20;
/** A compressed packet leans on those before it, so decoding begins early. */
const RUN_UP_SECONDS = 0.5;

async function* browserChunks(url: string, fromSeconds: number): AsyncGenerator<Chunk, void> {
  const source = new UrlSource(url, { maxCacheSize: CACHE_BYTES, getRetryDelay: (): null => null });
  const input = new Input({ source, formats: FORMATS });
  try {
    const track = await input.getPrimaryAudioTrack();
    if (!track) throw new Error('no audio track');
    if (!(await track.canDecode()))
      throw new UnsupportedCodec(((await track.getCodec()) ?? String(await track.getInternalCodecId())).toUpperCase());
    for await (const sample of new AudioSampleSink(track).samples(fromSeconds - RUN_UP_SECONDS)) {
      const channels = Array.from({ length: sample.numberOfChannels }, (_, planeIndex) => {
        const plane = new Float32Array(sample.numberOfFrames);
        sample.copyTo(plane, { planeIndex, format: 'f32-planar' });
        return plane;
      });
      const chunk = { rate: sample.sampleRate, atSeconds: sample.timestamp, channels };
      sample.close();
      yield chunk;
    }
  } finally {
    input.dispose();
  }
}

/**
 * The sounds of the project whose folder has an address. A file that cannot be decoded is silent, and `complain` is
 * given a message that names it.
 */
export function browserSource(folder: string, complain: (complaint: string, file: MediaFile) => void): PcmSource {
  return new DecodedSource({
    seeks: true,
    chunks: (file, fromSeconds) => browserChunks(urlOfFile(folder, file), fromSeconds),
    failed: (file, error) =>
      complain(
        error instanceof UnsupportedCodec
          ? words.sound.noDecoder(file.path, error.message)
          : words.sound.unreadable(file.path, reasonOf(error)),
        file,
      ),
  });
}
