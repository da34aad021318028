// The grammar sees only the kinds of a line's tokens, so lines whose kinds agree can be cast from one parse.
import type { Span } from '../text/span.js';
import { SCANNERS } from './scanners.js';
import type { LineShape, ParseLine, Separator, TokenType } from './shape.js';

/** Longer lines seldom repeat their form. */
const MOST_TOKENS = 64;
const MOST_MOULDS = 4000;
const IN_ORDER = Object.values(SCANNERS);

/** A token by its number in the line, spaces and comments counted. */
interface Place<Type> {
  readonly type: Type;
  readonly index: number;
}

interface Mould {
  readonly clauses: readonly {
    readonly tokens: readonly Place<TokenType>[];
    readonly separator?: Place<Separator['type']>;
  }[];
  readonly comments: readonly number[];
}

/** Gives what `parse` gives, and calls it once for each sequence of kinds. */
export function byMould(parse: ParseLine): ParseLine {
  const moulds = new Map<string, Mould>();
  return (text: string): LineShape => {
    const bounds = [0];
    const kinds = scan(text, bounds);
    if (kinds === undefined) return parse(text);
    let mould = moulds.get(kinds);
    if (!mould) {
      if (moulds.size >= MOST_MOULDS) moulds.clear();
      moulds.set(kinds, (mould = mouldOf(parse(text), bounds)));
    }
    return cast(mould, text, bounds);
  };
}

/** Adds each token's end to `bounds`, and gives a letter for the kind of each. */
function scan(text: string, bounds: number[]): string | undefined {
  const kinds: number[] = [];
  for (let at = 0; at < text.length;) {
    let kind = 0;
    let end = -1;
    while (end <= at) {
      const scanner = IN_ORDER[kind++];
      if (!scanner) return undefined;
      end = scanner(text, at);
    }
    if (kinds.push(kind) > MOST_TOKENS) return undefined;
    bounds.push((at = end));
  }
  return String.fromCharCode(...kinds);
}

function mouldOf({ clauses, comments }: LineShape, bounds: readonly number[]): Mould {
  const placeOf = <Type>({ type, start }: Span & { type: Type }): Place<Type> => ({
    type,
    index: bounds.indexOf(start),
  });
  return {
    clauses: clauses.map(({ tokens, separator }) => ({
      tokens: tokens.map(placeOf),
      separator: separator && placeOf(separator),
    })),
    comments: comments.map(({ start }) => bounds.indexOf(start)),
  };
}

function cast(mould: Mould, text: string, bounds: readonly number[]): LineShape {
  const at = (index: number): number => bounds[index] ?? 0;
  return {
    text,
    clauses: mould.clauses.map(({ tokens, separator }) => ({
      tokens: tokens.map(({ type, index }) => {
        const start = at(index);
        const end = at(index + 1);
        return { type, start, end, text: text.slice(start, end) };
      }),
      separator: separator && { type: separator.type, start: at(separator.index), end: at(separator.index + 1) },
    })),
    comments: mould.comments.map((index) => ({ start: at(index), end: at(index + 1) })),
  };
}
