// Values that the writer holds parameters at, to try a graph out.
import type { ActorId } from '../../film/film.js';
import type { Parameter } from '../../graph/data.js';

export type Pins = readonly { readonly actor: string; readonly parameter: string; readonly value: number }[];

export function pinsByActor(
  pins: Pins,
  cast: ReadonlyMap<string, readonly ActorId[]>,
): Map<ActorId, Record<string, number>> {
  const pinned = new Map<ActorId, Record<string, number>>();
  for (const { actor, parameter, value } of pins)
    for (const id of cast.get(actor) ?? []) pinned.set(id, { ...pinned.get(id), [parameter]: value });
  return pinned;
}

const IS_BOUND = 1e9;

/** A parameter without bounds gets a round range that holds its default and the value that the script gives it. */
export function sliderOf(
  { least, most, initial }: Parameter,
  value: number,
): { min: number; max: number; step: number } {
  const isSet = (bound: number): boolean => Number.isFinite(bound) && Math.abs(bound) < IS_BOUND;
  const sizes = [initial, value, ...[least, most].filter(isSet).map((bound) => 2 * bound)].map(Math.abs);
  const reach = 10 ** Math.ceil(Math.log10(Math.max(1, ...sizes)));
  const min = isSet(least) ? least : Math.min(initial, value) < 0 || (isSet(most) && most <= 0) ? -reach : 0;
  const max = isSet(most) ? most : reach;
  return { min, max, step: max > min ? 10 ** Math.floor(Math.log10((max - min) / 50)) : 1 };
}
