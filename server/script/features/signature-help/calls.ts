// Which commands a clause may be, finished or not, and which of their slots the cursor is at.
import { entityOf, joinWords } from '../../../../core/syntax/match.js';
import type { LineShape, Token } from '../../../../core/syntax/shape.js';
import { fold } from '../../../../core/text/spelling.js';
import { type Command, commandOf, COMMANDS, slotsOf } from '../../../../core/vocabulary/commands.js';
import { type Property, PROPERTY_NAMES } from '../../../../core/vocabulary/properties.js';

export interface Call {
  readonly command: Command;
  /** The index of the slot. A string comes after the last one. */
  readonly active: number;
  /** The property that the clause changes. */
  readonly property?: Property;
}

const SLOT = '□';
const INSIDE_OPERAND = /^(?:的|度方向|点处的?)$/;

/** The clause's own words, with one mark for each run of entities. */
function outlineOf(tokens: readonly Token[]): string {
  const marks = tokens.map(({ type, text }) =>
    type === 'word' && !INSIDE_OPERAND.test(fold(text)) ? fold(text) : SLOT,
  );
  return marks.join('').replace(/□+/g, SLOT);
}

/** Inside 的【角度】度方向【距离】点处, which is written within another command's slot. */
function offsetCall(tokens: readonly Token[], at: number): Call | undefined {
  const isDirection = (i: number): boolean => fold(tokens[i]?.text ?? '') === '度方向';
  const active = isDirection(at + 1) ? 1 : isDirection(at) || isDirection(at - 1) ? 2 : undefined;
  return active && { command: commandOf('offset'), active };
}

export function callsAt({ clauses, comments }: LineShape, column: number): Call[] {
  if (comments.some(({ start, end }) => start < column && column <= end)) return [];
  const typed = clauses.find(({ separator }) => !separator || separator.start >= column)?.tokens ?? [];
  const colon = typed.find(({ type }) => type === 'colon');
  const tokens = joinWords(typed).filter(
    ({ type, start }) => (type === 'word' || type === 'entity') && start < (colon?.start ?? Infinity),
  );
  const before = tokens.filter(({ start }) => start < column);
  const offset = offsetCall(tokens, before.length - 1);
  if (offset) return [offset];
  const outline = outlineOf(tokens);
  if (outline === '' || outline === SLOT) return [];

  const passed = outlineOf(before);
  const slotsPassed = passed.split(SLOT).length - (passed.endsWith(SLOT) ? 2 : 1);
  const verb = tokens.findIndex(({ type, text }) => type === 'word' && fold(text) !== '的');
  const target = tokens[verb - 1];
  const property = target && PROPERTY_NAMES.find(entityOf(target).name);
  const inTail = !!colon && column > colon.start;

  const calls = COMMANDS.flatMap((command) => {
    if (command.inline || (inTail && command.tail !== 'text')) return [];
    const slots = slotsOf(command);
    const whole = command.parts.map((part) => (typeof part === 'string' ? part : SLOT)).join('');
    const skipped = slots[0]?.subject && whole.startsWith(SLOT) && !outline.startsWith(SLOT) ? 1 : 0;
    if (!whole.startsWith(outline, skipped)) return [];
    const active = inTail ? slots.length : slotsPassed + skipped;
    return [{ command, active, property, missing: whole.length - skipped - outline.length }];
  });
  return calls.sort((a, b) => a.missing - b.missing);
}
