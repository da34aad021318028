// Commands that write properties, and the mix-ups between their verbs.
import { wrongVerb } from '../../diagnostics/actors.js';
import { named } from '../../diagnostics/phrasing.js';
import { missingIndex, needsProperty, readOnlyProperty, wrongIndex, wrongValue } from '../../diagnostics/values.js';
import type { Expression } from '../../film/operations.js';
import type { Entity, Operand } from '../../syntax/script.js';
import { replace } from '../../text/span.js';
import { numberIn } from '../../text/spelling.js';
import {
  isList,
  isNumeric,
  propertyNamed,
  VALUE_TYPES,
  type Property,
  type ValueType,
} from '../../vocabulary/properties.js';
import { noteUse, type Member } from '../member.js';
import { nameIn } from '../operands/literals.js';
import { actorsOf, membersOf, subjectPaths } from '../operands/subjects.js';
import { colourIn, literal, notePortability, textIn, typeOf, valueIn, type Need } from '../operands/values.js';
import { AT_ONCE, type Reference, type Step } from '../step.js';
import { removeTag } from './creation.js';
import { changeForm, formNamed, noteVoice } from './acting.js';
import { definitionNamed, frameFor } from './calls.js';
import { recut, spliced } from './cutter.js';

type Target = Reference & { readonly property: Property };

const isTarget = (reference: Reference): reference is Target => !!reference.property;

const needOf = (target: Target, relative = false): Need => ({
  type: typeOf(target) as ValueType,
  what: named(target.property.name),
  property: target.property,
  relative,
});

/** Gives each reference the property that it lacks, where the value leaves no doubt of it. */
function targetsOf(
  step: Step,
  references: readonly Reference[] | undefined,
  guess: (member: Member) => string | undefined,
): readonly Target[] | undefined {
  if (references?.every(isTarget)) {
    for (const reference of references) notePortability(step, reference);
    return references;
  }
  const targets: Target[] = [];
  for (const reference of references ?? []) {
    const [member] = reference.members;
    let { property } = reference;
    if (!property && member) {
      const name = guess(member);
      const fits =
        name !== undefined &&
        !!step.phrase.operands[0] &&
        reference.members.every(({ kind }) => propertyNamed(name).kinds.includes(kind));
      if (!member.template.unknown)
        step.report(needsProperty, reference.span, {
          name: member.part?.name ?? reference.head,
          property: fits ? name : undefined,
        });
      if (!fits) return undefined;
      property = propertyNamed(name);
    }
    notePortability(step, reference);
    if (property) targets.push(property === reference.property ? (reference as Target) : { ...reference, property });
  }
  return references && targets;
}

const positionIfPair = ({ entities, offsets }: Operand): string | undefined =>
  offsets.length > 0 ||
  entities.at(-1)?.name === '位置' ||
  (entities.length === 2 &&
    entities.every(({ number }) => number !== undefined && (number === 0 || Math.abs(number) > 5)))
    ? '位置'
    : undefined;

/** Carries out one clause's writes, which all start together. */
function write(
  step: Step,
  targets: readonly Target[],
  valueFor: (target: Target) => Expression | undefined,
  sign?: 1 | -1,
  typed = false,
): void {
  let durationMs = 0;
  for (const target of targets) {
    const { property, members, item, component } = target;
    const value = property.readOnly ? step.report(readOnlyProperty, target.span, property.name) : valueFor(target);
    if (!value) continue;
    const animates =
      !property.buildTime && (isNumeric(property.type) || (typed && property.type === 'text' && !property.choices));
    const pace = animates ? step.takePace() : AT_ONCE;
    durationMs = Math.max(durationMs, pace.durationMs);
    for (const member of members) {
      const place = { actor: member.id, property: property.name, item, component };
      noteWrite(member, target, !sign && pace.durationMs === 0 && step.atMs <= (member.presence[0]?.atMs ?? Infinity));
      if (property.name === '声线') noteVoice(member, value);
      if (pace.durationMs > 0 && !member.set) step.expectOnStage(member, target.span);
      if (member.cutter && property.buildTime && property.name !== '贴图模式')
        writeCutter(step, member, target, value, sign);
      else step.emit(sign ? { do: 'add', place, value, sign, pace } : { do: 'set', place, value, pace });
    }
    step.clip(members, pace.durationMs, property.name);
  }
  step.moveTo(step.atMs + durationMs);
}

