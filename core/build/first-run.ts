import type { Film } from '../film/film.js';
import type { Entity } from '../syntax/script.js';
import type { Meaning, Visit } from './analysis.js';

interface Link {
  readonly entity: Entity;
  readonly meaning: Meaning;
  readonly previous: Link | undefined;
}

/** Every keystroke makes one for each clause, so its meanings are kept in a chain, at a third of an array's memory. */
export class FirstRun implements Visit {
  endMs: number;
  private latest: Link | undefined;

  constructor(
    readonly film: Film | undefined,
    readonly startMs: number,
    readonly order: number,
  ) {
    this.endMs = startMs;
  }

  get meanings(): Visit['meanings'] {
    const pairs: [Entity, Meaning][] = [];
    for (let link = this.latest; link; link = link.previous) pairs.push([link.entity, link.meaning]);
    return pairs.reverse();
  }

  mean(entity: Entity, meaning: Meaning): void {
    this.latest = { entity, meaning, previous: this.latest };
  }
}
