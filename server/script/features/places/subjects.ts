import type { Clause, Operand, Phrase, Script } from '../../../../core/syntax/script.js';
import { slotsOf, type Slot, type SlotType } from '../../../../core/vocabulary/commands.js';

function operandWhere({ command, operands }: Phrase, wanted: (slot: Slot) => boolean): Operand | undefined {
  return operands[slotsOf(command).findIndex(wanted)];
}

/** What fills a phrase's slot of one type. */
export const operandOf = (phrase: Phrase, type: SlotType): Operand | undefined =>
  operandWhere(phrase, (slot) => slot.type === type);

export const nameIn = (phrase: Phrase, type: SlotType): string | undefined => operandOf(phrase, type)?.entities[0].name;

export interface Subject {
  readonly operand: Operand;
  /** Set when the subject is what a clause created. */
  readonly template?: string;
}

/** What a clause is about: its own subject, what it creates, or else what its chain has carried so far. */
export function subjectOf(script: Script, clause: Clause): Subject | undefined {
  for (let index = clause.index; ; index--) {
    const phrase = script.clauses[index]?.read.phrase;
    const template = phrase && nameIn(phrase, 'template');
    const operand = phrase && (template ? operandOf(phrase, 'new-name') : operandWhere(phrase, isSubject));
    if (operand) return { operand, template };
    if (script.clauses[index - 1]?.read.separator !== 'comma') return undefined;
  }
}

const isSubject = (slot: Slot): boolean => slot.subject === true;

/** The actors and tags that a clause is about, leaving out those that it only reaches through. */
export function subjectNames(script: Script, clause: Clause): string[] {
  const entities = subjectOf(script, clause)?.operand.entities ?? [];
  return entities.filter(({ owned }, i) => !owned && !entities[i + 1]?.owned).map(({ name }) => name);
}
