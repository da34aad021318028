// When each shot, action, piece of code and loop runs, gathered in one pass over an analysis's clips.
import type { Analysis, SymbolType, Visit } from '../../../../core/build/analysis.js';
import type { Clip, Film } from '../../../../core/film/film.js';
import { clockOf } from '../../../../core/panel/playhead.js';
import type { Block, Chain, Clause } from '../../../../core/syntax/script.js';
import { commandOf } from '../../../../core/vocabulary/commands.js';
import { seconds } from '../cards/writing.js';
import { CALLS, isEstimated } from '../hover/timing.js';

export interface Run {
  readonly film: Film;
  readonly band: Clip;
  /** The band's place among the film's clips. */
  readonly index: number;
}

const gathered = new WeakMap<Analysis, Map<string, Run[]>>();

function gather({ film: main }: Analysis): Map<string, Run[]> {
  const calls = new Set(Object.values(CALLS).map((id) => commandOf(id).number));
  const runs = new Map<string, Run[]>();
  for (const film of [main, ...main.insets]) {
    film.clips.forEach((band, index) => {
      if (!calls.has(band.command)) return;
      const key = `${band.command} ${band.label}`;
      if (!runs.has(key)) runs.set(key, []);
      runs.get(key)?.push({ film, band, index });
    });
  }
  return runs;
}

/** Those of the script's own film come first, in reading order. */
export function runsOf(analysis: Analysis, type: SymbolType, name: string): readonly Run[] {
  const call = CALLS[type];
  if (!gathered.has(analysis)) gathered.set(analysis, gather(analysis));
  return (call && gathered.get(analysis)?.get(`${commandOf(call).number} ${name}`)) ?? [];
}

export function firstVisit({ visits }: Analysis, chain: Chain): Visit | undefined {
  return visits[chain.find(({ index }) => visits[index])?.index ?? -1];
}

export function lastVisit({ visits }: Analysis, chain: Chain): Visit | undefined {
  return visits[chain.findLast(({ index }) => visits[index])?.index ?? -1];
}

/** The visit that a block's first run starts with. */
export function openingOf(analysis: Analysis, block: Block | undefined): Visit | undefined {
  for (const sentence of block?.sentences ?? []) {
    const visit = sentence.map((chain) => firstVisit(analysis, chain)).find(Boolean);
    if (visit) return visit;
  }
  return undefined;
}

/** How long a block's first run takes, or its check if it never runs. */
function lengthOfBlock(analysis: Analysis, block: Block | undefined): number | undefined {
  const opening = openingOf(analysis, block);
  const last = block?.sentences.findLast((sentence) => sentence.some((chain) => lastVisit(analysis, chain)));
  if (!opening || !last) return undefined;
  return last.reduce((ms, chain) => Math.max(ms, (lastVisit(analysis, chain)?.endMs ?? 0) - opening.startMs), 0);
}

/** A definition's length in a few words, with how often it runs unless that is once. */
export function lengthInBrief(analysis: Analysis, clause: Clause, type: SymbolType, name: string): string {
  const runs = runsOf(analysis, type, name);
  const [first] = runs;
  if (first && type !== 'loop') {
    const length = seconds(first.band.endMs - first.band.startMs);
    return `${isEstimated(first.film, first.index) ? '约 ' : ''}${length}${runs.length > 1 ? ` · 演 ${runs.length} 次` : ''}`;
  }
  const ms = lengthOfBlock(analysis, clause.block);
  if (type === 'loop') return ms === undefined ? '' : `每轮 ${seconds(ms)}`;
  const inset = openingOf(analysis, clause.block)?.film;
  if (inset && inset !== analysis.film) return `${seconds(inset.durationMs)} · 画中画`;
  return ms === undefined ? '没有演到' : `${seconds(ms)} · 没有演到`;
}

/** A time of the film as a clock shows it, which nobody takes for a length: 1:02.35. */
export const clockTime = (ms: number): string => clockOf(ms).replace(/0{1,2}$/, '');
