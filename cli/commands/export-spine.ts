import { isParticleName } from '../../core/assets/file-names.js';
import { DEFAULT_EXPORT_NAME, exportSpine, summaryOf } from '../../core/particles/export/spine.js';
import { checkOutput, writeOutput } from '../output-file.js';
import { printError, printJson, printLines } from '../output.js';
import { openParticles, refuse } from '../particle-file.js';
import type { ExitStatus } from '../program.js';
import type { SpineOptions } from '../spine-options.js';
import { WrongCall } from '../wrong-call.js';

export async function exportParticles(path: string, options: SpineOptions): Promise<ExitStatus> {
  const { output = DEFAULT_EXPORT_NAME, json } = options;
  if (isParticleName(output))
    throw new WrongCall(`写不了 ${output}：以 .particles.json 结尾的是特效文件，请换个名字。`);
  checkOutput(output, '.json');
  const file = await openParticles(path, options);
  if (!file) return 1;
  const result = exportSpine(file);
  if ('problems' in result) return refuse(result.problems, options);
  const { text, report, notices } = result;
  writeOutput(output, Buffer.from(text));
  for (const notice of notices) printError(notice);
  if (json) printJson({ output, ...report, notices });
  else printLines([`已写出 ${output}（${summaryOf(report)}）。`]);
  return 0;
}
