// Where a constraint's keyed values lie after its start in a pose.
import { CHOICES, FIELDS, type ConstraintData } from '../data.js';

export type Constraint<Kind extends ConstraintData['is']> = Extract<ConstraintData, { is: Kind }>;

const indexesOf = <Name extends string>(names: readonly Name[]): Readonly<Record<Name, number>> =>
  Object.fromEntries(names.map((name, i) => [name, i])) as Record<Name, number>;

export const IK = indexesOf(FIELDS.ik);
export const IK_SWITCH = indexesOf(CHOICES.ik);
export const TRANSFORM = indexesOf(FIELDS.transform);
export const PATH = indexesOf(FIELDS.path);
export const PHYSICS = indexesOf(FIELDS.physics);
