// How the diagnostics of JSON files tell of a name that is not known.
import { type Likeness, resembling } from '../text/likeness.js';
import { replace, type Span } from '../text/span.js';
import { type Fix, possibleFix, type Wording } from './problem.js';

/** A name that is not among the known ones. */
export interface Unknown {
  readonly name: string;
  readonly known: readonly string[];
  readonly like: Likeness;
}

const folded = (name: string): string => name.normalize('NFKC').toLowerCase();

/** A skeleton's names are Latin, and an input method can type those in full width. */
export function unknownAmong(name: string, known: readonly string[]): Unknown {
  const guesses = known.filter((other) => folded(other) === folded(name));
  return { name, known, like: guesses.length > 0 ? { guesses } : resembling(name, known) };
}

export const rewrite = (span: Span, value: string | number): Fix =>
  possibleFix(`改为 ${value}`, replace(span, JSON.stringify(value)));

export function withGuesses(message: string, { known, like }: Unknown, span: Span): Wording {
  const listed = `现在有：${known.slice(0, 8).join('、')}${known.length > 8 ? '……' : '。'}`;
  const more = like.guesses.length > 0 ? `是不是「${like.guesses.join('」或「')}」？` : known.length > 0 ? listed : '';
  return { message: message + more, fixes: like.guesses.map((guess) => rewrite(span, guess)) };
}
