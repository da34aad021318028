// Matches a clause's tokens against the vocabulary. It accepts only what is right; mending is done elsewhere.
import { between, type Span } from '../text/span.js';
import { cleanName, numberIn } from '../text/spelling.js';
import { COMMANDS, commandOf, slotsOf, type Command, type Slot, type SlotType } from '../vocabulary/commands.js';
import { CLOSERS, scanQuoted } from './scanners.js';
import type { Entity, Offset, Operand, Passage, Phrase } from './script.js';
import type { Token } from './shape.js';
import { WORDS } from './words.js';

interface Pattern {
  readonly command: Command;
  /** The command's slots, and which of them this way of writing it leaves out. */
  readonly slots: readonly Slot[];
  readonly omitted?: Slot;
}

const [SLOT, COLON, TEXT, CODE] = ['□', '：', '“', '`'];
const TAILS = { block: [COLON], text: [COLON + TEXT], code: [COLON, COLON + CODE] };

/** By outline: the words, with a mark for each slot, colon, string and code block. */
const PATTERNS = new Map<string, Pattern>([[SLOT, { command: commandOf('path'), slots: slotsOf(commandOf('path')) }]]);
for (const command of COMMANDS.filter(({ inline }) => !inline)) {
  const slots = slotsOf(command);
  for (const omitted of [undefined, ...slots.filter(({ subject, optional }) => subject ?? optional)]) {
    const outline = command.parts
      .map((part) => (typeof part === 'string' ? part : part === omitted ? '' : SLOT))
      .join('');
    for (const tail of command.tail ? TAILS[command.tail] : [''])
      PATTERNS.set(outline + tail, { command, slots, omitted });
  }
}

const NO_OFFSETS: readonly Offset[] = [];

const HOLDS_SEVERAL: ReadonlySet<SlotType> = new Set(['actors', 'actor', 'property', 'value', 'item', 'number']);

export const isClosed = ({ text }: Token): boolean => CLOSERS.includes(text.charAt(text.length - 1));

/** What an entity's text alone tells. `from` and `to` bound its name within it. */
interface Spelling {
  readonly name: string;
  readonly number: number | undefined;
  readonly from: number;
  readonly to: number;
}

const MOST_SPELLINGS = 20_000;

/** A script names the same few things again and again. Their mentions share one string, which maps find at once. */
const spellings = new Map<string, Spelling>();

function spellingOf(token: Token): Spelling {
  let spelling = spellings.get(token.text);
  if (!spelling) {
    // A slice would keep the whole text that it was cut from alive.
    const own = ` ${token.text}`.slice(1);
    const inside = own.slice(1, isClosed(token) ? -1 : undefined);
    const name = cleanName(inside);
    const from = 1 + inside.length - inside.trimStart().length;
    spelling = { name, number: numberIn(name), from, to: from + inside.trim().length };
    if (spellings.size >= MOST_SPELLINGS) spellings.clear();
    spellings.set(own, spelling);
  }
  return spelling;
}

export function entityOf(token: Token, owned = false): Entity {
  const { start, end } = token;
  const { name, number, from, to } = spellingOf(token);
  return { start, end, name, number, inner: { start: start + from, end: start + to }, owned };
}

/** Spaces and zero-width characters may fall inside a command's words, so words that follow each other are one. */
export function joinWords(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    if (token.type === 'word' && last?.type === 'word')
      joined[joined.length - 1] = { ...last, end: token.end, text: last.text + token.text };
    else joined.push(token);
  }
  return joined;
}

export function passageOf({ type, text, start, end }: Token): Passage | undefined {
  if (type === 'text') {
    if (scanQuoted(text, 0)?.closure === 'open') return undefined;
    return { start, end, value: text.slice(1, -1).replace(/\r\n?/g, '\n'), valueStart: start + 1 };
  }
  const fence = /^```(?:(?:js|javascript)\b)?/i.exec(text)?.[0].length ?? 0;
  if (text.length < fence + 3 || !text.endsWith('```')) return undefined;
  return { start, end, value: text.slice(fence, -3), valueStart: start + fence };
}

