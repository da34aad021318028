// Commands that an actor carries out itself: speaking, changing form, playing and going round another.

import { unusableAsset } from '../../diagnostics/assets.js';
import { named } from '../../diagnostics/phrasing.js';
import type { Expression } from '../../film/operations.js';
import type { Sound } from '../../project/catalogue.js';
import { takeFor, type Line } from '../../speech/takes.js';
import type { Entity } from '../../syntax/script.js';
import type { Span } from '../../text/span.js';
import { lexiconOf } from '../../text/spelling.js';
import { kindOf } from '../../vocabulary/kinds.js';
import { propertyNamed } from '../../vocabulary/properties.js';
import { idsOf, noteUse, type Member } from '../member.js';
import { misnamed } from '../operands/literals.js';
import { isKnown } from '../operands/names.js';
import { allAre, oneActor, subjectActors, subjectSpan } from '../operands/subjects.js';
import { valueIn } from '../operands/values.js';
import { estimateSpeech } from '../speech-length.js';
import type { Step } from '../step.js';
import { playShot } from './calls.js';
import { isSpatial } from './staging.js';

const lengths = new WeakMap<object, number>();

/** The 声线 that the script has given each speaker so far, in reading order. */
const voicesSet = new WeakMap<Member, string>();

export function noteVoice(member: Member, value: Expression): void {
  if (value.is === 'literal') voicesSet.set(member, value.value as string);
}

function soundsOf(step: Step, members: readonly Member[], line: Line & Span): { actor: number; sound: Sound }[] {
  return members.flatMap((member) => {
    const speaker = { name: member.name, asset: member.template.asset, voice: voicesSet.get(member) };
    const take = takeFor(step.build.catalogue.dubbing, speaker, line);
    if (!take) return [];
    if ('file' in take) return { actor: member.id, sound: take };
    step.report(unusableAsset, line, take);
    return [];
  });
}

function estimateOf(line: Line): number {
  const durationMs = lengths.get(line) ?? estimateSpeech(line.value);
  lengths.set(line, durationMs);
  return durationMs;
}

export function say(step: Step): void {
  const members = subjectActors(step, 'newcomers');
  const { passage } = step.phrase;
  const canSpeak = ({ kind }: Member): boolean => propertyNamed('声线').kinds.includes(kind);
  if (
    !members?.length ||
    !passage ||
    !allAre(step, members, subjectSpan(step), canSpeak, '没有【声线】，不会说话。只有角色才能“说”')
  )
    return;
  const voices = soundsOf(step, members, passage);
  const estimated = voices.length < members.length;
  const durationMs = voices.reduce(
    (longest, { sound }) => Math.max(longest, Math.round(sound.durationMs)),
    estimated ? estimateOf(passage) : 1,
  );
  for (const member of members) noteUse(member, 'speaks');
  step.emit({
    do: 'say',
    actors: idsOf(members),
    stage: step.cast.stage.id,
    text: passage.value,
    voices,
    durationMs,
  });
  step.clip(members, durationMs, passage.value, estimated);
  step.moveTo(step.atMs + durationMs);
}

/** The forms that an actor has. A stand-in has any. */
export function formsOf({ kind, template, part }: Member): readonly string[] | undefined {
  if (template.uses ?? template.unknown) return undefined;
  return kindOf(kind).forms ?? (part ? [] : (template.asset?.forms.map(({ name }) => name) ?? []));
}

export function formNamed(member: Member, name: string): string | undefined {
  const forms = formsOf(member);
  return !forms || forms.includes(name) ? name : kindOf(member.kind).forms && lexiconOf(forms).find(name);
}

export function changeForm(step: Step, members: readonly Member[], entity: Entity): void {
  if (!allAre(step, members, subjectSpan(step), (member) => formsOf(member)?.length !== 0, '没有可以变换的形态'))
    return;
  const lacking = members.find((member) => formNamed(member, entity.name) === undefined);
  const name = lacking ? misnamed(step, entity, '形态', formsOf(lacking) ?? [], lacking.name) : entity.name;
  if (name === undefined) return;
  for (const member of members) {
    const form = formNamed(member, name);
    if (form === undefined) continue;
    if (member === members[0]) step.mean(entity, { is: 'form', name: form, kind: member.kind });
    if (!formsOf(member)) member.symbol?.used.forms.add(form);
    step.emit({ do: 'morph', actor: member.id, form });
  }
  step.clip(members, 0, name);
}

/** 播放, 暂停 and 重置. */
export function transport(step: Step): void {
  const action = step.phrase.command.id as 'play' | 'pause' | 'reset';
  const [entity, ...more] = step.phrase.operands[0]?.entities ?? [];
  if (
    action === 'play' &&
    entity &&
    more.length === 0 &&
    !isKnown(step, entity.name) &&
    step.build.outline.defined.shot.has(entity.name)
  ) {
    step.correctVerb('playShot', `${named(entity.name)}是分镜`);
    playShot(step, entity);
    return;
  }
  const members = subjectActors(step);
  const needs = `不能${step.phrase.command.name}。能播放的是音频、视频特效、表情、图片序列特效、粒子特效和画中画`;
  if (!members || !allAre(step, members, subjectSpan(step), ({ kind }) => !!kindOf(kind).playable, needs)) return;
  for (const member of members) {
    noteUse(member, 'plays');
    step.emit({ do: action, actor: member.id });
  }
  step.clip(members);
}

export function orbit(step: Step): void {
  const [members, centre] = [subjectActors(step), oneActor(step, step.operand(1))];
  const degrees = valueIn(step, step.operand(2), { type: 'number', what: '旋转的角度' });
  if (!members || !centre || !degrees) return;
  if (
    !allAre(step, members, subjectSpan(step), isSpatial, '没有位置') ||
    !allAre(step, [centre], step.operand(1), isSpatial, '没有位置')
  )
    return;
  const pace = step.takePace();
  const sign = step.phrase.command.id === 'orbitClockwise' ? 1 : -1;
  for (const member of members) {
    noteUse(member, 'moves');
    if (pace.durationMs > 0) step.expectOnStage(member, subjectSpan(step));
    step.emit({ do: 'orbit', actor: member.id, around: centre.id, degrees, sign, pace });
  }
  step.clip(members, pace.durationMs, centre.name);
  step.moveTo(step.atMs + pace.durationMs);
}
