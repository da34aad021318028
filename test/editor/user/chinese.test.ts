// What the language's defaults do for someone who types through an input method.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import iconv from 'iconv-lite';
import { beforeEach, describe, expect } from 'vitest';
import type { Editor } from '../driver/editor.js';
import { PATIENCE_MS } from '../driver/host.js';
import { CONFIG } from '../fixture.js';
import { it, sharedEditor } from './shared-window.js';

const PATIENCE = { timeout: PATIENCE_MS };

const SCRIPT = '【池塘】【小青蛙】入场。\n【小青蛙】说：“下雨了，𠮷（真的）！”。\n';
const SAVED = {
  '国标.juben': iconv.encode(SCRIPT, 'gb18030'),
  '小端.juben': iconv.encode(SCRIPT, 'utf16le', { addBOM: true }),
  '大端.juben': iconv.encode(SCRIPT, 'utf16be', { addBOM: true }),
  '带签名.juben': iconv.encode(SCRIPT, 'utf8', { addBOM: true }),
};
const FILES = {
  ...SAVED,
  '很短.juben': iconv.encode('【猫】入场。\n', 'gb18030'),
  '别处/动作.json': iconv.encode(CONFIG, 'gb18030'),
  '打字.juben': SCRIPT,
};

let editor: Editor;
beforeEach(async () => {
  editor = await sharedEditor(FILES, { 'editor.inlayHints.enabled': 'off' });
});

const line = (number: number) => expect.poll(async () => (await editor.lines())[number - 1], PATIENCE);
const suggested = (text: string) =>
  editor.page.locator('.suggest-widget.visible .label-name', { hasText: text }).first().waitFor();

describe('a script', () => {
  beforeEach(async () => {
    await editor.open('打字.juben');
    await editor.squiggles('info').first().waitFor({ state: 'attached' });
    await editor.press('ControlOrMeta+End');
  });

  const bracketKeys: Record<string, () => Promise<void>> = {
    alone: () => editor.compose('【', '【'),
    'as a pair': () => editor.compose('【', '【】').then(() => editor.press('ArrowLeft')),
    'as a pair, without composing': () => editor.type('【】').then(() => editor.press('ArrowLeft')),
  };

  it.each(Object.keys(bracketKeys))('suggests at each step, and doubles nothing, when 【 comes %s', async (how) => {
    await bracketKeys[how]!();
    await suggested('池塘');
    await line(3).toBe('【】');
    await editor.compose('xiaoqingwa', '小青蛙');
    await editor.press('Escape');
    await editor.compose('】', '】');
    await suggested('入场');
    await editor.press('Escape');
    await editor.compose('de', '的');
    await suggested('旋转角度');
    await line(3).toBe('【小青蛙】的');
  });

  it.each(['“', '“”'])('doubles no quote when the key gives %s', async (committed) => {
    await editor.type('【小青蛙】说：');
    await editor.compose('“', committed);
    if (committed.length === 2) await editor.press('ArrowLeft');
    await editor.compose('hao', '好');
    await editor.compose('”', '”');
    await editor.compose('。', '。');
    await line(3).toBe('【小青蛙】说：“好”。');
  });

  it('selects one name on a double-click', async () => {
    await editor.text.locator('.view-line span span', { hasText: '小青蛙' }).first().dblclick();
    await editor.page.locator('.statusbar', { hasText: '(3 selected)' }).waitFor();
  });

  it('has no boxes round its punctuation, where other files do', async () => {
    await editor.type('a，b；c');
    await editor.squiggles().first().waitFor({ state: 'attached' });
    await editor.command('Change Language Mode');
    await editor.page.locator('.quick-input-box input').fill('CSS');
    await editor.choose('CSS');
    await editor.text.locator('.unicode-highlight').first().waitFor({ state: 'attached' });
    await editor.command('Change Language Mode');
    await editor.page.locator('.quick-input-box input').fill('juben');
    await editor.choose('Juben');
    await expect.poll(() => editor.text.locator('.unicode-highlight').count(), PATIENCE).toBe(0);
  });
});

describe('files as people save them', () => {
  it.each(Object.keys(SAVED))('reads %s', async (name) => {
    await editor.open(name);
    await expect.poll(() => editor.lines(), PATIENCE).toEqual(SCRIPT.split('\n'));
    await editor.squiggles('info').first().waitFor({ state: 'attached' });
  });

  it('reads a config in GB18030', async () => {
    await editor.open('别处/动作.json');
    await editor.text.getByText('青蛙').waitFor();
  });

  it('reads a script too short to guess from, and saves an emoji in it', async () => {
    await editor.open('很短.juben');
    await line(1).toBe('【猫】入场。');
    await editor.press('ControlOrMeta+End');
    await editor.type('// 😀');
    await editor.press('ControlOrMeta+S');
    const saved = () => iconv.decode(readFileSync(path.join(editor.workspace, '很短.juben')), 'gb18030');
    await expect.poll(saved, PATIENCE).toBe('【猫】入场。\n// 😀');
  });

  it('gives one message for a wrong encoding, whose advice works', async () => {
    const reopenAs = async (encoding: string) => {
      await editor.page.locator('[id="status.editor.encoding"]').click();
      await editor.choose('Reopen with Encoding');
      await editor.page.getByPlaceholder('Select File Encoding to Reopen File').fill(encoding);
      await editor.choose(encoding);
    };
    await editor.open('国标.juben');
    await reopenAs('Windows 1252');
    await expect.poll(() => editor.squiggles().count(), PATIENCE).toBe(1);
    await editor.goTo(1, 2);
    await reopenAs(/再选 (.+?)。/.exec(await editor.hover('wrong-encoding'))![1]!);
    await expect.poll(() => editor.lines(), PATIENCE).toEqual(SCRIPT.split('\n'));
    await expect.poll(() => editor.squiggles().count(), PATIENCE).toBe(0);
  });
});
