import type { CompletionItemKind } from 'vscode-languageserver';
import type { Atom } from './cursor.js';

/** A place that Tab goes to. */
export interface Stop {
  /** What the list shows there. */
  readonly label: string;
  /** Whether completion has names to offer there. */
  readonly listed?: boolean;
}

export type Piece = string | Stop;

/** One thing that can be written next, before it is matched against what was typed. */
export interface Offer {
  readonly pieces: readonly Piece[];
  /** The lines that open under it. The list does not show them. */
  readonly body?: readonly Piece[];
  /** The names that it is found by. */
  readonly keys: readonly string[];
  /** Its first word or entity, after which a longer query carries on into whatever may follow that. */
  readonly lead?: Atom;
  /** Whether it starts with a number, which a query may supply. */
  readonly numbered?: boolean;
  readonly kind: CompletionItemKind;
  readonly detail: string;
  readonly documentation?: () => string;
  /** Lower comes first. It is added to the cost of the match. */
  readonly rank: number;
  /** Possible but unusual here, so listed only once something is typed. */
  readonly quiet?: boolean;
  /** Whether the clause must go on after it, so that the list should open again. */
  readonly unfinished?: boolean;
}

export type Description = Omit<Offer, 'pieces' | 'keys' | 'lead'>;

export const bracketed = (name: string): string => `【${name}】`;

export function entityOffer(name: string, description: Description, aliases: readonly string[] = []): Offer {
  return { pieces: [bracketed(name)], keys: [name, ...aliases], lead: { name }, ...description };
}

export const labelOf = (pieces: readonly Piece[]): string =>
  pieces.map((piece) => (typeof piece === 'string' ? piece : piece.label)).join('');
