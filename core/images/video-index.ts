// When each frame of a video shows. Both hosts take this from here, so that they pick the same frame for a time.
import { EncodedPacketSink, Input, MATROSKA, MP4, QTFF, WEBM, type InputVideoTrack, type Source } from 'mediabunny';

/** Matroska rounds times to the millisecond, and so does a film. A frame this near has begun. */
const SLACK_MS = 1;

export const openVideo = (source: Source): Input => new Input({ source, formats: [MP4, QTFF, WEBM, MATROSKA] });

export async function pictureTrackOf(input: Input): Promise<InputVideoTrack> {
  const track = await input.getPrimaryVideoTrack();
  if (!track) throw new Error('no video track');
  return track;
}

export class VideoIndex {
  /** The file's own timestamps in seconds, in the order of showing. */
  private constructor(readonly timestamps: readonly number[]) {}

  static async of(track: InputVideoTrack): Promise<VideoIndex> {
    const timestamps: number[] = [];
    for await (const { timestamp } of new EncodedPacketSink(track).packets(undefined, undefined, {
      metadataOnly: true,
    }))
      // What lies before 0 was trimmed away, and is kept only to decode the rest.
      if (timestamp >= 0) timestamps.push(timestamp);
    if (timestamps.length === 0) throw new Error('no frames');
    return new VideoIndex(timestamps.sort((a, b) => a - b));
  }

  /** The number of the frame that shows at a time. */
  frameAt(ms: number): number {
    return Math.max(
      0,
      this.timestamps.findLastIndex((timestamp) => timestamp * 1000 - SLACK_MS <= ms),
    );
  }

  spanOf(frame: number): { from: number; until: number } {
    const startOf = (index: number): number => (this.timestamps[index] ?? Infinity) * 1000 - SLACK_MS;
    return { from: frame === 0 ? -Infinity : startOf(frame), until: startOf(frame + 1) };
  }
}
