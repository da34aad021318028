// What hover says about the parts of a ledger, as paragraphs of Markdown.
import { align } from '../../core/ledger/alignment.js';
import { durationOfFrames, type Measure, residualLimit } from '../../core/ledger/frames.js';
import { type Character, type Ledger, measuredStates } from '../../core/ledger/ledger.js';
import type { VisualSpec } from '../../core/ledger/visual-spec.js';
import { escapeMarkdown, markdownTable } from '../markdown.js';
import { measureMarkdown } from '../measure-hover.js';

const MOST_ROWS = 20;

const MEASURE_HEAD = ['毫秒', '帧数', '对齐后', '残差'];

const cellsOf = ({ durationMs, frames, alignedMs, residualMs }: Measure): number[] => [
  durationMs,
  frames,
  alignedMs,
  residualMs,
];

const nameOf = ({ id, cn }: Character): string => escapeMarkdown(cn === undefined ? id : `${cn}（${id}）`);

const listed = (names: readonly string[]): string => escapeMarkdown(names.join('、'));

function table(head: readonly string[], rows: readonly (string | number)[][]): string {
  if (rows.length === 0) return '';
  const more = rows.length > MOST_ROWS ? `\n\n还有 ${rows.length - MOST_ROWS} 行，见预览面板的帧账。` : '';
  return markdownTable(head, rows.slice(0, MOST_ROWS)) + more;
}

function sharedStates({ characters }: Ledger, character: Character, states: readonly string[]): string {
  const rows = states.flatMap((state) =>
    characters.flatMap((other) => {
      const pair = other !== character && align(character, other, state);
      return pair
        ? [[escapeMarkdown(state), nameOf(other), `${pair.framesA} 与 ${pair.framesB}`, pair.gcd, pair.lcm]]
        : [];
    }),
  );
  return table(['共有的状态', '对方', '帧数', '公共帧（gcd）', '同时回到开头（lcm）'], rows);
}

export function aboutState(ledger: Ledger, character: Character, state: string): string[] {
  const { fps } = ledger;
  const measure = character.states.get(state)?.measure;
  const title = `**${escapeMarkdown(state)}**：${nameOf(character)}的${ledger.requiredStates.includes(state) ? '必需' : ''}状态`;
  if (!measure || fps === undefined) return [title, '时长或 designFps 有误，算不出帧数。'];
  const { frames, durationMs, residualMs } = measure;
  const choices = [frames + 1, frames].filter(Boolean).map((count) => `${durationOfFrames(count, fps)}（${count} 帧）`);
  const advice = residualMs > residualLimit(fps) ? `残差超过半帧，可以改为 ${choices.join('或 ')}。` : '';
  return [title, measureMarkdown(durationMs, fps), advice, sharedStates(ledger, character, [state])];
}

export function aboutCharacter(ledger: Ledger, character: Character): string[] {
  const { states, totalFrames, missing } = character;
  const rows = measuredStates(character).map(({ name, measure }) => [escapeMarkdown(name), ...cellsOf(measure)]);
  return [
    `**${nameOf(character)}**：${states.size} 个状态，共 **${totalFrames} 帧**`,
    missing.length > 0 ? `缺少必需的状态：${listed(missing)}` : '必需的状态都有了。',
    table(['状态', ...MEASURE_HEAD], rows),
    sharedStates(ledger, character, [...states.keys()]),
  ];
}

export function aboutRequired({ characters }: Ledger, state: string): string[] {
  const rows = characters.map((character) => {
    const length = character.states.get(state);
    return [
      nameOf(character),
      ...(length?.measure ? cellsOf(length.measure) : [length ? '有误' : '**缺少**', '', '', '']),
    ];
  });
  return [`**${escapeMarkdown(state)}**：每个角色都要有的状态`, table(['角色', ...MEASURE_HEAD], rows)];
}

export function aboutTotals({ characters }: Ledger): string {
  const rows = characters.map((one) => [nameOf(one), one.states.size, one.totalFrames, listed(one.missing)]);
  return table(['角色', '状态数', '总帧数', '缺少'], rows);
}

export function aboutFps(fps: number): string {
  const frameMs = Number((1000 / fps).toFixed(2));
  return `${fps} fps 下一帧是 ${frameMs} 毫秒。状态至少要 ${durationOfFrames(1, fps)} 毫秒，残差不应超过 ${residualLimit(fps)} 毫秒。`;
}

/** A token's value as plain text. */
export const tokenText = (value: unknown): string =>
  value === null ? '' : (typeof value === 'string' ? value : JSON.stringify(value)).slice(0, 200);

export function aboutToken({ hitFlashToken: token, specRef }: Ledger, spec: VisualSpec | undefined): string {
  if (specRef === undefined) return '没有写 specRef，无法核对。';
  const path = escapeMarkdown(specRef);
  if (!spec) return `找不到 ${path}。`;
  const names = [...(spec.tokens?.keys() ?? [])];
  const some = `${listed(names.slice(0, MOST_ROWS))}${names.length > MOST_ROWS ? ' 等' : ''}`;
  const all = names.length > 0 ? `${path} 里的 token 有：${some}。` : `${path} 里没有任何 token。`;
  if (token === undefined) return all;
  if (!spec.tokens?.has(token)) return `没有「${escapeMarkdown(token)}」。${all}`;
  const value = escapeMarkdown(tokenText(spec.tokens.get(token)));
  return `「${escapeMarkdown(token)}」在 ${path} 里${value ? `是 ${value}` : '有定义'}。`;
}
