// Runs the start of a clause through every command's parts, to find what may come next.
import { numberIn } from '../../../../core/text/spelling.js';
import { commandOf, COMMANDS, type Command, type Slot, type SlotType } from '../../../../core/vocabulary/commands.js';
import type { Atom } from './cursor.js';
import { fills } from './fit.js';
import { actorsReferent, extend, POSITION, referentOf, type Referent, type Value } from './referent.js';
import type { Scope } from './scope.js';

export interface Expectation {
  readonly command: Command;
  /** The index of the part that comes next. It is past the last part when the clause is complete. */
  readonly part: number;
  readonly subject?: Referent;
  /** Set when the slot at `part` has been begun: what it comes to so far, and whether it ends in 的. */
  readonly begun?: { readonly referent: Referent; readonly owning: boolean };
}

const PATH_SLOTS: ReadonlySet<SlotType> = new Set(['actors', 'actor', 'property', 'value', 'item']);
const NUMBER_SLOTS: ReadonlySet<SlotType> = new Set(['number', 'seconds', 'count']);
const DEFINITIONS: ReadonlySet<string> = new Set(['shot', 'action', 'code']);

export const takesPath = ({ type }: Slot): boolean => PATH_SLOTS.has(type);
export const takesNumber = ({ type }: Slot): boolean => NUMBER_SLOTS.has(type);

/** Where 偏移位置 has its angle: all before it is the path that leads there. */
export const OFFSET_ANGLE = commandOf('offset').parts.findIndex((part) => isSlot(part) && takesNumber(part));

export function isSlot(part: string | Slot | undefined): part is Slot {
  return typeof part === 'object';
}

export const targetOf = ({ subject }: Pick<Expectation, 'subject'>): Value | undefined =>
  subject?.is === 'value' ? subject : undefined;

export const isComplete = ({ command, part }: Expectation): boolean =>
  part === command.parts.length && !command.tail && !command.inline;

/** The chain's subject, if the command can take it. After a property, a command for actors takes its owners. */
export function carriedInto(scope: Scope, command: Command, slot: Slot): Referent | undefined {
  if (!scope.carried || !slot.subject) return undefined;
  const carried = referentOf(scope, scope.carried);
  const subject = carried.is === 'value' && slot.type !== 'property' ? actorsReferent(carried.owners) : carried;
  return fills(command, slot, subject) ? subject : undefined;
}

type Expectations = Generator<Expectation, void, undefined>;

class Walk {
  constructor(
    private readonly scope: Scope,
    private readonly atoms: readonly Atom[],
  ) {}

  /** Goes on from one of a command's parts. `then` takes over after its last part. */
  *parts(here: Expectation, at: number, then?: (at: number) => Expectations): Expectations {
    const { command, part } = here;
    const wanted = command.parts[part];
    const next = { ...here, part: part + 1 };
    if (wanted === undefined && then) return yield* then(at);
    if (at === this.atoms.length) yield here;
    if (wanted === undefined) return;
    if (!isSlot(wanted)) {
      const spelt = [...wanted].every((character, i) => this.atoms[at + i] === character);
      if (spelt) yield* this.parts(next, at + wanted.length, then);
      return;
    }
    const carried = carriedInto(this.scope, command, wanted);
    if (carried || wanted.optional) yield* this.parts({ ...next, subject: carried }, at);
    const name = this.nameAt(at);
    if (name === undefined) return;
    if (takesPath(wanted)) yield* this.path(here, wanted, extend(this.scope, undefined, name, false), at + 1);
    else if (!takesNumber(wanted) || numberIn(name) !== undefined) yield* this.parts(next, at + 1, then);
  }

  private *path(here: Expectation, slot: Slot, referent: Referent, at: number): Expectations {
    if (referent.is === 'nothing') return;
    const owning = this.atoms[at] === '的';
    const nameAt = owning ? at + 1 : at;
    const name = this.nameAt(nameAt);
    if (nameAt === this.atoms.length) yield { ...here, begun: { referent, owning } };
    if (fills(here.command, slot, referent, targetOf(here))) {
      yield* this.parts({ ...here, part: here.part + 1, subject: slot.subject ? referent : here.subject }, at);
    }
    if (name === undefined) return;
    if (owning && slot.type === 'value' && numberIn(name) !== undefined) {
      const offset = { command: commandOf('offset'), part: OFFSET_ANGLE };
      yield* this.parts(offset, nameAt, (end) => this.path(here, slot, POSITION, end));
    } else if (owning || referent.is !== 'actors' || slot.type === 'actors' || slot.type === 'property') {
      yield* this.path(here, slot, extend(this.scope, referent, name, owning), nameAt + 1);
    }
  }

  private nameAt(at: number): string | undefined {
    const atom = this.atoms[at];
    return typeof atom === 'object' ? atom.name : undefined;
  }
}

export function expectationsAfter(scope: Scope, atoms: readonly Atom[]): Expectation[] {
  const walk = new Walk(scope, atoms);
  const commands = COMMANDS.filter(({ id, inline }) => !inline && !(scope.chained && DEFINITIONS.has(id)));
  return commands.flatMap((command) => [...walk.parts({ command, part: 0 }, 0)]);
}
