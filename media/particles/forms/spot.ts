// One value of the file, as a control sees it.
import type { JSONPath } from 'jsonc-parser';
import { setValue } from '../../../core/particles/editing/values.js';
import { membersIn, type ParticleField } from '../../../core/particles/schema/field.js';
import type { Change, Desk } from '../desk.js';
import type { Reference } from '../reference.js';
import { isChinese } from './words.js';

/** The characters that can stand behind the effect, and the one that does. */
export type Cast = Pick<Reference, 'names' | 'asset'>;

export interface Spot {
  readonly desk: Desk;
  readonly reference: Cast;
  readonly field: ParticleField;
  readonly path: JSONPath;
  /** With its default filled in, and the draft. */
  readonly value: unknown;
  /** As the document has it, if it does. */
  readonly written: unknown;
  readonly write: (value: unknown) => Change;
}

export interface ControlProps {
  readonly spot: Spot;
  readonly label: string;
}

export const titleOf = ({ title, english }: { title: string; english: string }): string =>
  isChinese ? title : english;

export const hintOf = (field: ParticleField): string | undefined =>
  isChinese ? field.description : field.englishDescription;

const partOf = (whole: unknown, step: string | number): unknown =>
  typeof step === 'string' ? membersIn(whole)[step] : Array.isArray(whole) ? whole[step] : undefined;

export function within(parent: Spot, step: string | number, field: ParticleField): Spot {
  const path = [...parent.path, step];
  return {
    desk: parent.desk,
    reference: parent.reference,
    field,
    path,
    value: partOf(parent.value, step),
    written: partOf(parent.written, step),
    write: (value) => setValue(path, value),
  };
}

export const itemSpots = (list: Spot): Spot[] =>
  (list.value as readonly unknown[]).flatMap((_, index) =>
    list.field.item ? within(list, index, list.field.item) : [],
  );
