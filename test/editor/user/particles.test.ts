import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { PATIENCE_MS } from '../driver/host.js';
import { acceptName, toast } from './exporting.js';
import { it, sharedEditor } from './shared-window.js';

const TEXT = '{\n  // 别太多\n  "systems": [{ "emission": { "mode": "burst", "count": 3 } }]\n}\n';

it('opens the particle editor, writes a drag as one step to undo, and exports to Spine', async () => {
  const editor = await sharedEditor({ '萤火.particles.json': TEXT });
  await editor.open('萤火.particles.json');
  const panel = await editor.openPreview();
  const stage = panel.locator('#particle-stage[data-complete="true"]');
  const { mouse } = editor.page;
  const lines = () => expect.poll(async () => (await editor.lines()).join('\n'), { timeout: PATIENCE_MS });
  await stage.waitFor();
  const box = (await stage.boundingBox())!;
  const [zoom = 1, , , , x = 0, y = 0] = (await stage.getAttribute('data-view'))!.split(',').map(Number);

  await mouse.move(box.x + x, box.y + y);
  await mouse.down();
  await mouse.move(box.x + x + 40 * zoom, box.y + y, { steps: 4 });
  await panel.locator('#handle-caption', { hasText: /position \[(39|4[01]),/ }).waitFor();
  await lines().not.toContain('position');
  await mouse.up();
  await lines().toMatch(/别太多[^]*"position": \[(39|4[01]), -?[01]\]/);
  await editor.press('ControlOrMeta+Z');
  await lines().toBe(TEXT);

  await panel.locator('#export').click();
  await acceptName(editor);
  await toast(editor, /SpineParticle\.json.*keys were reduced/).waitFor();
  const written = fs.readFileSync(path.join(editor.workspace, 'SpineParticle.json'), 'utf8');
  expect(JSON.parse(written)).toMatchObject({ skeleton: { spine: '4.2' } });
});