function noteWrite(member: Member, { property, component }: Target, atOnce: boolean): void {
  const isPosition = (property.storedAs ?? property.name) === '相对位置';
  if (isPosition) member.placedAtOnce ??= atOnce && component === undefined;
  if (property.name === '文本') (member.part?.root ?? member).template.uses?.add('text');
  else if (property.name !== '置顶')
    noteUse(member, property.name === '声线' ? 'speaks' : isPosition ? 'moves' : 'shown');
}

function writeCutter(step: Step, member: Member, target: Target, value: Expression, sign: 1 | -1 | undefined): void {
  const { cutter } = member;
  if (!cutter || value.is !== 'literal') return;
  const { property, item = 0, component } = target;
  const numbers = value.value as readonly number[];
  if (property.type === 'text') recut(step, member, { prefix: value.value as string });
  else if (property.type === 'actors')
    recut(step, member, {
      sources: spliced(
        step,
        target,
        cutter.sources,
        numbers.flatMap((id) => step.cast.members[id] ?? []),
      ),
    });
  else {
    const former = cutter.cuts[item] ?? [0, 0, 0];
    const [part = 0] = numbers;
    const cut =
      component === undefined ? numbers : former.with(component, sign ? (former[component] ?? 0) + sign * part : part);
    recut(step, member, { cuts: spliced(step, target, cutter.cuts, [cut]) });
  }
}

/** Makes the 画中画 that a 分镜 property is set on show that shot. */
function showShot(step: Step, { members }: Target, entity: Entity): Expression | undefined {
  const shot = definitionNamed(step, entity, 'shot');
  const frame = shot && frameFor(step, shot);
  if (!shot || !frame) return undefined;
  if (!step.production.rehearsing) {
    const inset = step.runner.inset(shot, frame);
    for (const member of members) step.emit({ do: 'show', actor: member.id, inset });
  }
  return literal(shot.name);
}

function assign(step: Step, references: readonly Reference[] | undefined): void {
  const operand = step.operand(1);
  const first = operand.entities[0];
  const targets = targetsOf(step, references, () => positionIfPair(operand));
  write(step, targets ?? [], (target) => {
    const need = needOf(target);
    if (isList(need.type)) return step.report(missingIndex, target.span, target.property.name);
    if (target.property.name === '分镜' && operand.entities.length === 1) return showShot(step, target, first);
    if (target.property.name === '播放方向' && first.number === 0)
      return step.report(wrongValue, operand, { what: need.what, needs: '【1】或【-1】', sample: '【-1】' });
    return valueIn(step, operand, need);
  });
}

export function set(step: Step): void {
  const references = subjectPaths(step);
  const { entities } = step.operand(1);
  const entity = entities[0];
  const members = references?.every(({ property }) => !property) ? membersOf(references) : [];
  const isForm =
    entities.length === 1 &&
    entity.number === undefined &&
    members.length > 0 &&
    members.every((member) => !member.part && formNamed(member, entity.name));
  if (!isForm) {
    assign(step, references);
    return;
  }
  step.correctVerb('morph', '换的是形态而不是属性');
  changeForm(step, members, entity);
}

export function morph(step: Step): void {
  const written = !!step.phrase.operands[0];
  const references = subjectPaths(step, 'any');
  if (
    written &&
    references?.some(({ property }) => property && property.type !== 'actor' && property.type !== 'actors')
  ) {
    step.correctVerb('set', '改的是属性而不是形态');
    assign(step, references);
    return;
  }
  const owners = written && references?.some(({ property }) => property) ? actorsOf(step, step.operand(0)) : references;
  const entity = nameIn(step, 1);
  if (owners && entity) changeForm(step, membersOf(owners), entity);
}

