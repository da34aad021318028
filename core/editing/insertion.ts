// Adds a clause that happens together with one that is there, and leaves the timing of all others alone.
import type { Analysis } from '../build/analysis.js';
import type { Clip } from '../film/film.js';
import { indentationOf } from '../syntax/scanners.js';
import { inFile, type Clause, type Script } from '../syntax/script.js';
import type { Separator } from '../syntax/shape.js';
import { insert, type Edit } from '../text/span.js';
import { commandOf } from '../vocabulary/commands.js';
import { clauseOf, runsOf, sentenceOf } from './draft.js';

const PLAIN = { comma: ',', semicolon: ';', stop: '.' } as const;
const FULL_WIDTH = { comma: '，', semicolon: '；', stop: '。' } as const;

/** Rewrites a text's punctuation the way that a clause's line has it. */
function punctuatedLike({ line, read }: Clause, text: string): string {
  const { shape } = line.reading;
  const separators = shape.clauses.flatMap(({ separator }) => separator ?? []);
  const typed = (type: Separator['type']): string | undefined => {
    const separator = separators.find((each) => each.type === type);
    return separator && shape.text.slice(separator.start, separator.end);
  };
  const [entity] = read.entities;
  const brackets = ['[]', '［］'].find(([open]) => entity && shape.text[entity.start] === open) ?? '【】';
  const isPlain = /[,;.]/.test(typed('comma') ?? typed('stop') ?? typed('semicolon') ?? brackets.replace('[', ','));
  const signs = isPlain ? PLAIN : FULL_WIDTH;
  return text.replace(/【([^】]*)】|[，；。]/g, (sign, name?: string) => {
    if (name !== undefined) return brackets.charAt(0) + name + brackets.charAt(1);
    if (sign === '。') return typed('stop') ?? (shape.clauses.at(-1)?.separator ? signs.stop : '');
    return sign === '，' ? (typed('comma') ?? signs.comma) : (typed('semicolon') ?? signs.semicolon);
  });
}

const secondsOf = (ms: number): string => `【${ms / 1000}】`;

/** The 秒内 and 使用补间 that a clause runs under. */
function paceOf(script: Script, clause: Clause, durationMs: number): string {
  if (durationMs === 0) return '';
  const chain = sentenceOf(script.body, clause).find((clauses) => clauses.includes(clause));
  const tween = chain?.findLast(({ index, read }) => index < clause.index && read.phrase?.command.id === 'tween');
  return `${secondsOf(durationMs)}秒内，${tween ? `使用补间【${tween.read.entities[0]?.name ?? ''}】，` : ''}`;
}

/** A clause in an action or a loop would serve every run of it, so it goes by the clause that set those to work. */
function outermost(analysis: Analysis, clip: Clip): Clip {
  const { clips } = analysis.film;
  if (!clip.repeat && runsOf(analysis, clip).length === 1) return clip;
  const caller = clips.slice(0, clips.indexOf(clip)).findLast(({ depth }) => depth < clip.depth);
  const inShot = caller?.command === commandOf('playShot').number;
  return caller && !inShot ? outermost(analysis, caller) : clip;
}

/** The ways to make a change happen with a clip: a line of its own where that is in time, or a chain in its sentence. */
export function insertionsWith(analysis: Analysis, wanted: Clip): ((change: string) => Edit)[] {
  const { script, visits } = analysis;
  const clip = outermost(analysis, wanted);
  const clause = clauseOf(analysis, clip);
  const sentence = sentenceOf(script.body, clause);
  const clauses = sentence.flat();
  const [first = clause, last = clause] = [clauses[0], clauses.at(-1)];
  if (clauses.some(({ read }) => read.faulty)) return [];
  const startMs = visits[clause.index]?.startMs ?? 0;
  const endMs = Math.max(...sentence.map((chain) => visits[chain.at(-1)?.index ?? -1]?.endMs ?? 0));
  const delayMs = startMs - (visits[first.index]?.startMs ?? 0);
  const [animatedMs, lineEnd] = [
    clause.read.phrase?.command.animates ? clip.endMs - clip.startMs : 0,
    last.block?.end ?? last.line.offset + last.line.reading.shape.text.length,
  ];
  const onOwnLine = (change: string): Edit =>
    insert(lineEnd, `\n${indentationOf(first.line.reading.shape.text)}${punctuatedLike(last, `${change}。`)}`);
  const asChain = (change: string): Edit => {
    const delay = delayMs === 0 ? '' : `${secondsOf(Math.abs(delayMs))}${delayMs > 0 ? '秒后' : '秒前'}，`;
    const chain = `；${delay}${paceOf(script, clause, animatedMs)}${change}`;
    return insert(inFile(last, last.read).end, punctuatedLike(last, chain));
  };
  if (last.block || last.code || clip !== wanted) return [onOwnLine];
  const endsItsLine = script.clauses[last.index + 1]?.line !== last.line;
  return endMs === startMs && endsItsLine ? [onOwnLine, asChain] : [asChain, onOwnLine];
}
