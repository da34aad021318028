// Matches what is being typed against what may come next, and against what may come after that: a query such as
// xmwz is used up one offer at a time, so whole paths are found without ever being listed.
import { fold } from '../../../../core/text/spelling.js';
import { clauseOffers } from './clause-offers.js';
import { isCommandWord, type Atom, type Cursor } from './cursor.js';
import { expectationsAfter, isSlot, takesNumber, takesPath, type Expectation } from './expectations.js';
import { FAR_WORSE, leadingMatches, matchCost, queryOf, type Query } from './matcher.js';
import { nameOffers } from './name-offers.js';
import { bracketed, labelOf, type Offer } from './offer.js';
import { pathOffers, type Want } from './path-offers.js';
import type { Scope } from './scope.js';

/** No name or path is longer than this in pinyin, and no clause has more atoms. */
const LONGEST_QUERY = 80;
const LONGEST_CLAUSE = 400;
/** How many offers one search may carry on from. */
const MOST_LEADS = 60;
const LEAD_COST = 0.5;
const RANKS = { verb: 0, opening: 1, wholeClause: 1.5 } as const;

export interface Match {
  readonly offer: Offer;
  /** The words and entities that the query spelt on its way to the offer. */
  readonly prefix: string;
  /** Where the text that it replaces starts in the line. */
  readonly start: number;
  readonly cost: number;
}

type Trail = Omit<Match, 'offer'> & { readonly atoms: readonly Atom[] };

class Search {
  readonly matches: Match[] = [];
  private leadsLeft = MOST_LEADS;

  constructor(
    private readonly scope: Scope,
    private readonly cursor: Cursor,
  ) {}

  from(trail: Trail, query: Query): void {
    const bracketOpen = !!this.cursor.entity && !trail.prefix;
    const leads = new Map<string, { readonly lead: Atom; readonly rank: number }>();
    for (const offer of this.offersAfter(trail)) {
      if (bracketOpen && !labelOf(offer.pieces).startsWith('【')) continue;
      // Another actor is the only thing that a bracket after an actor can be.
      const hidden = offer.quiet && query.length === 0 && !(bracketOpen && typeof trail.atoms.at(-1) === 'object');
      const cost = offer.keys.reduce((least, key) => Math.min(least, matchCost(query, key)), Infinity);
      if (cost < Infinity && !hidden) this.matches.push({ ...trail, offer, cost: trail.cost + cost + offer.rank });
      const lead = offer.numbered ? leadingNumber(query) : offer.lead;
      if (lead && query.length > 0 && !leads.has(textOf(lead))) leads.set(textOf(lead), { lead, rank: offer.rank });
    }
    const onward = [...leads.values()].flatMap(({ lead, rank }) => this.onward(trail, query, lead, rank));
    for (const [next, rest] of onward.sort(([a], [b]) => a.cost - b.cost)) {
      if (this.leadsLeft-- > 0) this.from(next, rest);
    }
  }

  private onward(trail: Trail, query: Query, lead: Atom, rank: number): [Trail, Query][] {
    const name = typeof lead === 'string' ? lead : lead.name;
    // A word that is already written out stays in the line, and the search that starts after it finds the rest.
    if (typeof lead === 'string' && !trail.prefix && query.join('').startsWith(name)) return [];
    const lengths = leadingMatches(query, name);
    if (lead === '的') lengths.set(0, 0);
    if (lengths.size === 0) return [];
    const atoms = [...trail.atoms, ...(typeof lead === 'string' ? [...lead] : [lead])];
    const prefix = trail.prefix + textOf(lead);
    const extra = lead === '的' ? 0 : LEAD_COST + rank;
    return [...lengths]
      .filter(([length]) => length < query.length || /^[-\d.]+$/.test(name))
      .map(([length, cost]) => [{ ...trail, atoms, prefix, cost: trail.cost + cost + extra }, query.slice(length)]);
  }

  /** Inside an entity, the command's word after it says which command is meant. */
  private expectations(atoms: readonly Atom[]): Expectation[] {
    const all = expectationsAfter(this.scope, atoms);
    const { entity, next } = this.cursor;
    if (!entity || next?.type !== 'word' || !isCommandWord(next.text) || fold(next.text) === '的') return all;
    return all.filter(({ command, part }) => command.parts[part + 1] === fold(next.text));
  }

  private offersAfter({ atoms, prefix }: Trail): Offer[] {
    const { scope, cursor } = this;
    const offers: Offer[][] = [];
    const [heads, begun]: [Want[], Want[]] = [[], []];
    for (const expectation of this.expectations(atoms)) {
      const slot = expectation.command.parts[expectation.part];
      if (slot === undefined) continue;
      if (!isSlot(slot) || takesNumber(slot)) {
        const opening = atoms.length === 0 && !expectation.subject;
        offers.push(clauseOffers(scope, expectation, opening ? RANKS.opening : RANKS.verb));
      } else if (!takesPath(slot)) {
        offers.push(nameOffers(scope, expectation, slot.type));
      } else {
        (expectation.begun ? begun : heads).push({ ...expectation, slot });
        if (atoms.length === 0 && !scope.carried && !cursor.entity && !cursor.next) {
          offers.push(clauseOffers(scope, expectation, RANKS.wholeClause));
        }
      }
    }
    return [
      ...[heads, begun].filter((wants) => wants.length > 0).map((wants) => pathOffers(scope, wants, !prefix)),
      ...offers,
    ].flat();
  }
}

const textOf = (lead: Atom): string => (typeof lead === 'string' ? lead : bracketed(lead.name));

function leadingNumber(query: Query): Atom | undefined {
  const name = /^-?\d+(\.\d+)?/.exec(query.join(''))?.[0];
  return name === undefined ? undefined : { name };
}

/** All that matches at the cursor, the best first. */
export function search(scope: Scope, cursor: Cursor, lineText: string): Match[] {
  const { atoms, draft, column, entity } = cursor;
  if (column - draft.start > LONGEST_QUERY || atoms.length > LONGEST_CLAUSE) return [];
  const found = new Search(scope, cursor);
  if (entity) {
    found.from({ atoms, prefix: '', start: draft.start, cost: 0 }, queryOf(lineText.slice(draft.start + 1, column)));
  } else {
    // A word may begin with finished words of the clause, as 的wz and 变换为sjx do.
    for (let start = draft.start; start <= column; start++) {
      const finished = [...fold(lineText.slice(draft.start, start))];
      found.from(
        { atoms: [...atoms, ...finished], prefix: '', start, cost: 0 },
        queryOf(lineText.slice(start, column)),
      );
    }
  }
  const matches = found.matches.sort((a, b) => a.cost - b.cost);
  return matches.filter(({ cost }) => cost < (matches[0]?.cost ?? 0) + FAR_WORSE);
}
