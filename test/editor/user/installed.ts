import { onTestFinished } from 'vitest';
import { VSIX, inRoot } from '../../../scripts/project.mjs';
import { startEditor, type Editor, type EditorOptions } from '../driver/editor.js';

export function keepScreenOnFailure(editor: Editor) {
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') await editor.screenshot(inRoot('test-results', `${task.name}.png`));
  });
}

/** An editor with the packed extension installed, for the length of one test. A failure leaves its last screen. */
export async function installedEditor(options: EditorOptions) {
  const editor = await startEditor({ vsix: VSIX, ...options });
  // These run last to first, so the editor is still there for its picture.
  onTestFinished(editor.close);
  keepScreenOnFailure(editor);
  return editor;
}
