// When clauses run, and how long shots, actions and spoken lines last.
import type { Analysis, ScriptSymbol } from '../../../../core/build/analysis.js';
import type { Clip, Film } from '../../../../core/film/film.js';
import { commandNumbered, commandOf, type CommandId } from '../../../../core/vocabulary/commands.js';
import { measureMarkdown } from '../../../measure-hover.js';
import { card, seconds, title } from '../cards/writing.js';
import type { Moment } from './moment.js';

export const NEVER_RUNS = '这一句不会演到，所以没有当时的状态。';

/** Says which run the values are of, where there is more than one. */
function whichRun({ clips, inInset }: Moment): string {
  const notes = [];
  if (inInset) notes.push('按画中画自己的时钟');
  if (clips.some(({ repeat }) => repeat)) notes.push('循环的第一轮');
  else if (clips.length > 1) notes.push(`共演 ${clips.length} 次，这是第一次`);
  return notes.length > 0 ? `（${notes.join('；')}）` : '';
}

export const startOf = (moment: Moment): string => `第 ${seconds(moment.visit.startMs)}${whichRun(moment)}`;

export function stretchOf(moment: Moment): string {
  const { startMs, endMs } = moment.visit;
  return startMs === endMs ? startOf(moment) : `第 ${seconds(startMs)}到第 ${seconds(endMs)}${whichRun(moment)}`;
}

/** When a clause runs, and for how long. */
export function scheduleOf(moment: Moment): string {
  const { startMs, endMs } = moment.visit;
  const estimated = moment.clips[0]?.estimated ? '估计' : '';
  if (endMs < startMs) return `这一句从第 ${seconds(startMs)}退回到第 ${seconds(endMs)}。`;
  return `这一句在${stretchOf(moment)}${endMs > startMs ? `，${estimated}用 ${seconds(endMs - startMs)}` : ''}。`;
}

export function durationCard(ms: number, fps: number, moment: Moment | undefined): string {
  const id = moment?.clause.read.phrase?.command.id;
  return card(
    title('时长', seconds(ms)),
    measureMarkdown(ms, fps),
    '剧本按写下的毫秒来演，不会对齐到整帧。',
    moment && id !== 'within' && scheduleOf(moment),
  );
}

export function speechCard(moment: Moment | undefined): string {
  const clip = moment?.clips[0];
  if (!moment || !clip) return card(title('台词', '不会说到'), NEVER_RUNS);
  const ms = moment.visit.endMs - moment.visit.startMs;
  return card(
    title('台词', `${clip.estimated ? '估计 ' : ''}${seconds(ms)}`),
    clip.estimated ? '还没有配音，这个长度是按字数估计的。有了配音就以配音为准。' : '这是配音的长度。',
    measureMarkdown(ms, moment.film.fps),
    `在${stretchOf(moment)}。`,
  );
}

export const CALLS: Partial<Record<ScriptSymbol['type'], CommandId>> = {
  shot: 'playShot',
  action: 'perform',
  code: 'runCode',
  loop: 'asyncLoop',
};

/** A shot or an action is as much of a guess as anything that it holds. */
export function isEstimated({ clips }: Film, bandIndex: number): boolean {
  const band = clips[bandIndex] as Clip;
  if (band.estimated) return true;
  for (let index = bandIndex + 1; (clips[index]?.depth ?? 0) > band.depth; index++) {
    if (clips[index]?.estimated) return true;
  }
  return false;
}

function loopLength({ clips }: Film, band: Clip): string {
  const period = clips[clips.indexOf(band) + 1]?.repeat?.periodMs;
  const round = period === undefined ? '' : `每轮 ${seconds(period)}，`;
  return `${round}从第 ${seconds(band.startMs)}转到第 ${seconds(band.endMs)}。`;
}

function insetLength({ film, visits }: Analysis, symbol: ScriptSymbol): string | undefined {
  const inset = visits[symbol.clause.block?.sentences[0]?.[0]?.[0]?.index ?? -1]?.film;
  if (!inset || inset === film) return undefined;
  return card(`在画中画里放映，长 ${seconds(inset.durationMs)}。`, measureMarkdown(inset.durationMs, inset.fps));
}

/** How long a shot, an action, code or a loop lasts: in the run that the moment starts, or else in its first. */
export function lengthOf(analysis: Analysis, symbol: ScriptSymbol, moment: Moment | undefined): string | undefined {
  const call = CALLS[symbol.type];
  if (!call) return undefined;
  const isRun = ({ command, label }: Clip): boolean => label === symbol.name && commandNumbered(command)?.id === call;
  const own = moment?.clips.find(isRun);
  const films = [analysis.film, ...analysis.film.insets];
  const film = own ? moment?.film : films.find(({ clips }) => clips.some(isRun));
  const runs = film?.clips.filter(isRun) ?? [];
  const band = own ?? runs[0];
  if (!film || !band) {
    const shown = symbol.type === 'shot' ? insetLength(analysis, symbol) : undefined;
    return shown ?? `还没有演到它。用“${commandOf(call).name}”演过以后，这里会显示它有多长。`;
  }
  if (symbol.type === 'loop') return loopLength(film, band);
  const ms = band.endMs - band.startMs;
  const which = runs.length > 1 ? `共演 ${runs.length} 次，${own ? '这一次' : '第一次'}` : '';
  const clock = film === analysis.film ? '' : '画中画的';
  return card(
    `${which}从${clock}第 ${seconds(band.startMs)}演到第 ${seconds(band.endMs)}，长 **${seconds(ms)}**。`,
    isEstimated(film, film.clips.indexOf(band)) && '里面有还没配音的台词或还没定义的动作，所以长度是估计的。',
    measureMarkdown(ms, film.fps),
  );
}
