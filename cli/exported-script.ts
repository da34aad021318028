// What every export begins with: a script that has no errors, and the means to draw it.
import path from 'node:path';
import { URI } from 'langium';
import type { Sandbox } from '../core/code/sandbox.js';
import { tellsOfBrokenFile } from '../core/export/broken-files.js';
import { reasonOf } from '../core/panel/messages.js';
import type { ScriptPreview } from '../core/panel/preview.js';
import { scriptPreview } from '../server/preview.js';
import { sandboxOf } from '../server/script/script-document.js';
import { buildScript } from './built-script.js';
import { findingLine, findingsIn } from './findings.js';
import { printError, printLines } from './output.js';
import { printJsonLine } from './progress.js';
import { WrongCall } from './wrong-call.js';

export interface ExportedScript {
  readonly preview: ScriptPreview;
  /** The project's folder. */
  readonly root: string;
  readonly sandbox: Sandbox | undefined;
}

/** A script with errors gives nothing, and its errors are printed. */
export async function buildForExport(file: string, json = false): Promise<ExportedScript | undefined> {
  const { document, errors } = await buildScript(file);
  const preview = scriptPreview(document);
  if (!preview || errors.length > 0) {
    if (json) printJsonLine({ diagnostics: errors });
    printLines(errors.map(findingLine), process.stderr);
    printError('剧本有错误，没有导出。请先改好上面的错误。');
    return undefined;
  }
  const unusable = findingsIn(document, file).filter(({ code }) => tellsOfBrokenFile(code));
  printLines(unusable.map(findingLine), process.stderr);
  const root = preview.root === undefined ? path.dirname(file) : URI.parse(preview.root).fsPath;
  return { preview, root, sandbox: sandboxOf(document) };
}

/** The canvas is native code, which an install can lack, and which only drawing needs. */
export const loadRenderer = (): Promise<typeof import('./render/renderer.js')> =>
  import('./render/renderer.js').catch((error: unknown) => {
    const cause = reasonOf(error).split('\n')[0] ?? '';
    throw new WrongCall(`画图要用的 @napi-rs/canvas 没能载入（${cause}）。请重新安装 juben，不要略过可选依赖。`);
  });
