import type { Film } from '../film/film.js';
import type { Operation } from '../film/operations.js';
import { hasSoundingNotifies } from './notifies.js';

const speaks = ({ action }: Operation): boolean =>
  action.do === 'say' ? action.voices.length > 0 : action.do === 'loop' && action.loop.operations.some(speaks);

/** A quick look that spares a long silent film the work of `mixOf` at each keystroke. */
export function maySound(film: Film): boolean {
  return [film, ...film.insets].some(
    ({ assets, operations }) =>
      assets.some(({ forms }) => forms.some(({ sound, art }) => sound ?? (art?.is === 'video' && art.hasSound))) ||
      assets.some(hasSoundingNotifies) ||
      operations.some(speaks),
  );
}
