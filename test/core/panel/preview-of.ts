import { Batch } from '../../../server/batch.js';
import { projectWith } from '../../server/project-folder.js';

/** What the server sends a panel for a script of these lines. */
export async function previewOf(...lines: string[]) {
  const project = projectWith({ '戏.juben': lines.join('\n') });
  return (await new Batch().scriptPreview(project.pathOf('戏.juben')))!;
}
