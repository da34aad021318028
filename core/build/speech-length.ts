const SYLLABLE_MS = 220;
const WORD_MS = 300;
const PAUSE_MS = 200;
const LEAST_MS = 800;

const PIECE =
  /([\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Nd}])|([\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]+(?:['’][a-z]+)?)|\p{P}/gu;

/** How long a line takes to say, when there is no recording of it. */
export function estimateSpeech(line: string): number {
  let [total, pausing] = [0, false];
  for (const [, syllable, word] of line.matchAll(PIECE)) {
    const spoken = syllable ? SYLLABLE_MS : word ? WORD_MS : 0;
    if (spoken > 0 && pausing) total += PAUSE_MS;
    total += spoken;
    pausing = spoken === 0 && total > 0;
  }
  return Math.max(LEAST_MS, total);
}
