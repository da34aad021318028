import type { LangiumDocument } from 'langium';
import type { Analysis } from '../core/build/analysis.js';
import type { Sandbox } from '../core/code/sandbox.js';
import type { PlayOptions } from '../core/scene/progress.js';
import { Batch } from '../server/batch.js';
import { analysisOf, sandboxOf } from '../server/script/script-document.js';
import { existingFile, isScriptPath } from './files.js';
import { type Finding, findingLine, findingsIn, isError, settingsErrors, statusOf } from './findings.js';
import { printJson, printLines } from './output.js';
import { playOptionsFor } from './physics.js';
import type { ExitStatus } from './program.js';
import { WrongCall } from './wrong-call.js';

export async function buildScript(
  file: string,
  batch = new Batch(),
): Promise<{ document: LangiumDocument; errors: Finding[] }> {
  if (!isScriptPath(existingFile(file))) throw new WrongCall(`${file} 不是剧本：剧本的文件名以 .juben 结尾。`);
  const document = await batch.open(file);
  const errors = [...settingsErrors(batch, document), ...findingsIn(document, file).filter(isError)];
  return { document, errors };
}

/** Builds a script for a command that plays it. One with errors plays as far as it can, and its errors go to stderr. */
export async function withScript(
  file: string,
  options: { readonly json?: boolean },
  use: (analysis: Analysis, sandbox: Sandbox | undefined, play: PlayOptions) => void,
): Promise<ExitStatus> {
  const { document, errors } = await buildScript(file);
  const analysis = analysisOf(document);
  if (analysis) use(analysis, sandboxOf(document), await playOptionsFor(analysis.film));
  else if (options.json) printJson({ diagnostics: errors });
  printLines(errors.map(findingLine), process.stderr);
  return statusOf(errors);
}
