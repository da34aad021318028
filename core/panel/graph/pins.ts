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

/** A power of ten that parts a range into 50 to 500 steps. */
export const stepOf = ({ least, most }: Parameter): number =>
  most > least ? Number(`1e${Math.floor(Math.log10((most - least) / 50))}`) : 1;
