import { type Listing, listingOf } from '../../core/particles/export/listing.js';
import { takesOf, TOO_MANY_POSES } from '../../core/particles/export/recording.js';
import { type Cell, printJson, printLines, table } from '../output.js';
import { openParticles, refuse } from '../particle-file.js';
import type { ExitStatus } from '../program.js';
import type { SpineOptions } from '../spine-options.js';

function describe({ name, seconds, frames }: Listing['animations'][number], fps: number): string[] {
  const rows = frames.map((alive, frame): Cell[] => [
    frame,
    (frame / fps).toFixed(3),
    alive.length,
    alive.filter(({ trail }) => trail.length > 0).length,
    alive.reduce((sum, { trail }) => sum + 1 + trail.length, 0),
  ]);
  return [`动画 ${name}：${seconds.toFixed(3)} 秒，${fps} fps`, ...table(['帧', '秒', '粒子', '拖尾', '骨骼'], rows)];
}

export async function particles(path: string, options: SpineOptions): Promise<ExitStatus> {
  const file = await openParticles(path, options);
  if (!file) return 1;
  const takes = takesOf(file);
  if (!takes) return refuse([TOO_MANY_POSES], options);
  const listing = listingOf(file, takes);
  if (options.json) printJson(listing);
  else printLines(listing.animations.flatMap((animation) => ['', ...describe(animation, listing.fps)]).slice(1));
  return 0;
}
