// Offers that write the rest of a clause from its command's parts.
import { CompletionItemKind } from 'vscode-languageserver';
import { COMPONENTS } from '../../../../core/vocabulary/built-ins.js';
import type { Command, CommandId, Slot } from '../../../../core/vocabulary/commands.js';
import { VALUE_TYPES } from '../../../../core/vocabulary/properties.js';
import { commandCard } from '../cards/vocabulary.js';
import { carriedInto, isSlot, takesNumber, targetOf, type Expectation } from './expectations.js';
import type { Offer, Piece, Stop } from './offer.js';
import { COMPONENT_COUNTS, type Value } from './referent.js';
import type { Scope } from './scope.js';

const INDENT = '\n    ';

const TAILS: Readonly<Record<NonNullable<Command['tail']>, Pick<Offer, 'pieces' | 'body'>>> = {
  text: { pieces: ['：“', { label: '文字' }, '”'] },
  block: { pieces: ['：'], body: [INDENT] },
  code: {
    pieces: ['：'],
    body: [
      `${INDENT}\`\`\`${INDENT}stopTime = startTime + `,
      { label: '1' },
      `;${INDENT}function update() {${INDENT}    `,
      { label: '' },
      `${INDENT}}${INDENT}\`\`\``,
    ],
  },
};

/** What most scripts are made of, the commonest first. The other commands follow in the vocabulary's order. */
const COMMONEST: readonly CommandId[] = ['set', 'increase', 'decrease', 'say', 'enter', 'within', 'after', 'morph'];

const entity = (stop: Stop): Piece[] => ['【', stop, '】'];

function valuePieces({ type, property }: Value): Piece[] {
  const count = COMPONENT_COUNTS[type];
  if (count) return COMPONENTS.names.slice(0, count).flatMap((label) => entity({ label }));
  const listed = type === 'boolean' || type === 'actor' || !!property?.choices || property?.name === '分镜';
  return entity({ label: VALUE_TYPES[type].name, listed });
}

function slotPieces(slot: Slot, target: Value | undefined): Piece[] {
  if (slot.type === 'value' && target) return valuePieces(target);
  const own = entity({ label: slot.label, listed: !takesNumber(slot) && slot.type !== 'new-name' });
  return slot.type === 'property' ? [...entity({ label: '演员', listed: true }), '的', ...own] : own;
}

function offerOf(command: Command, parts: Command['parts'], write: (slot: Slot) => Piece[], rank: number): Offer {
  const tail = command.tail && TAILS[command.tail];
  const [first] = parts;
  const commonness = COMMONEST.indexOf(command.id);
  return {
    pieces: [...parts.flatMap((part) => (isSlot(part) ? write(part) : part)), ...(tail?.pieces ?? [])],
    body: tail?.body,
    keys: [parts.filter((part) => typeof part === 'string').join(''), command.name],
    lead: isSlot(first) ? undefined : first,
    numbered: isSlot(first) && takesNumber(first),
    kind: CompletionItemKind.Keyword,
    detail: command.help,
    documentation: () => commandCard(command),
    rank: rank + (commonness < 0 ? COMMONEST.length : commonness) / 20,
  };
}

/** The clause from the expected part to its end, in each of the ways that it is commonly finished. */
export function clauseOffers(scope: Scope, expectation: Expectation, rank: number): Offer[] {
  const { command, part } = expectation;
  const target = targetOf(expectation);
  const parts = command.parts.slice(part);
  const write = (slot: Slot): Piece[] => slotPieces(slot, target);
  const offers = [offerOf(command, parts, write, rank)];

  const needed = parts.filter((each) => !isSlot(each) || !carriedInto(scope, command, each));
  if (needed.length < parts.length) offers.unshift(offerOf(command, needed, write, rank));

  // A place is as often another actor's as a pair of numbers.
  if (command.id === 'set' && target?.type === 'vector' && target.property?.name === '位置') {
    const pieces = [...entity({ label: '演员', listed: true }), '的【位置】'];
    offers.push(offerOf(command, parts, () => pieces, rank));
  }
  return offers;
}
