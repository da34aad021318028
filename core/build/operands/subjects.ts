// Operands that name actors or properties, and the subject that a clause takes from the one before it.
import { needsOneActor, wrongKind } from '../../diagnostics/actors.js';
import { missingSubject } from '../../diagnostics/names.js';
import type { Entity, Operand } from '../../syntax/script.js';
import type { Span } from '../../text/span.js';
import { syntaxOf } from '../../vocabulary/commands.js';
import type { Member } from '../member.js';
import { refer, type Reference, type Step } from '../step.js';
import { actorsIn, pathsIn, resolvePath, type Wanted } from './paths.js';

/** Nearly always all of them are, and the list need not be copied. */
const defined = (references: (Reference | undefined)[]): Reference[] =>
  references.every((reference) => !!reference) ? references : references.filter((reference) => !!reference);

/** The paths that resolve. One that does not has been reported, and leaves the others to play. */
function resolveAll(step: Step, paths: readonly (readonly Entity[])[], wanted: Wanted): Reference[] | undefined {
  const references = defined(paths.map((path) => resolvePath(step, path, wanted)));
  for (const { members } of references) step.build.spent.steps += members.length >> 2;
  return references.length > 0 ? references : undefined;
}

export function actorsOf(step: Step, operand: Operand, wanted: Wanted = 'actors'): Reference[] | undefined {
  const resolved = resolveAll(step, pathsIn(step, operand.entities), wanted);
  if (!resolved?.some(({ property }) => property)) return resolved;
  const references = defined(resolved.map((reference) => actorsIn(step, reference, reference.span)));
  return references.length > 0 ? references : undefined;
}

export function oneActor(step: Step, operand: Operand): Member | undefined {
  const references = actorsOf(step, operand);
  return references && single(step, membersOf(references), operand, references[0]?.head ?? '');
}

export function single(step: Step, members: readonly Member[], span: Span, name: string): Member | undefined {
  return members.length === 1 ? members[0] : step.report(needsOneActor, span, { name, count: members.length });
}

export function membersOf(references: readonly Reference[]): readonly Member[] {
  return references.length === 1
    ? (references[0]?.members ?? [])
    : [...new Set(references.flatMap(({ members }) => members))];
}

function carried(step: Step): readonly Reference[] | undefined {
  const { subject, spoiled } = step.chain;
  if (subject) return subject.map((reference) => ({ ...reference, span: step.verb }));
  return spoiled ? undefined : step.report(missingSubject, step.phrase, syntaxOf(step.phrase.command));
}

/** The actors that a clause is about. After a clause about a property, they are that property's owners. */
export function subjectActors(step: Step, wanted: Wanted = 'actors'): readonly Member[] | undefined {
  const operand = step.phrase.operands[0];
  const references = operand ? actorsOf(step, operand, wanted) : carried(step);
  step.chain.subject = references?.map(({ members, span, head }) => refer(members, span, head));
  return references && membersOf(references);
}

/** The paths that a clause is about, which may or may not end in a property. */
export function subjectPaths(step: Step, wanted: Wanted = 'property'): readonly Reference[] | undefined {
  const operand = step.phrase.operands[0];
  if (!operand) return carried(step);
  const paths = pathsIn(step, operand.entities);
  if (paths.length === 1) return (step.chain.subject = resolveAll(step, paths, wanted));
  // 【甲】【乙】的【位置】 is the position of both.
  const tail = wanted === 'property' ? (paths.at(-1)?.slice(1) ?? []) : [];
  const whole = paths.map((path) => (path.length === 1 && path !== paths.at(-1) ? [...path, ...tail] : path));
  return (step.chain.subject = resolveAll(step, whole, wanted));
}

export const subjectSpan = (step: Step): Span => step.phrase.operands[0] ?? step.verb;

/** Whether all the actors can do what a command asks. An unknown one can do anything. */
export function allAre(
  step: Step,
  members: readonly Member[],
  span: Span,
  fits: (member: Member) => boolean,
  needs: string,
): boolean {
  const misfit = members.find((member) => !member.template.unknown && !fits(member));
  if (misfit) step.build.suspectTemplate(misfit.template);
  if (misfit)
    step.report(wrongKind, span, {
      name: misfit.name,
      kind: misfit.part ? `${misfit.part.root.name}的一部分` : misfit.kind,
      needs,
    });
  return !misfit;
}
