import { countOf } from '../../core/export/frames.js';
import { frameCount } from '../../core/film/film.js';
import { Player } from '../../core/scene/player.js';
import { buildForExport, loadRenderer } from '../exported-script.js';
import { checkOutput, Draft, writeOutput } from '../output-file.js';
import { printError, printLines, seconds } from '../output.js';
import { playOptionsFor } from '../physics.js';
import type { ExitStatus } from '../program.js';
import { cancellable, printJsonLine, ProgressReport } from '../progress.js';
import { checkEncoder } from '../render/ffmpeg.js';
import { writeGif } from '../render/gif.js';
import { writeMp4 } from '../render/mp4.js';
import { formatOf, rangeOf, sizeOf, type RenderOptions } from '../render/request.js';
import { checkSequence, sequenceDraft, writeSequence } from '../render/sequence.js';

const WRITERS = { mp4: writeMp4, gif: writeGif, sequence: writeSequence };

export async function render(file: string, options: RenderOptions): Promise<ExitStatus> {
  const { output, json, at = 0 } = options;
  const format = formatOf(options);
  if (format === 'sequence') checkSequence(output);
  else checkOutput(output, `.${format}`);
  const script = await buildForExport(file, json);
  if (!script) return 1;
  const { preview, root, sandbox } = script;
  const { film, unvoiced } = preview;
  if (format !== 'png' && frameCount(film) === 0) {
    printError('片长是 0 秒，没有可以导出的帧。请写一句要花时间的话，如“【1】秒后。”，或者用 --at 0 画一张图片。');
    return 1;
  }
  const size = sizeOf(film, format, options.scale);
  if (at > film.durationMs) printError(`片长只有 ${film.durationMs / 1000} 秒，画的是结束时的画面。`);
  if (format === 'mp4') {
    await checkEncoder();
    if (unvoiced > 0) printError(`有 ${unvoiced} 句台词还没有配音，在视频里没有声音。可以先用 juben speak 生成配音。`);
  }

  const { Renderer } = await loadRenderer();
  const player = new Player(film, sandbox, await playOptionsFor(film));
  const transparent = options.transparent ?? format === 'sequence';
  const progress = new ProgressReport(json);
  const range = format === 'png' ? { first: 0, last: 0 } : rangeOf(film, options.frames);
  const dist = __dirname;
  const renderer = new Renderer({ root, dist, size, transparent, warn: progress.warn });
  await cancellable(async (signal) => {
    let draft: Draft | undefined;
    try {
      if (format === 'png') {
        const png = await (await renderer.draw(player.sceneAt(at))).encode('png');
        signal.throwIfAborted();
        writeOutput(output, png);
      } else {
        draft = format === 'sequence' ? sequenceDraft(output, range) : new Draft(output);
        await WRITERS[format]({ player, renderer, root, dist, range, size, transparent, draft, progress, signal });
      }
    } finally {
      progress.end();
      draft?.discard();
      await renderer.close();
    }
  });
  const frames = countOf(range);
  const length = format === 'png' ? '' : `，${frames} 帧，${seconds((frames * 1000) / film.fps)} 秒`;
  if (json) printJsonLine({ output, width: size[0], height: size[1], frames });
  else printLines([`已写出 ${output}（${size.join(' × ')}${length}）。`]);
  return 0;
}
