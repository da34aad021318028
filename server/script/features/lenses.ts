import type { LangiumDocument } from 'langium';
import type { CodeLensProvider } from 'langium/lsp';
import type { CodeLens, Command } from 'vscode-languageserver';
import type { Analysis, ScriptSymbol } from '../../../core/build/analysis.js';
import { inFile } from '../../../core/syntax/script.js';
import { rangeOf } from '../../ranges.js';
import { analysisOf } from '../script-document.js';
import { clockTime, runsOf } from './places/runs.js';

const MOST_LENSES = 4;

/** When the film first names each shot. For one that is never played, that is when a 画中画 takes it. */
function firstMentions({ visits, film }: Analysis): Map<ScriptSymbol, number> {
  const times = new Map<ScriptSymbol, number>();
  visits.forEach((visit, index) => {
    if (visit?.film !== film) return;
    for (const [, meaning] of visit.meanings) {
      if (meaning.is !== 'symbol' || meaning.symbol.clause.index === index) continue;
      times.set(meaning.symbol, Math.min(visit.startMs, times.get(meaning.symbol) ?? Infinity));
    }
  });
  return times;
}

export class ScriptLensProvider implements CodeLensProvider {
  provideCodeLens(document: LangiumDocument): CodeLens[] {
    const analysis = analysisOf(document);
    if (!analysis) return [];
    const mentions = firstMentions(analysis);
    const play = (title: string, atMs: number): Command => ({
      title: `${title} ${clockTime(atMs)}`,
      command: 'juben.playFrom',
      arguments: [document.textDocument.uri, atMs],
    });
    const commandsFor = (shot: ScriptSymbol): Command[] => {
      const runs = runsOf(analysis, 'shot', shot.name).filter(({ film }) => film === analysis.film);
      const starts = [...new Set(runs.map(({ band }) => band.startMs))].sort((a, b) => a - b).slice(0, MOST_LENSES);
      if (starts.length > 0) return starts.map((atMs, i) => play(i === 0 ? '▶ 从这里播放' : `第 ${i + 1} 次`, atMs));
      const shownMs = mentions.get(shot);
      return [
        shownMs === undefined ? { title: '影片没有直接演到这个分镜', command: '' } : play('▶ 从画中画播放', shownMs),
      ];
    };
    return analysis.symbols
      .filter(({ type }) => type === 'shot')
      .flatMap((shot) => {
        const range = rangeOf(document, inFile(shot.clause, shot.entity));
        return commandsFor(shot).map((command) => ({ range, command }));
      });
  }
}
