// Commands that give names: to new actors, and to tags.
import { tooManyActors } from '../../diagnostics/limits.js';
import { nameInUse, needsName } from '../../diagnostics/names.js';
import { LIMITS } from '../../film/limits.js';
import type { Entity } from '../../syntax/script.js';
import { BUILT_INS } from '../../vocabulary/built-ins.js';
import type { ScriptSymbol } from '../analysis.js';
import { UNKNOWN } from '../cast.js';
import { hasLeft, idsOf, type Member, type Template } from '../member.js';
import { countIn, misnamed, nameIn } from '../operands/literals.js';
import { enrol, templateNamed } from '../operands/names.js';
import { allAre, subjectActors } from '../operands/subjects.js';
import type { Step } from '../step.js';

function newNameIn(step: Step, slot: number, label: string): Entity | undefined {
  const entity = nameIn(step, slot);
  if (entity?.number !== undefined) return step.report(needsName, entity, label);
  return entity && BUILT_INS.find(entity.name)
    ? step.report(nameInUse, entity, { name: entity.name, by: '内置演员' })
    : entity;
}

/** A template that cannot be used has been reported, and its actors are made as placeholders. */
function templateIn(step: Step): Template {
  const entity = nameIn(step, 0);
  const template = entity && templateNamed(step, entity);
  const piece = template?.kind === '碎片' ? step.cast.names.get(entity?.name ?? '') : undefined;
  if (piece) allAre(step, [piece], step.operand(0), () => false, '只能由碎片源切出来，不能当模板');
  return template && !piece ? template : UNKNOWN;
}

/** Frees a name. One that is in use is reported, and taken all the same, as the lines below most likely mean the new actor. */
function vacate(step: Step, name: string, entity: Entity): void {
  const { cast, clause, production } = step;
  const former = cast.names.get(name);
  if (!former) return;
  if (!hasLeft(former) && former.madeBy !== clause && !former.template.unknown && !production.rehearsing) {
    step.report(nameInUse, entity, { name, by: '演员', row: (former.madeBy ?? former.symbol?.clause)?.line.row });
  } else if (former.stage) {
    cast.exit(former, step.atMs, clause, 'replaced');
    step.emit({ do: 'exit', actor: former.id });
  }
  cast.retire(former);
  cast.names.delete(name);
}

function make(step: Step, name: string, template: Template, entity: Entity, prefix?: ScriptSymbol): Member {
  if (step.cast.tags.get(name)?.size && !step.production.rehearsing)
    step.report(nameInUse, entity, { name, by: '标签' });
  vacate(step, name, entity);
  const member = enrol(step, name, template, entity, prefix);
  member.madeBy = step.clause;
  // An async loop makes its actors once, so each round has to start them afresh.
  if (step.production.reel.loop && !member.set) step.emit({ do: 'renew', actor: member.id });
  return member;
}

export function create(step: Step): void {
  const template = templateIn(step);
  const entity = newNameIn(step, 1, '名字');
  step.chain.subject = undefined;
  if (!entity) return;
  const member = make(step, step.build.nameOf(entity), template, entity);
  step.mean(entity, { is: 'actor', actors: [member.id], kind: member.kind, symbol: member.symbol });
  step.chain.subject = [{ members: [member], span: entity, head: member.name }];
  step.clip([member], 0, template.name);
}

export function createMany(step: Step): void {
  const template = templateIn(step);
  const count = countIn(step, step.operand(1), '演员的个数') ?? 0;
  const entity = newNameIn(step, 2, '前缀');
  step.chain.subject = undefined;
  if (!entity) return;
  if (count > LIMITS.actors) step.exceed(tooManyActors);
  const prefix = step.build.nameOf(entity);
  vacate(step, prefix, entity);
  const symbol = step.build.findings.declare({
    type: 'tag',
    name: prefix,
    clause: step.clause,
    entity,
    kind: template.kind,
    asset: template.asset?.name,
  });
  const members = Array.from({ length: count }, (_, i) => make(step, `${prefix}${i + 1}`, template, entity, symbol));
  addTag(step, entity, members);
  step.chain.subject = [{ members, span: entity, head: prefix }];
  step.clip(members, 0, template.name);
}

function addTag(step: Step, entity: Entity, members: readonly Member[]): void {
  const { cast, build, clause } = step;
  const name = build.nameOf(entity);
  const tagged = cast.tags.get(name) ?? new Set();
  for (const member of members) tagged.add(member);
  cast.tags.set(name, tagged);
  cast.misspellings.delete(name);
  const kind = members[0]?.kind ?? '替身';
  const symbol = build.findings.declare({ type: 'tag', name, clause, entity, kind });
  step.mean(entity, { is: 'actor', actors: idsOf([...tagged]), kind, symbol });
}

export function tag(step: Step): void {
  const members = subjectActors(step) ?? [];
  const entity = newNameIn(step, 1, '标签名');
  if (!entity) return;
  const name = step.build.nameOf(entity);
  const namesake = step.cast.names.get(name);
  if (namesake && !namesake.template.unknown && !hasLeft(namesake)) {
    step.report(nameInUse, entity, { name, by: '演员', row: namesake.symbol?.clause.line.row });
    return;
  }
  step.cast.names.delete(name);
  addTag(step, entity, members);
}

export function untag(step: Step): void {
  removeTag(step, subjectActors(step) ?? []);
}

export function removeTag(step: Step, members: readonly Member[]): void {
  const { cast, build, production } = step;
  const entity = nameIn(step, 1);
  if (!entity) return;
  const typed = cast.misspellings.get(build.nameOf(entity)) ?? build.nameOf(entity);
  const excused = (): boolean =>
    cast.names.get(typed)?.template.unknown ?? (production.rehearsing && !!build.outline.introductionOf(typed));
  const name =
    cast.tags.has(typed) || excused() ? typed : (misnamed(step, entity, '标签', [...cast.tags.keys()]) ?? '');
  const tagged = cast.tags.get(name) ?? new Set();
  for (const member of members) tagged.delete(member);
  const symbol = build.findings.symbol('tag', name);
  if (symbol) step.mean(entity, { is: 'actor', actors: idsOf([...tagged]), kind: symbol.kind ?? '替身', symbol });
}
