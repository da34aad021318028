// How the diagnostics of JSON files tell of a name that is not known.
import type { Likeness } from '../text/likeness.js';
import { replace, type Span } from '../text/span.js';
import { type Fix, possibleFix, type Wording } from './problem.js';

/** A name that is not among the known ones. */
export interface Unknown {
  readonly name: string;
  readonly known: readonly string[];
  readonly like: Likeness;
}

export const rewrite = (span: Span, value: string | number): Fix =>
  possibleFix(`改为 ${value}`, replace(span, JSON.stringify(value)));

export function withGuesses(message: string, { known, like }: Unknown, span: Span): Wording {
  const listed = `现在有：${known.slice(0, 8).join('、')}${known.length > 8 ? '……' : '。'}`;
  const more = like.guesses.length > 0 ? `是不是「${like.guesses.join('」或「')}」？` : known.length > 0 ? listed : '';
  return { message: message + more, fixes: like.guesses.map((guess) => rewrite(span, guess)) };
}
