import type { Problem } from '../../diagnostics/problem.js';
import type { Edit } from '../../text/span.js';
import type { DraftClause } from '../draft.js';

/** A change that might make a broken clause right. It is believed only once the changed line has been parsed. */
export interface Candidate {
  /** How unlikely it is: about 1 for each character that it supposes mistyped. */
  readonly cost: number;
  /** Its only fix holds the change. */
  readonly problem: Problem;
  /** Set on a guess at a word. Two that both work at one cost leave the intent unclear. */
  readonly word?: string;
}

/** Proposes changes for one kind of mistake. `next` is the clause that follows on the line. */
export type Mender = (clause: DraftClause, line: string, next: DraftClause | undefined) => Candidate[];

export const editsOf = ({ problem }: Candidate): readonly Edit[] => problem.fixes[0]?.edits ?? [];
