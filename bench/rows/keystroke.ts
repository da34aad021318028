import { Compiler } from 'inkjs/full';
import { openScript } from '../checking/open-script.js';
import { medianTurn } from '../checking/processes.js';
import { saved, scriptOf, storyOf } from '../checking/texts.js';
import type { Row } from '../measure.js';

const LINES = 10_000;

export const row: Row = {
  work: 'a keystroke to fresh diagnostics, in 10,000 lines',
  against: 'inkjs compiling a story of 10,000 lines',
  atMost: 0.15,
  async measure() {
    const [text, story] = [scriptOf(LINES), storyOf(LINES)];
    const lines = text.split('\n');
    const line = lines.findIndex((one, index) => index > LINES / 2 && one.includes('位置'));
    const character = lines[line]?.indexOf('位置') ?? 0;
    const range = { start: { line, character }, end: { line, character: character + 1 } };
    const script = await openScript(saved('渡口.juben', text));
    let isWrong = false;
    const keystroke = async (): Promise<void> => {
      isWrong = !isWrong;
      const errors = await script.type(range, isWrong ? '卫' : '位');
      if (errors !== Number(isWrong)) throw new Error(`A keystroke left ${errors} errors.`);
    };
    try {
      return await medianTurn(9, keystroke, () => new Compiler(story).Compile());
    } finally {
      script.close();
    }
  },
};
