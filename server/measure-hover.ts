import { measure } from '../core/ledger/frames.js';
import { markdownTable } from './markdown.js';

/** What a duration comes to on the frame grid, in the same words for scripts and for ledgers. */
export function measureMarkdown(durationMs: number, fps: number): string {
  const { frames, alignedMs, residualMs } = measure(durationMs, fps);
  return markdownTable(
    ['时长', `帧数（${fps} fps）`, '对齐后', '残差'],
    [[`${durationMs} 毫秒`, `**${frames} 帧**`, `${alignedMs} 毫秒`, `${residualMs} 毫秒`]],
  );
}
