import { pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';
import type * as Driver from '../../test/editor/driver/editor.js';
import type { Row } from '../measure.js';

const [WARMING, TURNS] = [5, 21];
/** A writer's pace, which lets the hints and colours of one keystroke finish before the next. */
const PAUSE_MS = 400;
const FRAME = 300;

/** Notes when the panel has drawn each version of the script, by the clock that all of a window's frames share. */
function noteDrawings(canvas: HTMLElement): void {
  new MutationObserver(() => {
    if (canvas.dataset.noted === canvas.dataset.version) return;
    canvas.dataset.noted = canvas.dataset.version;
    canvas.dataset.drawnAt = String(Date.now());
  }).observe(canvas, { attributeFilter: ['data-version'] });
}

function noteKeys(body: HTMLElement): void {
  window.addEventListener('keydown', () => (body.dataset.pressedAt = String(Date.now())), true);
}

async function delaysIn(editor: Driver.Editor): Promise<number[]> {
  await editor.open('灯塔夜班.juben');
  const panel = await editor.openPreview();
  await editor.text.click();
  await editor.press('ControlOrMeta+End');
  await editor.type('// ');
  await editor.seek(FRAME);
  await editor.command('View: Focus First Editor Group');
  const [scene, body] = [panel.locator('#scene'), editor.page.locator('body')];
  await scene.evaluate(noteDrawings);
  await body.evaluate(noteKeys);
  const delays: number[] = [];
  for (let turn = 0; turn < WARMING + TURNS; turn++) {
    await editor.page.waitForTimeout(PAUSE_MS);
    const version = await scene.getAttribute('data-version');
    await editor.press('1');
    await panel.locator(`#scene:not([data-version="${version ?? ''}"])`).waitFor();
    delays.push(Number(await scene.getAttribute('data-drawn-at')) - Number(await body.getAttribute('data-pressed-at')));
  }
  return delays.slice(WARMING);
}

export const row: Row = {
  work: 'from a key to the redrawn picture of the example episode, in a real editor (median)',
  against: 'a frame at 60 fps',
  async measure() {
    // The driver finds the checkout from its own file, so it is not bundled with the row.
    const driver = pathToFileURL('test/editor/driver/editor.ts').href;
    const { startEditor } = (await tsImport(driver, import.meta.url)) as typeof Driver;
    const editor = await startEditor({ copyOf: 'examples/lighthouse' });
    try {
      const delays = (await delaysIn(editor)).sort((a, b) => a - b);
      return { work: delays[TURNS >> 1] ?? NaN, against: 1000 / 60, unit: 'ms' };
    } finally {
      await editor.close();
    }
  },
};
