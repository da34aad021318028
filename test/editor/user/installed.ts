import { onTestFinished } from 'vitest';
import { VSIX, inRoot } from '../../../scripts/project.mjs';
import { startEditor, type EditorOptions } from '../driver/editor.js';

/** An editor with the packed extension installed, for the length of one test. A failure leaves its last screen. */
export async function installedEditor(options: EditorOptions) {
  const editor = await startEditor({ vsix: VSIX, ...options });
  onTestFinished(async ({ task }) => {
    try {
      if (task.result?.state === 'fail') await editor.screenshot(inRoot('test-results', `${task.name}.png`));
    } finally {
      await editor.close();
    }
  });
  return editor;
}
