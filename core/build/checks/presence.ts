// An actor's comings and goings are known in time order only once a film is whole.
import { offStage } from '../../diagnostics/actors.js';
import { inFile } from '../../syntax/script.js';
import { resembling } from '../../text/likeness.js';
import { insert } from '../../text/span.js';
import type { Member, Presence } from '../member.js';
import type { Production } from '../production.js';
import { entranceBefore } from '../step.js';

function latestBy(history: readonly Presence[], atMs: number): Presence | undefined {
  let [low, high] = [0, history.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((history[middle]?.atMs ?? 0) <= atMs) low = middle + 1;
    else high = middle;
  }
  return history[low - 1];
}

/** Warns once for each stretch in which an actor is animated off stage. */
export function checkPresence({ animations, build, cast }: Production): void {
  const histories = new Map<Member, readonly Presence[]>();
  const reported = new Set<Member | Presence | Presence['clause']>();
  for (const { member, atMs, clause, span } of animations) {
    let history = histories.get(member);
    if (!history)
      histories.set(member, (history = member.presence.toSorted((a, b) => (a.atMs === b.atMs ? 0 : a.atMs - b.atMs))));
    const latest = latestBy(history, atMs);
    const cause = latest ?? member.madeBy ?? member;
    if ((latest && !latest.absence) || reported.has(cause) || member.template.unknown) continue;
    reported.add(cause);
    const { name, madeBy } = member;
    const mark = latest ?? history.find(({ absence }) => !absence);
    const blamed = latest?.clause ?? madeBy;
    if (
      build.outline.isDoubtful(name) ||
      (blamed && blamed !== clause && build.findings.isFlawed(blamed)) ||
      (madeBy && brokeAfter(build.script.clauses, madeBy.index))
    )
      continue;
    if (!mark && !madeBy && member.template.uses) build.suspect(name, resembling(name, cast.templates.keys()).guesses);
    const why = latest?.absence ?? (mark ? 'later' : 'never');
    const entrance =
      why === 'never' && madeBy
        ? insert(inFile(madeBy, madeBy.read).end, '，入场')
        : entranceBefore(build, clause, name);
    build.findings.report(
      clause,
      offStage.at(inFile(clause, span), { name, why, row: mark?.clause?.line.row, entrance }),
    );
  }

  /** Whether the clause after a creation, which is nearly always its 入场, was not understood. */
  function brokeAfter(clauses: typeof build.script.clauses, index: number): boolean {
    const next = clauses[index + 1];
    return !!next && next.line === clauses[index]?.line && build.findings.isFlawed(next);
  }
}
