// What one row of a chat log or a screenplay says about who speaks.
import { WORDS } from '../syntax/words.js';
import { soundOf } from '../text/likeness.js';
import { cleanName, numberIn } from '../text/spelling.js';
import { BOOLEANS, BUILT_INS } from '../vocabulary/built-ins.js';
import { TEMPLATES } from '../vocabulary/kinds.js';
import { PROPERTY_NAMES } from '../vocabulary/properties.js';

export interface Cue {
  readonly speaker: string;
  /** Empty when the words follow on the next rows. */
  readonly words: string;
  /** Directions, times and account numbers, which are kept but not spoken. */
  readonly notes: readonly string[];
}

const DATE = String.raw`(?:\d{2,4}[-/.年])?\d{1,2}[-/.月]\d{1,2}日?|昨天|今天|前天|(?:星期|周)[一二三四五六日天]`;
const TIME = String.raw`(?:[上中下]午|凌晨|早上|晚上)?\s?\d{1,2}[:：]\d\d(?:[:：]\d\d)?(?:\s?[AP]M)?`;
const STAMP = String.raw`[\[【(（]?(?:(?:${DATE}),?\s{0,3})?${TIME}[\]】)）]?`;
const ASIDE = '[（(][^（()）]*[）)]';

const ONLY_STAMP = new RegExp(`^${STAMP}$`, 'i');
const STAMP_FIRST = new RegExp(String.raw`^(${STAMP})\s*(\D.*|\d{5,}.*)$`, 'i');
const STAMP_LAST = new RegExp(String.raw`^(.{1,60}?)(?:[:：]\s*|\s+)(${STAMP})(?:[:：]\s*(?!\d)(.*))?$`, 'i');
const NAME_AND_WORDS = new RegExp(`^((?:${ASIDE}|[^:：（(]){1,60})(?!://)[:：](.*)$`);
const NAME_NOTES = new RegExp(`${ASIDE}|<[^<>]*>`, 'g');
const OUTER_ASIDES = new RegExp(String.raw`^((?:${ASIDE}\s*)*)(.*?)((?:${ASIDE})?)$`);
const ONLY_ASIDE = new RegExp(`^${ASIDE}$`);

const HEADING =
  /^[#\s【[]*(?:第[\d０-９零一二三四五六七八九十百]+[幕场集章节]|场景\s*[\d一二三四五六七八九十:：]|[内外]景[\s.:：，]|(?:INT|EXT)[.\s]|\d+(?:-\d+)?[.、\s].*[日夜晨]\s*[/，\s]?\s*[内外]$)/i;
const LABELS =
  /^(?:时间|地点|人物|出场人物|角色|场景|场次|背景|布景|道具|画面|镜头|音效|音乐|配乐|标题|片名|剧名|作者|编剧|简介|备注|注|消息分组|消息对象)$/;
const LONGEST_NAME = 12;
const LONGEST_NICKNAME = 32;

export const isStamp = (row: string): boolean => ONLY_STAMP.test(row);
export const isAside = (row: string): boolean => ONLY_ASIDE.test(row);
export const isHeading = (row: string): boolean => HEADING.test(row);

/** The language's own names, and what it would take for a slip of one, cannot be an actor's. */
const isReserved = (name: string): boolean =>
  [WORDS, BUILT_INS, TEMPLATES, PROPERTY_NAMES, BOOLEANS].some((lexicon) => lexicon.find(name) !== undefined) ||
  [...BUILT_INS.names, ...TEMPLATES.names].some((own) => own.length === name.length && soundOf(own) === soundOf(name));

/** A time beside it shows that a name is one, however odd. Otherwise it has to look like a name. */
export function cueOfName(typed: string, stamp?: string): Cue | undefined {
  const notes = [...(stamp ? [stamp] : []), ...(typed.match(NAME_NOTES) ?? [])];
  const bare = cleanName(
    typed
      .replace(NAME_NOTES, '')
      .replace(/】说$/, '')
      .replace(/^\s*[-*•]\s|\*\*|[【】[\]［］]/g, ''),
  );
  const name = stamp ? bare : bare.replace(/(?<=..)(?:说道|问道|说)$/, '');
  const isTaken = isReserved(name);
  if (stamp) {
    if (name === '' || name.length > LONGEST_NICKNAME) return undefined;
    return { speaker: isTaken || numberIn(name) !== undefined ? `用户${name}` : name, words: '', notes };
  }
  const longest = /^[ -~]+$/.test(name) ? LONGEST_NICKNAME : LONGEST_NAME;
  const isName = name.length <= longest && /\p{L}/u.test(name) && !/[，,。！!？?；;“”"「」△▲#]/.test(name);
  return isName && !isTaken && !LABELS.test(name) ? { speaker: name, words: '', notes } : undefined;
}

/** Directions before and after the words are taken out of them. */
export function withWords(cue: Cue, typed: string): Cue {
  const [, before = '', words = '', after = ''] = OUTER_ASIDES.exec(typed.trim()) ?? ['', '', typed];
  return { ...cue, words: words.trim(), notes: [...cue.notes, before.trim(), after].filter(Boolean) };
}

/** `名字：台词`, with any directions. */
export function plainCue(row: string): Cue | undefined {
  const [, name, words = ''] = NAME_AND_WORDS.exec(row) ?? [];
  const isClock = /\d$/.test(name ?? '') && /^\d\d/.test(words);
  const cue = name === undefined || isClock || isHeading(row) ? undefined : cueOfName(name);
  return cue && withWords(cue, words);
}

/** A chat log's name with a time before or after it, and perhaps the message too. */
export function stampedCue(row: string): Cue | undefined {
  if (isStamp(row)) return undefined;
  const [, leading, rest = ''] = STAMP_FIRST.exec(row) ?? [];
  const [, name = '', trailing, words = ''] = STAMP_LAST.exec(row) ?? [];
  if (leading !== undefined) {
    const [, speaker = rest, said = ''] = NAME_AND_WORDS.exec(rest) ?? [];
    // "10:30 见" is a message: a log parts its time from a name with a date, seconds, a bracket or a colon.
    const isLog = leading.length > 5 || speaker !== rest;
    const cue = isLog ? cueOfName(speaker, leading) : undefined;
    return cue && { ...cue, words: said.trim() };
  }
  // "小满：明天 10:30" and "小满：10:30" are lines of dialogue that end in a time.
  const isSpoken =
    /[:：]/.test(name) || LABELS.test(name) || (/[:：]/.test(row.charAt(name.length)) && (trailing ?? '').length < 8);
  const cue = trailing === undefined || isSpoken ? undefined : cueOfName(name, trailing);
  return cue && { ...cue, words: words.trim() };
}
