// What one actor's files can take from the project's other actors.
import type { Asset } from '../project/catalogue.js';

export interface Neighbours {
  readonly names: readonly string[];
  /** As its own art makes it, without what it borrows and without its graphs, so that two can borrow from each other. */
  find(name: string): Asset | undefined;
}

export const assetsOf = (neighbours: Neighbours): Asset[] =>
  neighbours.names.flatMap((name) => neighbours.find(name) ?? []);
