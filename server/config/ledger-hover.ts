// What hover says about the parts of a ledger, as paragraphs of Markdown.
import { align } from '../../core/ledger/alignment.js';
import type { RealLength, RealLengths } from '../../core/ledger/clips.js';
import { colourOfToken } from '../../core/ledger/flash.js';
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

const REAL_HEAD = '动画的实际帧数';

const realCell = (real: RealLength | undefined): string =>
  real ? (real.differs ? `**${real.frames}**` : `${real.frames}`) : '没有动画';

function aboutReal(real: RealLength | undefined): string {
  if (!real) return '这个角色没有同名的动画，剧本里它只占时间。';
  const length = `动画 ${escapeMarkdown(real.name)} 实际长 **${real.frames} 帧**（${real.durationMs} 毫秒）`;
  return `${length}，${real.differs ? '和这里写的不符。剧本按实际长度播放' : '和这里写的相符'}。`;
}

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

export function aboutState(ledger: Ledger, reals: RealLengths, character: Character, state: string): string[] {
  const { fps } = ledger;
  const measure = character.states.get(state)?.measure;
  const title = `**${escapeMarkdown(state)}**：${nameOf(character)}的${ledger.requiredStates.includes(state) ? '必需' : ''}状态`;
  if (!measure || fps === undefined) return [title, '时长或 designFps 有误，算不出帧数。'];
  const { frames, durationMs, residualMs } = measure;
  const choices = [frames + 1, frames].filter(Boolean).map((count) => `${durationOfFrames(count, fps)}（${count} 帧）`);
  const advice = residualMs > residualLimit(fps) ? `残差超过半帧，可以改为 ${choices.join('或 ')}。` : '';
  const real = reals.isAnimated(character) ? aboutReal(reals.of(character, state)) : '';
  return [title, measureMarkdown(durationMs, fps), real, advice, sharedStates(ledger, character, [state])];
}

export function aboutCharacter(ledger: Ledger, reals: RealLengths, character: Character): string[] {
  const { states, totalFrames, missing } = character;
  const isAnimated = reals.isAnimated(character);
  const rows = measuredStates(character).map(({ name, measure }) => [
    escapeMarkdown(name),
    ...cellsOf(measure),
    ...(isAnimated ? [realCell(reals.of(character, name))] : []),
  ]);
  return [
    `**${nameOf(character)}**：${states.size} 个状态，共 **${totalFrames} 帧**`,
    missing.length > 0 ? `缺少必需的状态：${listed(missing)}` : '必需的状态都有了。',
    table(['状态', ...MEASURE_HEAD, ...(isAnimated ? [REAL_HEAD] : [])], rows),
    sharedStates(ledger, character, [...states.keys()]),
  ];
}

export function aboutRequired({ characters }: Ledger, reals: RealLengths, state: string): string[] {
  const anyAnimated = characters.some((character) => reals.isAnimated(character));
  const rows = characters.map((character) => {
    const length = character.states.get(state);
    return [
      nameOf(character),
      ...(length?.measure ? cellsOf(length.measure) : [length ? '有误' : '**缺少**', '', '', '']),
      ...(anyAnimated ? [reals.isAnimated(character) ? realCell(reals.of(character, state)) : ''] : []),
    ];
  });
  return [
    `**${escapeMarkdown(state)}**：每个角色都要有的状态`,
    table(['角色', ...MEASURE_HEAD, ...(anyAnimated ? [REAL_HEAD] : [])], rows),
  ];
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
  const flash = colourOfToken(spec.tokens.get(token))
    ? '角色执行 hurt 时闪这种颜色。'
    : '从中读不出颜色，所以角色执行 hurt 时闪白色。';
  return `「${escapeMarkdown(token)}」在 ${path} 里${value ? `是 ${value}` : '有定义'}。${flash}`;
}
