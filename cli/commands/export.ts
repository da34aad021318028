import path from 'node:path';
import { dubbingRowsOf, dubbingSheetOf, namesakesIn } from '../../core/documents/dubbing-sheet.js';
import { storyboardFrameSize, storyboardOf } from '../../core/documents/storyboard.js';
import { cuesOf, srtOf, vttOf } from '../../core/documents/subtitles.js';
import type { Film } from '../../core/film/film.js';
import { Player } from '../../core/scene/player.js';
import { buildForExport, loadRenderer, type ExportedScript } from '../exported-script.js';
import { checkOutput, writeOutput } from '../output-file.js';
import { printError, printLines } from '../output.js';
import { playOptionsFor } from '../physics.js';
import type { ExitStatus } from '../program.js';
import { cancellable, ProgressReport } from '../progress.js';
import type { SpineOptions } from '../spine-options.js';
import { WrongCall } from '../wrong-call.js';

interface Source extends ExportedScript {
  readonly title: string;
  readonly signal: AbortSignal;
}

interface Written {
  readonly text: string;
  readonly summary: string;
}

const JPEG_QUALITY = 85;

function subtitles(film: Film, write: (film: Film) => string): Written {
  const count = cuesOf(film).length;
  if (count === 0) printError('剧本里没有台词，舞台字幕上也没有文字，所以字幕是空的。');
  return { text: write(film), summary: `${count} 条字幕` };
}

function dubbingSheet({ preview: { film } }: Source): Written {
  const rows = dubbingRowsOf(film);
  for (const [first, second, ...more] of namesakesIn(rows)) {
    const lines = `“${first?.text ?? ''}”和“${second?.text ?? ''}”${more.length > 0 ? `等 ${more.length + 2} 句` : ''}`;
    printError(`${lines}会共用录音 ${first?.path ?? ''}。要分开录，请改动其中一句的字。`);
  }
  return { text: dubbingSheetOf(film), summary: `${rows.length} 句台词` };
}

async function storyboard({ preview: { film }, root, sandbox, title, signal }: Source): Promise<Written> {
  const { Renderer } = await loadRenderer();
  const player = new Player(film, sandbox, await playOptionsFor(film));
  const progress = new ProgressReport();
  const renderer = new Renderer({ root, dist: __dirname, size: storyboardFrameSize(film), warn: progress.warn });
  let advance: ((done: number) => void) | undefined;
  let frames = 0;
  try {
    const text = await storyboardOf(film, title, async (atMs, index, count) => {
      advance ??= progress.begin('picture', count);
      const jpeg = await (await renderer.draw(player.sceneAt(atMs))).encode('jpeg', JPEG_QUALITY);
      signal.throwIfAborted();
      advance((frames = index + 1));
      return `data:image/jpeg;base64,${jpeg.toString('base64')}`;
    });
    return { text, summary: `${frames} 格` };
  } finally {
    progress.end();
    await renderer.close();
  }
}

const KINDS = new Map<string, { extension: string; write: (source: Source) => Written | Promise<Written> }>([
  ['srt', { extension: '.srt', write: ({ preview }): Written => subtitles(preview.film, srtOf) }],
  ['vtt', { extension: '.vtt', write: ({ preview }): Written => subtitles(preview.film, vttOf) }],
  ['dubbing', { extension: '.csv', write: dubbingSheet }],
  ['storyboard', { extension: '.html', write: storyboard }],
]);

export async function exportDocument(kindName: string, file: string, options: SpineOptions): Promise<ExitStatus> {
  const kind = KINDS.get(kindName.toLowerCase());
  if (!kind)
    throw new WrongCall(
      `能导出的是 ${[...KINDS.keys(), 'spine'].join('、')}；「${kindName}」不是。视频和图片用 juben render。`,
    );
  const { output, ...others } = options;
  if (output === undefined) throw new WrongCall('必须给出选项 -o, --output <文件>。用 juben --help 查看用法。');
  if (Object.keys(others).length > 0) throw new WrongCall(`导出 ${kindName} 只要 -o，其余的选项是给 spine 的。`);
  checkOutput(output, kind.extension);
  const script = await buildForExport(file);
  if (!script) return 1;
  await cancellable(async (signal) => {
    const { text, summary } = await kind.write({ ...script, title: path.parse(file).name, signal });
    writeOutput(output, Buffer.from(text));
    printLines([`已写出 ${output}（${summary}）。`]);
  });
  return 0;
}
