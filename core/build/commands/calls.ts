// Definitions, and the commands that run shots and actions.
import { tooDeep } from '../../diagnostics/limits.js';
import { similarAction } from '../../diagnostics/names.js';
import { named } from '../../diagnostics/phrasing.js';
import { recursion } from '../../diagnostics/timing.js';
import { LIMITS } from '../../film/limits.js';
import type { Entity } from '../../syntax/script.js';
import { soundOf } from '../../text/likeness.js';
import { replace } from '../../text/span.js';
import { noteUse, type Member } from '../member.js';
import { misnamed, nameIn } from '../operands/literals.js';
import { subjectActors, subjectSpan } from '../operands/subjects.js';
import { DEFINITION_WORDS, type Definition, type DefinitionType } from '../outline.js';
import type { Frame, Step } from '../step.js';

const ESTIMATED_ACTION_MS = 1000;
/** Blocks and calls have a limit each, and together they must still fit on the stack. */
const DEEPEST_FRAME = 4 * LIMITS.depth;

export function meanDefinition(step: Step, entity: Entity, { type, name }: Definition): void {
  const symbol = step.build.findings.symbol(type, name);
  if (symbol) step.mean(entity, { is: 'symbol', symbol });
}

/** A definition does nothing where it stands. */
export function define(step: Step): void {
  const entity = nameIn(step, 0);
  const definition =
    entity && step.build.outline.defined[step.phrase.command.id as DefinitionType].get(step.build.nameOf(entity));
  if (entity && definition) meanDefinition(step, entity, definition);
}

export function definitionNamed(step: Step, entity: Entity, type: DefinitionType): Definition | undefined {
  const known = step.build.outline.defined[type];
  const definition =
    known.get(step.build.nameOf(entity)) ??
    known.get(misnamed(step, entity, DEFINITION_WORDS[type], [...known.keys()]) ?? '');
  if (definition) meanDefinition(step, entity, definition);
  return definition;
}

/** The frame to run a definition in, unless that would close a circle. */
export function frameFor(step: Step, definition: Definition, target?: Member): Frame | undefined {
  const { calls, depth } = step.frame;
  const { severed } = step.build;
  if (calls.includes(definition) && !severed.has(step.clause)) {
    severed.add(step.clause);
    const path = [...calls.slice(calls.indexOf(definition)), definition].map(({ name }) => name);
    step.report(recursion, step.phrase, {
      what: `${DEFINITION_WORDS[definition.type]}${named(definition.name)}`,
      path,
    });
  }
  if (severed.has(step.clause)) return undefined;
  if (calls.length >= LIMITS.depth || depth >= DEEPEST_FRAME) step.exceed(tooDeep);
  const passedOn = target && target === step.frame.target ? step.frame.performer : undefined;
  return step.inner({
    calls: [...calls, definition],
    target,
    performer: passedOn ?? { clause: step.clause, span: subjectSpan(step) },
  });
}

/** Runs a definition from the chain's cursor, and gives the time at which it ends. */
function call(step: Step, definition: Definition, target?: Member): number {
  const { build, production, atMs } = step;
  const frame = frameFor(step, definition, target);
  if (!frame) return atMs;
  // A body that is only being checked need not check again what it calls.
  const known = production.rehearsing ? build.lengths.get(definition) : undefined;
  if (known !== undefined) return atMs + known;
  const band = step.clip(target ? [target] : [], 0, definition.name);
  const endMs = step.runner.block(definition.clause.block, frame, atMs);
  band.endMs = Math.max(atMs, endMs);
  build.lengths.set(definition, endMs - atMs);
  return endMs;
}

export function playShot(step: Step, entity = nameIn(step, 0)): void {
  const shot = entity && definitionNamed(step, entity, 'shot');
  if (shot) step.moveTo(call(step, shot));
}

export function perform(step: Step): void {
  const members = subjectActors(step);
  const entity = nameIn(step, 1);
  if (!entity) return;
  const typed = step.build.nameOf(entity);
  const name = members ? actionNamed(step, entity, typed, members) : typed;
  const definition = step.build.outline.defined.action.get(name ?? '');
  if (definition) meanDefinition(step, entity, definition);
  if (name === undefined || !members?.length) return;
  let endMs = -Infinity;
  for (const member of members) {
    noteUse(member, 'performs');
    endMs = Math.max(
      endMs,
      definition
        ? call(step, definition, member)
        : performOwn(step, member, name, member === members[0] ? entity : undefined),
    );
  }
  step.moveTo(endMs);
}

const acceptsAny = ({ kind, part, template }: Member): boolean =>
  kind === '替身' || (!part && !!template.asset?.unread);
const ownActionsOf = (member: Member): readonly string[] =>
  member.part ? [] : (member.template.asset?.actions.map(({ name }) => name) ?? []);

function actionNamed(step: Step, entity: Entity, name: string, members: readonly Member[]): string | undefined {
  const { defined } = step.build.outline;
  if (defined.action.has(name)) return name;
  const lacking = members.find((member) => !acceptsAny(member) && !ownActionsOf(member).includes(name));
  if (lacking && defined.code.has(name)) {
    step.correctVerb('runCode', `${named(name)}是动画代码`);
    step.runner.replay(step);
    return undefined;
  }
  if (lacking && defined.shot.has(name)) {
    step.correctVerb('playShot', `${named(name)}是分镜`, replace(step.inFile(step.phrase), `播放分镜【${name}】`));
    playShot(step, entity);
    return undefined;
  }
  if (lacking)
    return misnamed(step, entity, '动作', [...defined.action.keys(), ...ownActionsOf(lacking)], lacking.name);
  if (members.some(acceptsAny) && defined.action.size > 0) {
    const likeness = step.build.findings.guess(step.clause, entity, () => defined.action.keys());
    const { clear } = likeness;
    if (clear && (name.length > 2 || soundOf(clear) === soundOf(name)))
      step.report(similarAction, entity, { name, likeness, places: [step.inFile(entity.inner)] });
  }
  return name;
}

function performOwn(step: Step, member: Member, name: string, entity: Entity | undefined): number {
  const action = member.template.asset?.actions.find((own) => own.name === name);
  const durationMs = action?.durationMs ?? ESTIMATED_ACTION_MS;
  if (entity) step.mean(entity, { is: 'own-action', name, action });
  if (!action) member.symbol?.used.actions.add(name);
  step.expectOnStage(member, subjectSpan(step));
  step.emit({ do: 'perform', actor: member.id, action: name, durationMs });
  step.clip([member], durationMs, name, !action);
  return step.atMs + durationMs;
}