export function matchClause(typed: readonly Token[]): Phrase | undefined {
  const tokens = joinWords(typed);
  const operands: Operand[] = [];
  const words: Span[] = [];
  let passage: Passage | undefined;
  let outline = '';
  for (let at = 0; at < tokens.length;) {
    const token = tokens[at] as Token;
    if (token.type === 'entity') {
      const read = readOperand(tokens, at, words);
      if (!read) return undefined;
      operands.push(read.operand);
      outline += SLOT;
      at = read.next;
      continue;
    }
    at++;
    if (token.type === 'word') {
      const word = WORDS.find(token.text);
      if (!word) return undefined;
      outline += word;
      words.push({ start: token.start, end: token.end });
    } else if (token.type === 'colon') outline += COLON;
    else {
      passage = token.type === 'closer' ? undefined : passageOf(token);
      if (!passage) return undefined;
      outline += token.type === 'text' ? TEXT : CODE;
    }
  }
  const pattern = PATTERNS.get(outline);
  if (!pattern) return undefined;
  let next = 0;
  const filled = pattern.slots.map((slot) => (slot === pattern.omitted ? undefined : operands[next++]));
  if (!pattern.slots.every((slot, i) => fits(slot, filled[i]))) return undefined;
  const { start, end } = between(tokens[0] as Token, tokens.at(-1) as Token);
  return { start, end, command: pattern.command, operands: filled, words: words.slice(), passage };
}

function fits({ type }: Slot, operand: Operand | undefined): boolean {
  if (!operand) return true;
  if (operand.offsets.length > 0) return type === 'value';
  return HOLDS_SEVERAL.has(type) || operand.entities.every(({ owned }, i) => owned || i === 0);
}

function readOperand(
  tokens: readonly Token[],
  from: number,
  words: Span[],
): { operand: Operand; next: number } | undefined {
  const wordAt = (at: number): string | undefined =>
    tokens[at]?.type === 'word' ? WORDS.find(tokens[at].text) : undefined;
  const entityAt = (at: number, owned = false): Entity | undefined =>
    tokens[at]?.type === 'entity' && isClosed(tokens[at]) ? entityOf(tokens[at], owned) : undefined;
  const spanAt = (at: number): Span => between(tokens[at] as Token, tokens[at] as Token);

  const first = entityAt(from);
  if (!first) return undefined;
  const entities: [Entity, ...Entity[]] = [first];
  const offsets: Offset[] = [];
  let at = from + 1;
  for (;;) {
    const owned = wordAt(at) === '的';
    if (owned && wordAt(at + 2) === '度方向') break;
    const entity = entityAt(owned ? at + 1 : at, owned);
    if (!entity) break;
    if (owned && entity.number !== undefined) return undefined;
    if (owned) words.push(spanAt(at++));
    entities.push(entity);
    at++;
  }
  for (let more = wordAt(at) === '的' && wordAt(at + 2) === '度方向'; more;) {
    const [angle, distance, last] = [entityAt(at + 1, true), entityAt(at + 3), wordAt(at + 4)];
    if (!angle || wordAt(at + 2) !== '度方向' || !distance || !last?.startsWith('点处')) return undefined;
    if (offsets.length === 0) words.push(spanAt(at));
    words.push(spanAt(at + 2), spanAt(at + 4));
    offsets.push({ ...between(spanAt(at), spanAt(at + 4)), angle, distance });
    more = last === '点处的';
    at += more ? 4 : 5;
  }
  // A reading lives long, so it keeps no spare room.
  const kept = entities.length > 1 ? (entities.slice() as typeof entities) : entities;
  const { end } = spanAt(at - 1);
  return {
    operand: { start: first.start, end, entities: kept, offsets: offsets.length > 0 ? offsets : NO_OFFSETS },
    next: at,
  };
}

export function entitiesOf({ operands }: Phrase): Entity[] {
  const entities: Entity[] = [];
  for (const operand of operands) {
    if (!operand) continue;
    for (const entity of operand.entities) entities.push(entity);
    for (const { angle, distance } of operand.offsets) entities.push(angle, distance);
  }
  // A copy has no spare room.
  return entities.slice();
}
