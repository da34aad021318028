import path from 'node:path';
import { URI, type LangiumDocument } from 'langium';
import { dubbingRowsOf, dubbingSheetOf, namesakesIn } from '../../core/documents/dubbing-sheet.js';
import { storyboardFrameSize, storyboardOf } from '../../core/documents/storyboard.js';
import { cuesOf, srtOf, vttOf } from '../../core/documents/subtitles.js';
import type { Film } from '../../core/film/film.js';
import { reasonOf } from '../../core/panel/messages.js';
import type { ScriptPreview } from '../../core/panel/preview.js';
import { Player } from '../../core/scene/player.js';
import { scriptPreview } from '../../server/preview.js';
import { sandboxOf } from '../../server/script/script-document.js';
import { buildScript } from '../built-script.js';
import { findingLine, findingsIn } from '../findings.js';
import { checkOutput, writeOutput } from '../output-file.js';
import { printError, printLines } from '../output.js';
import type { ExitStatus } from '../program.js';
import { WrongCall } from '../wrong-call.js';

interface Source {
  readonly file: string;
  readonly document: LangiumDocument;
  readonly preview: ScriptPreview;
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

async function storyboard({ file, document, preview }: Source): Promise<Written> {
  const { film } = preview;
  const { Renderer } = await import('../render/renderer.js').catch((error: unknown) => {
    throw new WrongCall(reasonOf(error));
  });
  const root = preview.root === undefined ? path.dirname(file) : URI.parse(preview.root).fsPath;
  const renderer = new Renderer({ root, dist: __dirname, size: storyboardFrameSize(film), warn: printError });
  const player = new Player(film, sandboxOf(document));
  let frames = 0;
  try {
    const text = await storyboardOf(film, path.parse(file).name, async (atMs) => {
      const canvas = await renderer.draw(player.sceneAt(atMs));
      frames++;
      return `data:image/jpeg;base64,${(await canvas.encode('jpeg', JPEG_QUALITY)).toString('base64')}`;
    });
    return { text, summary: `${frames} 格` };
  } finally {
    await renderer.close();
  }
}

const KINDS = new Map<string, { extension: string; write: (source: Source) => Written | Promise<Written> }>([
  ['srt', { extension: '.srt', write: ({ preview }): Written => subtitles(preview.film, srtOf) }],
  ['vtt', { extension: '.vtt', write: ({ preview }): Written => subtitles(preview.film, vttOf) }],
  ['dubbing', { extension: '.csv', write: dubbingSheet }],
  ['storyboard', { extension: '.html', write: storyboard }],
]);

export async function exportDocument(kindName: string, file: string, output: string): Promise<ExitStatus> {
  const kind = KINDS.get(kindName.toLowerCase());
  if (!kind)
    throw new WrongCall(`能导出的是 ${[...KINDS.keys()].join('、')}；「${kindName}」不是。视频和图片用 juben render。`);
  checkOutput(output, kind.extension);
  const { document, errors } = await buildScript(file);
  const preview = scriptPreview(document);
  if (!preview || errors.length > 0) {
    printLines(errors.map(findingLine), process.stderr);
    printError('剧本有错误，没有导出。请先改好上面的错误。');
    return 1;
  }
  // A file that the build has turned down leaves a stand-in or an estimated length, which must not go unexplained.
  const unusable = findingsIn(document, file).filter(({ code }) => code === 'unusable-asset');
  printLines(unusable.map(findingLine), process.stderr);
  const { text, summary } = await kind.write({ file, document, preview });
  writeOutput(output, Buffer.from(text));
  printLines([`已写出 ${output}（${summary}）。`]);
  return 0;
}
