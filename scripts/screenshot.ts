// Retakes the README's pictures: the tutorial's project, in a real editor with the packed extension installed.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type Editor, startEditor } from '../test/editor/driver/editor.js';
import { VSIX, inRoot } from './project.mjs';
import { followTutorial } from './tutorial.js';

const HOVERED = '【欢呼】';
/** Counted back from the film's end, to where the first fireworks are open. */
const FRAMES_LEFT = 222;
const EFFECT = '素材/粒子特效/魔法拖尾/魔法拖尾.particles.json';

function placeOf(text: string, script: string): [line: number, column: number] {
  const lines = readFileSync(script, 'utf8').split('\n');
  const index = lines.findIndex((line) => line.includes(text));
  if (index < 0) throw new Error(`The tutorial no longer holds ${text}.`);
  return [index + 1, (lines[index] ?? '').indexOf(text) + 2];
}

async function shootScript(editor: Editor, script: string): Promise<void> {
  await editor.open(path.basename(script));
  await editor.command('View: Toggle Primary Side Bar Visibility');
  const panel = await editor.openPreview();
  await editor.goTo(...placeOf(HOVERED, script));
  // The playhead follows the cursor, and has to arrive before it is moved on.
  await panel.locator('#scene:not([data-frame="0"])').waitFor();
  await editor.seek(Number(await panel.locator('#scrub').getAttribute('max')) - FRAMES_LEFT);
  await editor.command('View: Focus First Editor Group');
  await editor.hover('帧');
  await editor.screenshot(inRoot('docs/images/editor.png'));
}

async function shootParticles(editor: Editor): Promise<void> {
  await editor.press('Escape');
  await editor.open(EFFECT);
  await editor.webview.locator('#particle-stage[data-complete="true"]').waitFor();
  await editor.screenshot(inRoot('docs/images/particles.png'));
}

const folder = mkdtempSync(path.join(tmpdir(), 'juben-screenshot-'));
try {
  const script = followTutorial(folder);
  const editor = await startEditor({
    vsix: VSIX,
    copyOf: folder,
    size: { width: 1520, height: 880 },
    scale: 1.5,
    settings: {
      'workbench.colorTheme': 'Dark Modern',
      'breadcrumbs.enabled': false,
      'editor.scrollBeyondLastLine': false,
      'editor.stickyScroll.enabled': false,
      'window.title': '${activeEditorShort}',
    },
  });
  try {
    await shootScript(editor, script);
    await shootParticles(editor);
  } finally {
    await editor.close();
  }
} finally {
  rmSync(folder, { recursive: true });
}
