// Pieces that many messages share.
import type { Likeness } from '../text/likeness.js';
import { replace, type Span } from '../text/span.js';
import { clearFix, possibleFix, type Fix } from './problem.js';

/** A writer's text, cut to a length that a message can carry. */
export function brief(text: string, most = 24): string {
  if (text.length <= most && !/[\r\n]/.test(text)) return text;
  const characters = [...text.slice(0, most * 2 + 2).replace(/\s*[\r\n]\s*/g, ' ')];
  return characters.length > most ? `${characters.slice(0, most).join('')}…` : characters.join('');
}

export const named = (name: string): string => `【${brief(name)}】`;

export function listed(names: readonly string[], most = 8): string {
  return names.slice(0, most).map(named).join('') + (names.length > most ? '等' : '');
}

export function didYouMean({ guesses, clear }: Likeness): string {
  const meant = clear ? [clear] : guesses;
  return meant.length > 0 ? `是不是想写${meant.map(named).join('或')}？` : '';
}

/** Fixes that write each guess over a name, in all its places. */
export function renamings(places: readonly Span[], { guesses, clear }: Likeness): Fix[] {
  return guesses.map((guess) =>
    (guess === clear ? clearFix : possibleFix)(`改成${named(guess)}`, ...places.map((place) => replace(place, guess))),
  );
}
