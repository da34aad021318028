import { storyboardOf } from '../../core/documents/storyboard.js';
import { GifEncoder } from '../../core/export/gif.js';
import { timeOfFrame } from '../../core/film/film.js';
import type { ExportJob } from '../../core/panel/export-messages.js';
import { font } from '../art/font.js';
import { requestPhysics } from '../scene/physics-engine.js';
import { hasCode, requestSandbox } from '../scene/sandbox.js';
import { Easel } from './easel.js';
import type { Outlet } from './outlet.js';
import { VideoExport } from './video.js';

/** The page is thrown away afterwards, so nothing is closed here. */
export async function runJob(job: ExportJob, canvas: HTMLCanvasElement, outlet: Outlet): Promise<void> {
  const { film, format } = job;
  await Promise.all([font, hasCode(film) && requestSandbox(), film.simulates && requestPhysics()]);
  const easel = new Easel(job, canvas, outlet.warn);
  const append = (bytes: Uint8Array): Promise<void> => outlet.write({ of: 'file', bytes });

  async function* pictures<T>(read: () => T): AsyncGenerator<T, void> {
    const [from, to] = job.frames;
    for (let frame = from; frame < to; frame++) {
      await easel.draw(timeOfFrame(frame, film.fps));
      yield read();
      await outlet.reached(frame + 1 - from);
    }
  }

  switch (format) {
    case 'video':
      return new VideoExport(job, outlet, easel.player.cuesIn).write(pictures(() => easel.pixels()));
    case 'still':
    case 'sequence':
      for await (const bytes of pictures(() => easel.png()))
        await outlet.write({ of: format === 'still' ? 'file' : 'sequence', bytes });
      return;
    case 'gif': {
      const gif = new GifEncoder(job.size, film.fps);
      for await (const { data } of pictures(() => easel.pixels())) await append(gif.add(data));
      return append(gif.finish());
    }
    case 'storyboard': {
      const page = await storyboardOf(film, job.title, async (atMs) => {
        await easel.draw(atMs);
        await outlet.reached(Math.floor((atMs * film.fps) / 1000));
        return easel.jpegUrl();
      });
      return append(new TextEncoder().encode(page));
    }
  }
}
