// The way from something in the panel to the JSON that it stands for.
import { findNodeAtLocation, findNodeAtOffset, parseTree, type JSONPath } from 'jsonc-parser';
import type { Film } from '../../film/film.js';
import type { AnimationData, Origin } from '../../graph/data.js';
import type { Span } from '../../text/span.js';

export const animationOf = (film: Film, actor: number): AnimationData | undefined =>
  film.assets[film.actors[actor]?.asset ?? -1]?.rigging?.animation;

/** Everything that the panel can lead to in the graphs and montages of a film. */
export function originsOf(film: Film): Origin[] {
  return film.assets.flatMap(({ rigging }) => {
    const { graphs = [], parameters = [], montages = [] } = rigging?.animation ?? {};
    return [...graphs.flatMap(({ nodes }) => nodes), ...parameters, ...montages].map(({ origin }) => origin);
  });
}

/** A part of what is written at a span, such as one transition of a node. It is the whole where there is no such part. */
export function spanWithin(text: string, whole: Span, within: JSONPath): Span {
  const tree = within.length > 0 ? parseTree(text, [], { allowTrailingComma: true }) : undefined;
  const first = tree && findNodeAtOffset(tree, whole.start);
  const value = first?.parent?.type === 'property' ? first.parent.children?.[1] : first;
  const part = value && findNodeAtLocation(value, within);
  return part ? { start: part.offset, end: part.offset + part.length } : whole;
}
