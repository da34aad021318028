// Retakes the README's picture: the example, in a real editor with the packed extension installed.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { startEditor } from '../test/editor/driver/editor.js';
import { EXAMPLE_FOLDER, EXAMPLE_SCRIPT } from './example.js';
import { VSIX, inRoot } from './project.mjs';

const HOVERED = '【walk】';
const FRAME = 480;

const lines = readFileSync(EXAMPLE_SCRIPT, 'utf8').split('\n');

function placeOf(text: string): [line: number, column: number] {
  const index = lines.findIndex((line) => line.includes(text));
  if (index < 0) throw new Error(`The example no longer holds ${text}.`);
  return [index + 1, (lines[index] ?? '').indexOf(text) + 2];
}

const editor = await startEditor({
  vsix: VSIX,
  copyOf: EXAMPLE_FOLDER,
  size: { width: 1440, height: 860 },
  scale: 1.5,
  settings: {
    'workbench.colorTheme': 'Dark Modern',
    'breadcrumbs.enabled': false,
    'window.title': '${activeEditorShort}',
  },
});
try {
  await editor.open(path.basename(EXAMPLE_SCRIPT));
  await editor.command('View: Toggle Primary Side Bar Visibility');
  await editor.openPreview();
  await editor.goTo(...placeOf(HOVERED));
  // The playhead follows the cursor, and has to arrive before it is moved on.
  await editor.webview.locator('#scene:not([data-frame="0"])').waitFor();
  await editor.seek(FRAME);
  await editor.command('View: Focus First Editor Group');
  await editor.hover('帧');
  await editor.screenshot(inRoot('docs/images/editor.png'));
} finally {
  await editor.close();
}
