// A particle file's export, for the editor to write.
import type { LangiumDocument } from 'langium';
import type { SpineOutcome } from '../core/panel/particles/preview.js';
import { DEFAULT_EXPORT_NAME, exportSpine } from '../core/particles/export/spine.js';
import { faultsOf } from './preview.js';
import { particleFileAt } from './workspace/particle-files.js';
import type { Projects } from './workspace/projects.js';

/** It is made from the text in the editor, saved or not. */
export async function spineOutcome(document: LangiumDocument | undefined, projects: Projects): Promise<SpineOutcome> {
  const read = document && (await particleFileAt(projects, document.uri, false));
  if (!read) return { problems: ['读不到这个粒子特效文件。'] };
  const errors = read.problems.filter(({ severity }) => severity === 'error');
  if (!read.file || errors.length > 0) return { problems: faultsOf(read.text, errors) };
  const made = exportSpine(read.file);
  return 'problems' in made
    ? made
    : { name: DEFAULT_EXPORT_NAME, text: made.text, report: made.report, notices: made.notices };
}
