import path from 'node:path';
import type { LangiumDocument } from 'langium';
import { Batch } from '../../server/batch.js';
import { configOf } from '../../server/config/config-document.js';
import { assetFindings, faultyExports } from '../asset-findings.js';
import { filesAt, isScriptPath } from '../files.js';
import {
  type Finding,
  findingLine,
  findingsIn,
  settingsErrors,
  settingsOf,
  SEVERITY_NAMES,
  statusOf,
} from '../findings.js';
import { printError, printJson, printLines } from '../output.js';
import type { ExitStatus } from '../program.js';
import { reportOf, terminalOf } from '../report.js';
import { WrongCall } from '../wrong-call.js';

function tally(findings: readonly Finding[], fileCount: number): string {
  if (fileCount + findings.length === 0) return '没有找到剧本或配置。';
  const counts = Object.entries(SEVERITY_NAMES).flatMap(([severity, name]) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [`${count} 个${name}`] : [];
  });
  return `检查了 ${fileCount} 个文件：${counts.join('，') || '没有问题'}。`;
}

export async function check(
  paths: readonly string[],
  options: { readonly strict?: boolean; readonly json?: boolean },
): Promise<ExitStatus> {
  const batch = new Batch(options);
  const files = filesAt(paths);
  const covered = new Set(files.map((file) => path.resolve(file)));
  const byFile: Finding[][] = [];
  const terminal = terminalOf(process.stdout);
  const add = (findings: Finding[], document: LangiumDocument): void => {
    byFile.push(findings);
    if (!options.json) process.stdout.write(findings.map((one) => reportOf(one, document, terminal)).join(''));
  };
  let fileCount = 0;
  for (const file of files) {
    const document = await batch.open(file);
    const found = findingsIn(document, file);
    const settings = isScriptPath(file) && settingsOf(batch, document);
    if (settings) {
      const unasked = settingsErrors(batch, document).filter((error) => !covered.has(path.resolve(error.file)));
      for (const error of unasked) covered.add(path.resolve(error.file));
      add(unasked, settings);
    }
    const isExport = batch.services.workspace.Projects.exportFileOf(document.uri) !== undefined;
    if (isScriptPath(file) || configOf(document) || isExport || found.length > 0) {
      add(found, document);
      fileCount++;
    } else if (paths.includes(file)) {
      if (!/\.jsonc?$/i.test(file)) throw new WrongCall(`${file} 不是剧本，也不是配置：剧本的文件名以 .juben 结尾。`);
      printError(`${file} 的最外层没有 designFps 或 requiredStates，不是动画配置，已跳过。`);
    }
    batch.close(file);
  }
  const folders = paths.filter((named) => !covered.has(path.resolve(named)));
  for (const folder of folders.length > 0 ? new Set([...folders, ...files.map((file) => path.dirname(file))]) : []) {
    const project = await batch.projectAt(folder);
    for (const file of faultyExports(project, folders).filter((one) => !covered.has(path.resolve(one)))) {
      const document = await batch.open(file);
      covered.add(path.resolve(file));
      add(findingsIn(document, file), document);
      fileCount++;
      batch.close(file);
    }
    const found = assetFindings(project, folders, byFile.flat());
    byFile.push(found);
    if (!options.json && found.length > 0) printLines(found.map(findingLine));
  }
  const diagnostics = byFile.flat();
  if (options.json) printJson({ diagnostics });
  else printLines([tally(diagnostics, fileCount)]);
  return statusOf(diagnostics);
}
