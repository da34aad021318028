// Writes a storyboard: one page that holds its own pictures, runs nothing and fetches nothing.
import type { Clip, Film } from '../film/film.js';
import { clockOfSeconds } from '../panel/playhead.js';
import type { Vector } from '../project/catalogue.js';
import { Player } from '../scene/player.js';
import { boardsOf, type Board, type BoardLine } from './boards.js';
import { keyTimeOf } from './key-frame.js';
import { asAttribute, asText } from './markup.js';
import { STORYBOARD_STYLE } from './storyboard-style.js';

/** Gives the frame at a time as a data URL. It is called in time order, once for each board. */
export type DrawFrame = (atMs: number, index: number, count: number) => Promise<string>;

/** The room for a picture on the page. */
const ROOM_MM: Vector = [88, 70];
const PIXELS_PER_MM = 12;

function fitted([width, height]: Vector): Vector {
  const scale = Math.min(ROOM_MM[0] / width, ROOM_MM[1] / height);
  return [width * scale, height * scale];
}

/** The size in pixels that prints sharply. A larger one only makes the file larger. */
export function storyboardFrameSize(film: Film): Vector {
  const [width, height] = fitted(film.size);
  return [Math.max(1, Math.round(width * PIXELS_PER_MM)), Math.max(1, Math.round(height * PIXELS_PER_MM))];
}

function clock(ms: number): string {
  const tenths = Math.round(ms / 100);
  return `${clockOfSeconds(Math.floor(tenths / 10))}.${tenths % 10}`;
}

const length = (ms: number): string => `${Number((ms / 1000).toFixed(ms < 1000 ? 2 : 1))} 秒`;

function namesOf(shots: readonly Clip[]): string {
  const isInside = (shot: Clip, outer: Clip): boolean =>
    shot.depth > outer.depth && shot.startMs >= outer.startMs && shot.endMs <= outer.endMs;
  return shots
    .map((shot, i) => {
      const before = shots[i - 1];
      return before ? `${isInside(shot, before) ? ' › ' : ' ＋ '}${shot.label}` : shot.label;
    })
    .join('');
}

const aside = (text: string): string => ` <small>${text}</small>`;

function lineOf({ startMs, speakers, text, inInset, times }: BoardLine): string {
  const who = speakers.length > 0 ? `<b>${asText(speakers.join('、'))}</b>` : '<small>字幕</small>';
  const notes = (inInset ? aside('（画中画）') : '') + (times > 1 ? aside(`×${times}`) : '');
  return `<time>${clock(startMs)}</time>${who}<p>${asText(text)}${notes}</p>`;
}

function factsOf({ startMs, endMs, rounds, untilMs, shots, instants }: Board): string[] {
  const loop = shots.at(-1)?.repeat;
  return [
    `${clock(startMs)} – ${clock(endMs)}，${length(endMs - startMs)}`,
    ...(rounds > 1 ? [`共 ${rounds} 遍，到 ${clock(untilMs)} 为止`] : []),
    ...(loop ? [`循环到 ${clock(loop.untilMs)}`] : []),
    ...(instants.length > 0 ? [`含不占时间的分镜：${instants.join('、')}`] : []),
  ];
}

interface Picture {
  readonly atMs: number;
  readonly url: string;
  readonly widthMm: number;
}

function sectionOf(board: Board, number: number, unnamed: string, { atMs, url, widthMm }: Picture): string {
  const { shots, continues, lines } = board;
  const name = shots.length > 0 ? asText(namesOf(shots)) + (continues ? aside('（续）') : '') : unnamed;
  return `<section>
<div class="number${number > 99 ? ' long' : ''}">${number}</div>
<figure><img src="${asAttribute(url)}" alt="${clock(atMs)} 的画面" style="width: ${widthMm.toFixed(1)}mm"><figcaption>${clock(atMs)} 的画面</figcaption></figure>
<div>
<h2>${name}</h2>
${factsOf(board)
  .map((fact) => `<p class="facts">${asText(fact)}</p>`)
  .join('\n')}
${lines.length > 0 ? `<div class="lines">\n${lines.map(lineOf).join('\n')}\n</div>` : '<p class="silent">没有台词</p>'}
</div>
</section>`;
}

export async function storyboardOf(film: Film, title: string, drawFrame: DrawFrame): Promise<string> {
  const boards = boardsOf(film);
  const hasShots = boards.some(({ shots }) => shots.length > 0);
  // The choice of a moment goes by who shows, not by where they are, so it needs no physics.
  const player = new Player(film);
  const sections: string[] = [];
  for (const [i, board] of boards.entries()) {
    const atMs = keyTimeOf(player, board);
    const picture = { atMs, url: await drawFrame(atMs, i, boards.length), widthMm: fitted(film.size)[0] };
    sections.push(sectionOf(board, i + 1, hasShots ? '分镜之外' : `第 ${i + 1} 段`, picture));
  }
  return `<!doctype html>
<html lang="zh-CN">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asText(title)} · 故事板</title>
<style>${STORYBOARD_STYLE}</style>
</head>
<body>
<header><h1>${asText(title)}</h1><p>故事板 · ${boards.length} 格 · 片长 ${clock(film.durationMs)} · ${film.size.join(' × ')}</p></header>
${sections.join('\n')}
</body>
</html>
`;
}
