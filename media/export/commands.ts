import type { LoopRange, Note } from '../../core/panel/messages.js';
import { argumentOf } from '../../core/text/shell-argument.js';
import { words } from '../words.js';

/** The command line's way to each export, of the frame on show and of the loop. */
export function exportCommands(name: string, atMs: number, range: LoopRange | undefined): Note[] {
  const [script, said] = [argumentOf(name), words.export];
  const frames = range ? ` --frames ${range[0]}-${range[1] - 1}` : '';
  return [
    { place: said.button, text: said.byCommand },
    { place: said.video, text: `juben render ${script} -o 影片.mp4` },
    { place: said.still, text: `juben render ${script} --at ${Math.ceil(atMs) / 1000} -o 画面.png` },
    { place: said.gif, text: `juben render ${script}${frames} -o 动图.gif` },
    { place: said.sequence, text: `juben render ${script}${frames} --sequence -o 序列` },
    { place: 'SRT', text: `juben export srt ${script} -o 字幕.srt` },
    { place: 'WebVTT', text: `juben export vtt ${script} -o 字幕.vtt` },
    { place: said.sheet, text: `juben export dubbing ${script} -o 配音表.csv` },
    { place: said.storyboard, text: `juben export storyboard ${script} -o 故事板.html` },
  ];
}

export const spineCommands = (name: string): Note[] => [
  { place: words.export.button, text: words.export.byCommand },
  { place: 'Spine', text: `juben export spine ${argumentOf(name, '特效.particles.json')} -o SpineParticle.json` },
];
