import { execFileSync } from 'node:child_process';
import { onTestFinished } from 'vitest';
import type { Editor } from '../driver/editor.js';

/** The native dialogs of a desktop are out of a test's reach. */
export const OWN_DIALOGS = { 'files.simpleDialog.enable': true, 'window.dialogStyle': 'custom' };

export const toast = (editor: Editor, text: string | RegExp) =>
  editor.page.locator('.notification-toast', { hasText: text }).first();

export const dialog = (editor: Editor) => editor.page.locator('.monaco-dialog-box');

/** Takes the name that the dialog offers. */
export async function acceptName(editor: Editor, replacing = false) {
  const box = editor.page.locator('.quick-input-widget');
  await box.locator('.quick-input-list .monaco-list-row', { hasText: '..' }).first().waitFor();
  const accept = box.getByRole('button', { name: /^(Export|OK)$/ });
  await accept.click();
  if (!replacing) return;
  await box.getByText('already exists').waitFor();
  await accept.click();
}

/** Pages that open from now on have no video encoder, until the test ends. */
export async function takeEncoderAway(editor: Editor) {
  const script = await editor.page.context().addInitScript('delete window.VideoEncoder');
  onTestFinished(() => script.dispose());
}

export async function startExport(editor: Editor, format: string, replacing = false) {
  await editor.clearNotifications();
  await editor.command('Juben: Export…');
  await editor.choose(format);
  await acceptName(editor, replacing);
}

export function streamsOf(file: string) {
  const json = execFileSync('ffprobe', ['-v', 'error', '-count_frames', '-show_streams', '-of', 'json', file]);
  return (JSON.parse(json.toString()) as { streams: Record<string, unknown>[] }).streams;
}

const decoded = (file: string, ...options: string[]) =>
  execFileSync('ffmpeg', ['-v', 'error', '-i', file, ...options, 'pipe:1'], { maxBuffer: 1 << 26 });

/** The RGBA of one pixel in every frame. */
export function pixelsAt(file: string, x: number, y: number) {
  const filter = `scale=flags=accurate_rnd+full_chroma_int,format=rgba,crop=1:1:${x}:${y}`;
  const bytes = decoded(file, '-vf', filter, '-f', 'rawvideo');
  return Array.from({ length: bytes.length / 4 }, (_, frame) => [...bytes.subarray(4 * frame, 4 * frame + 4)]);
}

/** The left channel, at 48 kHz. */
export const samplesOf = (file: string) =>
  new Float32Array(new Uint8Array(decoded(file, '-af', 'pan=mono|c0=c0', '-ar', '48000', '-f', 'f32le')).buffer);
