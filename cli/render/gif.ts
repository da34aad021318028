import fs from 'node:fs';
import { GifEncoder } from '../../core/export/gif.js';
import { writing } from '../output-file.js';
import { picturesOf, pixelsOf, type Job } from './job.js';

export async function writeGif(job: Job): Promise<void> {
  const { draft, size, player, transparent } = job;
  const encoder = new GifEncoder(size, player.film.fps, transparent);
  const append = (bytes: Uint8Array): void =>
    writing(draft.output, () => fs.appendFileSync(draft.pathOf('gif'), bytes));
  for await (const pixels of picturesOf(job, async (scene) => pixelsOf(await job.renderer.draw(scene))))
    append(encoder.add(pixels));
  append(encoder.finish());
  draft.publish('gif');
}
