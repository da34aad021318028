// What can be exported, and the two questions that choose among it.
import * as vscode from 'vscode';
import { dubbingSheetOf } from '../../core/documents/dubbing-sheet.js';
import { storyboardFrameSize } from '../../core/documents/storyboard.js';
import { srtOf, vttOf } from '../../core/documents/subtitles.js';
import { evenSize } from '../../core/export/frames.js';
import { frameCount, type Film } from '../../core/film/film.js';
import type { DrawnFormat } from '../../core/panel/export-messages.js';
import type { LoopRange, Marks } from '../../core/panel/messages.js';
import type { Vector } from '../../core/project/catalogue.js';

export interface Format extends vscode.QuickPickItem {
  /** Drawn in a page, or written from the film alone. */
  readonly make: DrawnFormat | ((film: Film) => string);
  readonly extension: string;
  /** Follows the script's name in the name that is offered. */
  readonly suffix?: string;
}

/** The shorter sides that a video or a GIF can be shrunk to. */
const SIDES = [1080, 720, 480, 360];
/** A larger GIF is too heavy for a chat, so it is not the first on offer. */
const GIF_SIDE = 480;

/** The marks were set in a film that may have become shorter since. */
export function framesOf(make: Format['make'], film: Film, { frame, range }: Marks): LoopRange {
  const count = frameCount(film);
  if (make === 'still') return [Math.min(frame, count), Math.min(frame, count) + 1];
  const isPart = (make === 'gif' || make === 'sequence') && range && range[0] < count;
  return isPart ? [range[0], Math.min(range[1], count)] : [0, count];
}

export async function pickFormat(film: Film, marks: Marks): Promise<Format | undefined> {
  const [[frame], [from, to]] = [framesOf('still', film, marks), framesOf('gif', film, marks)];
  const part =
    to - from === frameCount(film)
      ? vscode.l10n.t('The whole film. Set a loop in the preview to export a part')
      : vscode.l10n.t('The loop: frames {0} to {1}', from, to - 1);
  const item = (icon: string, name: string, description: string): vscode.QuickPickItem => ({
    label: `$(${icon}) ${name}`,
    description,
  });
  const formats: Format[] = [
    {
      ...item('device-camera-video', vscode.l10n.t('MP4 video'), vscode.l10n.t('With sound, ready to upload')),
      make: 'video',
      extension: 'mp4',
    },
    {
      ...item('device-camera', vscode.l10n.t('Still picture'), vscode.l10n.t('Frame {0}, as a PNG', frame)),
      make: 'still',
      extension: 'png',
      suffix: `-${frame}`,
    },
    { ...item('sync', vscode.l10n.t('Animated GIF'), part), make: 'gif', extension: 'gif' },
    {
      ...item('layers', vscode.l10n.t('Transparent PNG sequence'), part),
      make: 'sequence',
      extension: 'png',
      suffix: '-序列',
    },
    {
      ...item('comment', vscode.l10n.t('SRT subtitles'), vscode.l10n.t('For video sites and editors')),
      make: srtOf,
      extension: 'srt',
    },
    {
      ...item('comment', vscode.l10n.t('WebVTT subtitles'), vscode.l10n.t('For web pages')),
      make: vttOf,
      extension: 'vtt',
    },
    {
      ...item('mic', vscode.l10n.t('Dubbing sheet'), vscode.l10n.t('Every line and its file name, for Excel')),
      make: dubbingSheetOf,
      extension: 'csv',
      suffix: '-配音表',
    },
    {
      ...item('book', vscode.l10n.t('Storyboard'), vscode.l10n.t('A page to print, with a frame for each shot')),
      make: 'storyboard',
      extension: 'html',
      suffix: '-故事板',
    },
  ];
  // The panel whose button was clicked may take the focus a moment later.
  return vscode.window.showQuickPick(formats, {
    placeHolder: vscode.l10n.t('What would you like to export?'),
    ignoreFocusOut: true,
  });
}

export async function pickSize(make: Format['make'], film: Film): Promise<Vector | undefined> {
  const { size } = film;
  if (make === 'storyboard') return storyboardFrameSize(film);
  if (make !== 'video' && make !== 'gif') return size;
  const own = Math.min(...size);
  const sides = [own, ...SIDES.filter((side) => side < own)];
  if (make === 'gif') sides.sort((one, other) => Number(other <= GIF_SIDE) - Number(one <= GIF_SIDE));
  const items = sides.map((side) => {
    const pixels = side === own && make === 'gif' ? size : evenSize(size, side / own);
    return { label: pixels.join('×'), description: side === own ? vscode.l10n.t('Full size') : '', pixels };
  });
  if (items.length === 1) return items[0]?.pixels;
  return (await vscode.window.showQuickPick(items, { placeHolder: vscode.l10n.t('How large?') }))?.pixels;
}
