// Writes a film's subtitles as SRT and as WebVTT.
import type { Film } from '../film/film.js';
import { captionsOf, type Cue } from './captions.js';
import { asText } from './markup.js';
import { spokenLinesOf } from './spoken-lines.js';

/** A blank line would end the cue, and a control character ends the file for some players. */
const withoutBreaks = (text: string): string =>
  text
    .split(/[\n\r\v\f\u0085\u2028\u2029]/)
    .map((line) => line.replace(/\p{Cc}/gu, ' '))
    .filter((line) => line.trim())
    .join('\n');

/** In time order. Of cues that start together, lines come first, as they stand above a text in the picture. */
export function cuesOf(film: Film): Cue[] {
  const spoken = spokenLinesOf(film).map(({ startMs, endMs, say }) => ({ startMs, endMs, text: say.text }));
  return [...spoken, ...captionsOf(film)]
    .map((cue) => ({ ...cue, text: withoutBreaks(cue.text) }))
    .filter(({ text }) => text)
    .sort((a, b) => a.startMs - b.startMs);
}

function blocksOf(film: Film, decimalMark: string, escape: (text: string) => string): string {
  // A film is shorter than a day.
  const stamp = (ms: number): string => new Date(ms).toISOString().slice(11, 23).replace('.', decimalMark);
  return cuesOf(film)
    .map(({ startMs, endMs, text }, i) => `${i + 1}\n${stamp(startMs)} --> ${stamp(endMs)}\n${escape(text)}\n\n`)
    .join('');
}

const FULL_WIDTH_OFFSET = 0xfee0;
const fullWidth = (sign: string): string => String.fromCharCode(sign.charCodeAt(0) + FULL_WIDTH_OFFSET);

/** SRT has no escapes, so a sign that a player would take for a tag, an entity or a time's arrow turns full-width. */
const asSrtText = (text: string): string =>
  text
    .replace(/(?<=--)>/g, fullWidth)
    .replace(/<\s*\/?[a-z][^<>]*>|<[/\w.]*>|<(?=\/?[a-z])/gi, (tag) => tag.replace(/[<>]/g, fullWidth))
    .replace(/\{(?=\\|[a-z]:)|\\(?=[nh])|&(?=#?\w+;)/gi, fullWidth);

export const srtOf = (film: Film): string => blocksOf(film, ',', asSrtText);

export const vttOf = (film: Film): string => `WEBVTT\n\n${blocksOf(film, '.', asText)}`;
