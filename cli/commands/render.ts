import path from 'node:path';
import { URI } from 'langium';
import { reasonOf } from '../../core/panel/messages.js';
import type { Vector } from '../../core/project/catalogue.js';
import { Player } from '../../core/scene/player.js';
import { scriptPreview } from '../../server/preview.js';
import { sandboxOf } from '../../server/script/script-document.js';
import { buildScript } from '../built-script.js';
import { findingLine, findingsIn } from '../findings.js';
import { checkOutput, writeOutput } from '../output-file.js';
import { printError, printLines } from '../output.js';
import type { ExitStatus } from '../program.js';
import { WrongCall } from '../wrong-call.js';

const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 8192 * 8192;

function scaledSize(size: Vector, scale: number): Vector {
  const [width, height] = [Math.round(size[0] * scale), Math.round(size[1] * scale)];
  const outcome = `--scale ${scale} 得到的画面是 ${width} × ${height}`;
  if (Math.min(width, height) < 1) throw new WrongCall(`${outcome}，太小了。`);
  if (Math.max(width, height) > LONGEST_SIDE || width * height > MOST_PIXELS)
    throw new WrongCall(`${outcome}，太大了：每边最多 ${LONGEST_SIDE} 像素，面积最多 8192 × 8192。`);
  return [width, height];
}

/** The canvas is native code, which an install can lack, and which no other command needs. */
const loadRenderer = (): Promise<typeof import('../render/renderer.js')> =>
  import('../render/renderer.js').catch((error: unknown) => {
    const cause = reasonOf(error).split('\n')[0] ?? '';
    throw new WrongCall(`画图要用的 @napi-rs/canvas 没能载入（${cause}）。请重新安装 juben，不要略过可选依赖。`);
  });

/** `at` is in milliseconds. */
export async function render(
  file: string,
  options: { readonly at: number; readonly output: string; readonly scale?: number },
): Promise<ExitStatus> {
  checkOutput(options.output, '.png');
  const { document, errors } = await buildScript(file);
  const preview = scriptPreview(document);
  if (!preview || errors.length > 0) {
    printLines(errors.map(findingLine), process.stderr);
    printError('剧本有错误，没有画图。请先改好上面的错误。');
    return 1;
  }
  const { film } = preview;
  const size = scaledSize(film.size, options.scale ?? 1);
  // A file that the build has already turned down is drawn as a stand-in, which must not go unexplained.
  printLines(
    findingsIn(document, file)
      .filter(({ code }) => code === 'unusable-asset')
      .map(findingLine),
    process.stderr,
  );
  if (options.at > film.durationMs) printError(`片长只有 ${film.durationMs / 1000} 秒，画的是结束时的画面。`);

  const { Renderer } = await loadRenderer();
  const root = preview.root === undefined ? path.dirname(file) : URI.parse(preview.root).fsPath;
  const renderer = new Renderer({ root, dist: __dirname, size, warn: printError });
  try {
    const canvas = await renderer.draw(new Player(film, sandboxOf(document)).sceneAt(options.at));
    writeOutput(options.output, await canvas.encode('png'));
  } finally {
    await renderer.close();
  }
  printLines([`已写出 ${options.output}（${size.join(' × ')}）。`]);
  return 0;
}