/** 增加 and 减少. */
export function add(step: Step): void {
  const operand = step.operand(1);
  const targets = targetsOf(step, subjectPaths(step), () => positionIfPair(operand));
  const valueFor = (target: Target): Expression | undefined => {
    const need = needOf(target, true);
    if (isNumeric(need.type)) return valueIn(step, operand, need);
    if (isList(need.type)) return step.report(missingIndex, target.span, target.property.name);
    return step.report(wrongVerb, step.verb, {
      why: `${need.what}是${VALUE_TYPES[need.type].name}，不能${step.phrase.command.name}`,
      verb: '变更为',
    });
  };
  write(step, targets ?? [], valueFor, step.phrase.command.id === 'increase' ? 1 : -1);
}

export function setText(step: Step): void {
  const { passage } = step.phrase;
  const targets = targetsOf(step, subjectPaths(step), ({ kind }) => (kind === '字幕' ? '内容' : '文本'));
  if (!passage) return;
  const { value, start, end } = passage;
  const asEntity: Entity = { start, end, name: value, inner: { start: start + 1, end: end - 1 }, owned: false };
  const valueFor = (target: Target): Expression | undefined => {
    const need = needOf(target);
    if (target.property.name === '分镜') return showShot(step, target, asEntity);
    if (need.type === 'colour') return colourIn(step, value, passage, need, (text) => `“${text}”`, asEntity);
    if (need.type === 'text') return textIn(step, value, need, asEntity);
    const [first = asEntity, ...more] = value
      .split(/[，,\s]+/)
      .map((name): Entity => ({ ...asEntity, name, number: numberIn(name) }));
    const brackets = [first, ...more].map(({ name }) => `【${name}】`).join('');
    step.correctVerb(
      'set',
      `${need.what}是${VALUE_TYPES[need.type].name}而不是文本`,
      replace(step.inFile({ start: step.verb.start, end }), `变更为${brackets}`),
    );
    return isList(need.type) ? undefined : valueIn(step, { start, end, entities: [first, ...more], offsets: [] }, need);
  };
  write(step, targets ?? [], valueFor, undefined, true);
}

export function remove(step: Step): void {
  const operand = step.operand(1);
  const [entity] = operand.entities;
  const references = subjectPaths(step);
  if (references?.every(({ property }) => !property) && step.cast.tags.has(entity.name)) {
    step.correctVerb('untag', `${named(entity.name)}是标签`);
    removeTag(step, membersOf(references));
    return;
  }
  for (const target of targetsOf(step, references, ({ kind }) => (kind === '舞台' ? '特效列表' : undefined)) ?? []) {
    const { property, members, span } = target;
    const index = operand.entities.length === 1 ? entity.number : undefined;
    if (!isList(property.type) || (index === undefined && property.type === 'cuts')) {
      step.report(wrongValue, isList(property.type) ? operand : span, {
        what: '“移除”',
        needs: '一个列表和它的序号',
        sample: '【特效列表】移除【1】',
      });
    } else if (index !== undefined && !(Number.isInteger(index) && index >= 1)) {
      step.report(wrongIndex, entity, { list: property.name, writing: false, meant: index === 0 ? 1 : undefined });
    } else {
      const removed = index === undefined ? membersOf(actorsOf(step, operand) ?? []) : [];
      for (const member of members)
        removeFrom(step, member, { ...target, span: operand, item: index && index - 1 }, removed);
      step.clip(members, 0, property.name);
    }
  }
}

function removeFrom(step: Step, member: Member, target: Target, removed: readonly Member[]): void {
  const { cutter } = member;
  const place = { actor: member.id, property: target.property.name, item: target.item };
  if (cutter && target.property.type === 'cuts')
    recut(step, member, { cuts: spliced(step, target, cutter.cuts, [], 1) });
  else if (cutter) {
    const sources =
      target.item === undefined
        ? cutter.sources.filter((source) => !removed.includes(source))
        : spliced(step, target, cutter.sources, [], 1);
    recut(step, member, { sources });
  } else if (target.item !== undefined) step.emit({ do: 'remove', place });
  else for (const { id } of removed) step.emit({ do: 'remove', place, member: id });
}
