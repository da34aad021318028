// Lists what there is to record: each speaker's each line once, as one recording serves every time that it is said.
import { estimateSpeech } from '../build/speech-length.js';
import type { Film } from '../film/film.js';
import type { Sound } from '../project/catalogue.js';
import { GENERATED_FOLDER } from '../speech/dubbing.js';
import { recordingPath } from '../speech/recording-name.js';
import { spokenLinesOf, type SpokenLine } from './spoken-lines.js';
import { csvOf } from './spreadsheet.js';

export interface DubbingRow {
  readonly speaker: string;
  readonly text: string;
  /** When it is first heard. A line of a 画中画 that never plays it aloud has no time. */
  readonly startMs?: number;
  readonly durationMs: number;
  readonly voice?: Sound;
  readonly path: string;
  readonly times: number;
  readonly inInset: boolean;
  /** Those who say it in chorus with the speaker. */
  readonly others: readonly string[];
}

/** In the order that they are first heard. */
export function dubbingRowsOf(film: Film): DubbingRow[] {
  const rows = new Map<string, DubbingRow>();
  const add = ({ say, speakers, startMs, inInset }: SpokenLine, heard: boolean): void => {
    speakers.forEach((speaker, i) => {
      const key = JSON.stringify([speaker, say.text]);
      const voice = say.voices.find(({ actor }) => actor === say.actors[i])?.sound;
      const row = rows.get(key) ?? {
        speaker,
        text: say.text,
        startMs: heard ? startMs : undefined,
        durationMs: voice?.durationMs ?? estimateSpeech(say.text),
        voice,
        path: recordingPath(speaker, say.text),
        times: 0,
        inInset: inInset || !heard,
        others: speakers.filter((other) => other !== speaker),
      };
      rows.set(key, { ...row, times: row.times + (heard ? 1 : 0) });
    });
  };
  for (const line of spokenLinesOf(film)) add(line, true);
  for (const inset of film.insets) for (const line of spokenLinesOf({ ...inset, insets: [] })) add(line, false);
  return [...rows.values()];
}

/** The groups of different lines that one recording would serve. Windows and macOS ignore the case of a name. */
export function namesakesIn(rows: readonly DubbingRow[]): DubbingRow[][] {
  const groups = new Map<string, DubbingRow[]>();
  for (const row of rows) {
    const name = row.path.normalize('NFKC').toLowerCase();
    const group = groups.get(name);
    if (group) group.push(row);
    else groups.set(name, [row]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

const HEAD = ['序号', '角色', '台词', '开始（秒）', '时长（秒）', '时长来自', '录音文件', '备注'];
const MOST_NAMED = 5;

function sourceOf({ voice }: DubbingRow): string {
  if (!voice) return '估计';
  return voice.file.path.startsWith(`${GENERATED_FOLDER}/`) ? '合成的语音' : '录音';
}

function notesOn({ startMs, times, inInset, others }: DubbingRow, namesakes: readonly number[]): string {
  const named = `${namesakes.slice(0, MOST_NAMED).join('、')}${namesakes.length > MOST_NAMED ? ' 等' : ''}`;
  return [
    namesakes.length > 0 && `和序号 ${named} 的录音文件同名，会共用一个录音；要分开录，请改动其中一句的字`,
    others.length > 0 && `和${others.join('、')}一起说`,
    times > 1 && `共说 ${times} 次，录一次就够`,
    inInset && (startMs === undefined ? '在画中画里，成片里没有正常播到' : '在画中画里'),
  ]
    .flatMap((note) => (note ? [`${note}。`] : []))
    .join('');
}

export function dubbingSheetOf(film: Film): string {
  const rows = dubbingRowsOf(film);
  const numbers = new Map(rows.map((row, i) => [row, i + 1]));
  const groups = new Map(namesakesIn(rows).flatMap((group) => group.map((row) => [row, group] as const)));
  const seconds = (ms: number): number => Math.round(ms) / 1000;
  return csvOf([
    HEAD,
    ...rows.map((row, i) => [
      i + 1,
      row.speaker,
      row.text,
      row.startMs === undefined ? '' : seconds(row.startMs),
      seconds(row.durationMs),
      sourceOf(row),
      row.path,
      notesOn(
        row,
        (groups.get(row) ?? [])
          .slice(0, MOST_NAMED + 2)
          .flatMap((other) => (other === row ? [] : (numbers.get(other) ?? []))),
      ),
    ]),
  ]);
}
