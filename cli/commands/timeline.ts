import type { Analysis } from '../../core/build/analysis.js';
import type { Sandbox } from '../../core/code/sandbox.js';
import { type Clip, type Film, frameCount } from '../../core/film/film.js';
import { cuesOf, type FilmCue } from '../../core/scene/cues.js';
import type { PlayOptions } from '../../core/scene/progress.js';
import { inFile } from '../../core/syntax/script.js';
import { LineIndex } from '../../core/text/line-index.js';
import { commandNumbered } from '../../core/vocabulary/commands.js';
import { withScript } from '../built-script.js';
import { printJson, printLines, seconds, table } from '../output.js';
import type { ExitStatus } from '../program.js';

type ListedClip = Omit<Clip, 'source' | 'actors'> & { readonly line: number; readonly actors: readonly string[] };

type ListedCue = Omit<FilmCue, 'actor'> & { readonly actor: string };

interface Timeline {
  readonly fps: number;
  readonly durationMs: number;
  readonly frames: number;
  readonly clips: readonly ListedClip[];
  readonly cues: readonly ListedCue[];
}

const MOST_NAMES = 4;
const LONGEST_LABEL = 24;

const CUE_WORDS: Readonly<Record<FilmCue['is'], string>> = {
  notify: '通知',
  begin: '通知开始',
  end: '通知结束',
  state: '进入状态',
  section: '进入片段',
  'blending-out': '开始淡出',
  ended: '结束',
  interrupted: '被打断',
};

const listedCues = (film: Film, sandbox: Sandbox | undefined, play: PlayOptions): ListedCue[] =>
  [...cuesOf(film, sandbox, play)]
    .filter((cue) => cue !== undefined)
    .map(({ atMs, actor, is, name, source }) => ({
      atMs: Math.round(atMs),
      actor: film.actors[actor]?.name ?? '',
      is,
      name,
      source,
    }))
    .sort((a, b) => a.atMs - b.atMs);

function timelineOf({ script, film }: Analysis, sandbox: Sandbox | undefined, play: PlayOptions): Timeline {
  const index = new LineIndex(script.text);
  const lines = script.clauses.map((clause) => index.positionAt(inFile(clause, clause.read).start).line + 1);
  const clips = film.clips.map(({ source, command, actors, startMs, endMs, estimated, label, depth, repeat }) => {
    const names = actors.map((id) => film.actors[id]?.name ?? '');
    return { line: lines[source] ?? 0, command, actors: names, startMs, endMs, estimated, label, depth, repeat };
  });
  return {
    fps: film.fps,
    durationMs: film.durationMs,
    frames: frameCount(film),
    clips,
    cues: listedCues(film, sandbox, play),
  };
}

function contentOf({ label, estimated, repeat }: ListedClip): string {
  const characters = [...label];
  return [
    characters.length > LONGEST_LABEL ? `${characters.slice(0, LONGEST_LABEL).join('')}…` : label,
    estimated ? '（长度是估计的）' : '',
    repeat ? `（每 ${repeat.periodMs / 1000} 秒重复，到 ${repeat.untilMs / 1000} 秒）` : '',
  ].join('');
}

function describeCues(cues: readonly ListedCue[]): string[] {
  const rows = cues.map(({ atMs, actor, is, name, source }) => [
    seconds(atMs),
    actor,
    CUE_WORDS[is],
    source === name ? name : `${name}（${source}）`,
  ]);
  return rows.length > 0 ? [...table(['时刻', '演员', '发生', '内容'], rows), ''] : [];
}

function describe({ fps, durationMs, frames, clips, cues }: Timeline): string[] {
  const rows = clips.map((clip) => [
    clip.line,
    seconds(clip.startMs),
    seconds(clip.endMs),
    '  '.repeat(clip.depth) + (commandNumbered(clip.command)?.name ?? ''),
    clip.actors.slice(0, MOST_NAMES).join('、') +
      (clip.actors.length > MOST_NAMES ? ` 等 ${clip.actors.length} 个` : ''),
    contentOf(clip),
  ]);
  const listing = rows.length > 0 ? [...table(['行', '开始', '结束', '命令', '演员', '内容'], rows), ''] : [];
  return [...listing, ...describeCues(cues), `全长 ${durationMs / 1000} 秒，${fps} fps 下共 ${frames} 帧。`];
}

export function timeline(file: string, options: { readonly json?: boolean }): Promise<ExitStatus> {
  return withScript(file, options, (analysis, sandbox, play) => {
    if (options.json) printJson(timelineOf(analysis, sandbox, play));
    else printLines(describe(timelineOf(analysis, sandbox, play)));
  });
}
