import fs from 'node:fs';
import { Batch } from '../../../server/batch.js';
import { scriptPreview } from '../../../server/preview.js';
import { analysisOf } from '../../../server/script/script-document.js';
import { generate, type Generation } from '../../../server/speech/generate.js';
import { speechWorkOf } from '../../../server/speech/plan.js';
import { type Files, projectWith } from '../project-folder.js';

export const said = (...texts: string[]) => texts.map((text) => `【阿禾】说：“${text}”。\n`).join('');

/** A project with one script, which is built anew whenever it is asked about. */
export function dubbed(script: string, files: Files = {}) {
  const project = projectWith({ ...files, '戏.juben': script });
  const batch = new Batch();
  const open = () => batch.refresh().then(() => batch.open(project.pathOf('戏.juben')));
  return {
    ...project,
    async look() {
      const document = await open();
      const { film, unvoiced } = scriptPreview(document)!;
      const lengths = film.clips
        .filter(({ endMs, startMs }) => endMs > startMs)
        .map(({ startMs, endMs, estimated }) => (estimated ? `≈${endMs - startMs}` : endMs - startMs));
      const warnings = analysisOf(document)!.problems.filter(({ severity }) => severity !== 'info');
      return { film, unvoiced, lengths, warnings: warnings.map(({ message }) => message) };
    },
    async speak(options: Partial<Generation> = {}) {
      const work = speechWorkOf(batch.services, await open())!;
      const permits = work.plan.needed.map((address) => ({ address }));
      const patience = { timeoutMs: 30_000, backoffMs: 1 };
      return generate({
        ...work,
        permits,
        patience,
        signal: new AbortController().signal,
        onProgress() {},
        ...options,
      });
    },
    generated: () => fs.readdirSync(project.pathOf('配音/.生成')),
  };
}
