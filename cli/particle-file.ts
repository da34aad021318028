// What `particles` and `export spine` begin with: an effect that has no errors, under the call's settings.
import { isParticleName } from '../core/assets/file-names.js';
import { missingParticleImage } from '../core/diagnostics/particles.js';
import type { ParticleFile } from '../core/particles/data.js';
import { Batch } from '../server/batch.js';
import { particleFileAt } from '../server/workspace/particle-files.js';
import { existingFile } from './files.js';
import { findingLine, findingsIn, isError } from './findings.js';
import { printError, printJson, printLines } from './output.js';
import type { ExitStatus } from './program.js';
import type { SpineOptions } from './spine-options.js';
import { WrongCall } from './wrong-call.js';

/** A file with errors gives nothing, and its errors are printed. */
export async function openParticles(path: string, options: SpineOptions): Promise<ParticleFile | undefined> {
  if (!isParticleName(existingFile(path)))
    throw new WrongCall(`${path} 不是粒子特效：特效的文件名以 .particles.json 结尾。`);
  const batch = new Batch();
  const document = await batch.open(path);
  const file = (await particleFileAt(batch.services.workspace.Projects, document.uri, false))?.file;

  const findings = findingsIn(document, path);
  const errors = findings.filter(isError);
  if (!file || errors.length > 0) {
    if (options.json) printJson({ diagnostics: errors });
    printLines(errors.map(findingLine), process.stderr);
    printError(errors.length > 0 ? '特效文件有错误。请先改好上面的错误。' : `读不了 ${path}。`);
    return undefined;
  }
  // A misspelt key changes what comes out, so warnings are told. The export has its own notice for a missing image.
  const warnings = findings.filter(
    ({ severity, code }) => severity === 'warning' && code !== missingParticleImage.code,
  );
  printLines(warnings.map(findingLine), process.stderr);
  const overrides = Object.entries(options).filter(([key]) => key in file.export);
  return { ...file, export: { ...file.export, ...Object.fromEntries(overrides) } };
}

export function refuse(problems: readonly string[], { json }: SpineOptions): ExitStatus {
  if (json) printJson({ problems });
  for (const problem of problems) printError(problem);
  return 1;
}
