// A built script that edits can be tried on.
import type { Analysis } from '../build/analysis.js';
import type { Sandbox } from '../code/runner.js';
import type { Clip } from '../film/film.js';
import type { PhysicsEngine } from '../physics/interfaces.js';
import type { Player } from '../scene/player.js';
import { inFile, type Block, type Clause, type Entity, type Sentence } from '../syntax/script.js';
import { applyEdits, replace, type Edit } from '../text/span.js';

export interface Draft {
  readonly analysis: Analysis;
  readonly sandbox?: Sandbox;
  /** For a film that simulates: a player that has come to the time of the direction, and what trials need. */
  readonly simulation?: {
    readonly player: Player;
    readonly physics: PhysicsEngine;
    /** Whether the writer has waited long enough. */
    readonly isOverdue: () => boolean;
  };
  /** Builds another text in the same project. */
  build(text: string): Analysis;
}

export const buildEdited = (draft: Draft, edits: readonly Edit[]): Analysis =>
  draft.build(applyEdits(draft.analysis.script.text, edits));

export const errorsIn = ({ problems }: Analysis): number =>
  problems.filter(({ severity }) => severity === 'error').length;

export const clauseOf = ({ script }: Analysis, { source }: Clip): Clause => script.clauses[source] as Clause;

/** Every run of a clip's clause, those in a 画中画 too. */
export const runsOf = ({ film }: Analysis, { source }: Clip): Clip[] =>
  [film, ...film.insets].flatMap(({ clips }) => clips.filter((clip) => clip.source === source));

export function sentenceOf({ sentences }: Block, clause: Clause): Sentence {
  const sentence = sentences.findLast((chains) => (chains[0]?.[0]?.index ?? Infinity) <= clause.index) ?? [];
  const head = sentence.flat().findLast(({ index }) => index <= clause.index);
  return head !== clause && head?.block ? sentenceOf(head.block, clause) : sentence;
}

/** Only the digits change, so the brackets and any spaces in them stay as they were typed. */
export function renumber(clause: Clause, entity: Entity, value: number): Edit[] {
  const tidy = Number(value.toFixed(3));
  return tidy === entity.number ? [] : [replace(inFile(clause, entity.inner), String(tidy))];
}
