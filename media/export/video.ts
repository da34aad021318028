import {
  AudioSample,
  AudioSampleSource,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  VideoSample,
  VideoSampleSource,
  type StreamTargetChunk,
} from 'mediabunny';
import { sampleOfFrame } from '../../core/export/frames.js';
import type { ExportJob } from '../../core/panel/export-messages.js';
import { mixOf } from '../../core/sound/mix.js';
import { Mixer, SAMPLE_RATE } from '../../core/sound/mixer.js';
import type { CueSource } from '../../core/sound/notifies.js';
import { browserSource } from '../sound/browser-source.js';
import { AAC_QUALITY, provideAac } from './aac.js';
import { BT709, i420Of } from './i420.js';
import type { Outlet } from './outlet.js';

/** 1080p at 30 frames a second gets 10 Mbit/s, which is above what video sites keep. */
const BITS_A_PIXEL = 0.16;
const LEAST_BITRATE = 1_000_000;
const CHUNK_BYTES = 1 << 20;
const SAMPLES_A_PACKET = 1024;
/** An AAC encoder adds packets at both ends. */
const SPARE_PACKETS = 16;

type Pictures = AsyncIterable<ImageData>;

/** A second of stereo at a time, interleaved. */
async function* secondsOf(mixer: Mixer, total: number): AsyncGenerator<Float32Array<ArrayBuffer>, void> {
  for (let from = 0; from < total; from += SAMPLE_RATE) {
    const [left, right] = await mixer.render(from, Math.min(SAMPLE_RATE, total - from));
    const both = new Float32Array(2 * left.length);
    left.forEach((value, index) => {
      both[2 * index] = value;
      both[2 * index + 1] = right[index] ?? 0;
    });
    yield both;
  }
}

export class VideoExport {
  private readonly fps: number;
  private readonly frames: number;
  private readonly samples: number;
  private readonly quality: Quality;
  private readonly sound?: AsyncGenerator<Float32Array<ArrayBuffer>, void>;

  constructor(
    private readonly job: ExportJob,
    private readonly outlet: Outlet,
    cuesIn: CueSource,
  ) {
    const { film, size, frames, folder } = job;
    [this.fps, this.frames] = [film.fps, frames[1]];
    this.samples = sampleOfFrame(this.frames, film.fps, SAMPLE_RATE);
    const bitrate = Math.max(LEAST_BITRATE, Math.round(size[0] * size[1] * film.fps * BITS_A_PIXEL));
    this.quality = new Quality({ bitrate });
    const clips = mixOf(film, cuesIn);
    if (clips.length > 0) this.sound = secondsOf(new Mixer(clips, browserSource(folder, outlet.warn)), this.samples);
  }

  async write(pictures: Pictures): Promise<void> {
    const [width, height] = this.job.size;
    const canEncode = await canEncodeVideo('avc', { width, height, quality: this.quality });
    await (canEncode ? this.encode(pictures) : this.handOver(pictures));
  }

  private async handOver(pictures: Pictures): Promise<void> {
    const { outlet } = this;
    outlet.send({ type: 'unencoded' });
    for await (const { buffer } of this.sound ?? []) await outlet.write({ of: 'sound', bytes: new Uint8Array(buffer) });
    for await (const picture of pictures) await outlet.write({ of: 'picture', bytes: i420Of(picture) });
  }

  private async encode(pictures: Pictures): Promise<void> {
    const { fps, frames, outlet } = this;
    const stream = new WritableStream<StreamTargetChunk>({
      write: ({ data, position }): Promise<void> => outlet.write({ of: 'file', bytes: data, position }),
    });
    const output = new Output({
      // The index goes first, so the file plays while it loads, and no picture has to be held until the end.
      format: new Mp4OutputFormat({ fastStart: 'reserve' }),
      target: new StreamTarget(stream, { chunked: true, chunkSize: CHUNK_BYTES }),
    });
    let encoded = 0;
    const video = new VideoSampleSource({
      codec: 'avc',
      quality: this.quality,
      latencyMode: 'quality',
      onEncodedPacket: (_packet, meta): void => {
        encoded++;
        // Not every encoder repeats the colours that it was given.
        if (meta?.decoderConfig) meta.decoderConfig.colorSpace = BT709;
      },
    });
    output.addVideoTrack(video, { frameRate: fps, maximumPacketCount: frames });
    const addSoundUntil = await this.soundTrack(output);
    await output.start();

    let frame = 0;
    for await (const picture of pictures) {
      await addSoundUntil(sampleOfFrame(frame + 1, fps, SAMPLE_RATE));
      const sample = new VideoSample(i420Of(picture), {
        format: 'I420',
        codedWidth: picture.width,
        codedHeight: picture.height,
        colorSpace: BT709,
        timestamp: frame++ / fps,
        duration: 1 / fps,
      });
      await video.add(sample);
      sample.close();
    }
    await output.finalize();
    if (encoded !== frames) throw new Error(`H.264: ${encoded} / ${frames}`);
  }

  /** Sound is added in step with the picture, or the muxer would hold one back until the other came. */
  private async soundTrack(output: Output): Promise<(sample: number) => Promise<void>> {
    const { sound } = this;
    if (!sound) return () => Promise.resolve();
    await provideAac();
    const source = new AudioSampleSource({ codec: 'aac', quality: AAC_QUALITY });
    output.addAudioTrack(source, { maximumPacketCount: Math.ceil(this.samples / SAMPLES_A_PACKET) + SPARE_PACKETS });
    let added = 0;
    return async (until) => {
      while (added < until) {
        const { value: data } = await sound.next();
        if (!data) return;
        const timestamp = added / SAMPLE_RATE;
        const sample = new AudioSample({
          data,
          format: 'f32',
          numberOfChannels: 2,
          sampleRate: SAMPLE_RATE,
          timestamp,
        });
        added += data.length / 2;
        await source.add(sample);
        sample.close();
      }
    };
  }
}
