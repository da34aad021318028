// What the name at the head of a path refers to, and how new names come into being.
import { tooManyActors } from '../../diagnostics/limits.js';
import {
  needsName,
  soundsLikeActor,
  standIn,
  targetOutsideAction,
  templateAsActor,
  unknownActor,
  unknownName,
} from '../../diagnostics/names.js';
import { LIMITS } from '../../film/limits.js';
import type { Asset } from '../../project/catalogue.js';
import type { Entity } from '../../syntax/script.js';
import { soundOf, type Likeness } from '../../text/likeness.js';
import { BUILT_INS, type BuiltInActor } from '../../vocabulary/built-ins.js';
import { TEMPLATES } from '../../vocabulary/kinds.js';
import { builtInTemplate, UNKNOWN } from '../cast.js';
import { aloneOf, idsOf, type Member, type Template } from '../member.js';
import { entranceBefore, type Step } from '../step.js';

/** Replaced actors stay in the film, so a loop that creates one can pass this with few names in use. */
const MOST_MEMBERS = 20 * LIMITS.actors;

/** Makes an actor and gives it its name. */
export function enrol(step: Step, name: string, template: Template, entity: Entity, prefix?: Member['symbol']): Member {
  const { cast, build, clause } = step;
  const before = cast.members.length;
  const member = cast.add(name, template, step.atMs);
  cast.names.set(name, member);
  cast.misspellings.delete(name);
  build.spent.members += cast.members.length - before;
  if (cast.names.size > LIMITS.actors || build.spent.members > MOST_MEMBERS) step.exceed(tooManyActors);
  if (!template.unknown) {
    cast.sounds.add(name);
    const external = !!template.asset && build.assets.get(name) === template.asset;
    member.symbol = build.findings.declare({
      type: 'actor',
      name,
      clause,
      entity,
      kind: member.kind,
      asset: template.asset?.name,
      external,
      prefix,
    });
  }
  return member;
}

function assetTemplate({ cast }: Step, asset: Asset): Template {
  let template = cast.templates.get(asset.name);
  if (!template) {
    template = { name: asset.name, kind: asset.kind, asset, uses: asset.forms.length === 0 ? new Set() : undefined };
    cast.templates.set(asset.name, template);
  }
  return template;
}

function builtInMember(step: Step, { name }: BuiltInActor, entity: Entity): Member | undefined {
  const { cast } = step;
  switch (name) {
    case '初始舞台':
      return cast.initialStage;
    case '当前舞台':
      return cast.stage;
    case '舞台摄像机':
      return cast.set.defaultCamera;
    case '当前摄像机':
      return cast.set.camera;
    case '舞台字幕':
      return cast.set.subtitle;
    case '目标演员':
      return step.frame.target ?? step.report(targetOutsideAction, entity, undefined);
  }
}

export function isKnown({ cast, build }: Step, name: string): boolean {
  return (
    cast.names.has(name) ||
    cast.tags.has(name) ||
    cast.templates.has(name) ||
    build.assets.has(name) ||
    !!BUILT_INS.find(name)
  );
}

/** The actors that a known name stands for. */
function lookUp(step: Step, entity: Entity, name: string): readonly Member[] | undefined {
  const { cast, build } = step;
  let member = cast.names.get(name);
  const tagged = member ? undefined : cast.tags.get(name);
  if (tagged) {
    const members = [...tagged];
    const symbol = build.findings.symbol('tag', name);
    step.mean(entity, { is: 'actor', actors: idsOf(members), kind: members[0]?.kind ?? '替身', symbol });
    return members;
  }
  const builtIn = member ? undefined : BUILT_INS.find(name);
  if (builtIn) member = builtInMember(step, builtIn, entity);
  else if (!member) {
    const asset = build.assets.get(name);
    const template = asset ? assetTemplate(step, asset) : cast.templates.get(name);
    if (!template) return undefined;
    member = enrol(step, name, template, entity);
    for (const other of asset ? [asset.name, ...asset.aliases] : [])
      if (!cast.names.has(other)) cast.names.set(other, member);
  }
  if (!member) return undefined;

  if (!member.madeBy && step.atMs < member.bornMs) member.bornMs = step.atMs;
  const alone = aloneOf(member);
  const symbol = builtIn ? undefined : member.symbol;
  if (!alone.meaning || alone.meaning.symbol !== symbol || alone.meaning.builtIn !== builtIn)
    alone.meaning = { is: 'actor', actors: alone.ids, kind: member.kind, symbol, builtIn };
  step.mean(entity, alone.meaning);
  return alone.members;
}

function knownNames({ cast, build }: Step): string[] {
  const real = [...cast.names].flatMap(([name, { template }]) => (template.unknown ? [] : [name]));
  return [...real, ...cast.tags.keys(), ...cast.templates.keys(), ...build.assets.keys()];
}

/** With `introduces`, as for the subject of 入场 or 说, an unknown name is art still to be drawn. */
export function actorsNamed(step: Step, entity: Entity, introduces: boolean): readonly Member[] | undefined {
  const { cast, build } = step;
  const typed = build.nameOf(entity);
  const name = cast.misspellings.get(typed) ?? typed;
  if (introduces && cast.names.get(name)?.template.unknown) cast.names.delete(name);
  if (isKnown(step, name)) return lookUp(step, entity, name);
  if (entity.number !== undefined) return step.report(needsName, entity, '演员');
  const template = TEMPLATES.find(name);
  if (template && (introduces || !build.outline.introductionOf(name)))
    return step.report(templateAsActor, entity, template.template ?? name);
  const meant = introduces ? introduce(step, entity, name, BUILT_INS.names) : unknown(step, entity, name);
  return lookUp(step, entity, meant);
}

const only = (name: string): Likeness => ({ guesses: [name], clear: name });

/** Declares a stand-in, unless its name sounds like one that is known. It gives the name to go on with. */
function introduce(step: Step, entity: Entity, name: string, builtIns: readonly string[]): string {
  const { cast, build } = step;
  const sound = soundOf(name);
  const isHomophone = (other: string): boolean =>
    other.length === name.length && other !== name && soundOf(other) === sound;
  const builtIn = builtIns.find(isHomophone);
  const namesake = cast.sounds.find(name);
  const known =
    builtIn ?? (namesake !== undefined && isKnown(step, namesake) && isHomophone(namesake) ? namesake : undefined);
  if (known === undefined) {
    cast.templates.set(name, { name, kind: '替身', uses: new Set() });
    cast.sounds.add(name);
    step.report(standIn, entity, name);
    return name;
  }
  const details = { name, likeness: only(known), places: build.outline.placesOf(name) };
  if (builtIn) step.report(unknownName, entity, { ...details, what: '内置演员或模板', known: [] });
  else {
    build.suspect(name, [known]);
    step.report(soundsLikeActor, entity, details);
  }
  cast.misspellings.set(name, known);
  return known;
}

/** Reports an unknown name once, and goes on with the actor that was clearly meant, or else with a placeholder. */
function unknown(step: Step, entity: Entity, name: string): string {
  const { cast, build, production, clause } = step;
  const later = build.outline.introductionOf(name);
  const excused =
    build.outline.isDoubtful(name) || (later && (production.rehearsing || build.findings.isFlawed(later)));
  if (!excused) {
    const likeness = build.findings.guess(clause, entity, () => [...knownNames(step), ...BUILT_INS.names]);
    // A name that the script brings on further down is spelt right, unless only by speaking, which a misspelt one does too.
    const guessed = later && later.read.phrase?.command.id !== 'say' ? { guesses: [] } : likeness;
    build.suspect(name, guessed.guesses);
    const [places, entrance] = [build.outline.placesOf(name), entranceBefore(build, clause, name)];
    step.report(unknownActor, entity, {
      name,
      likeness: guessed,
      places,
      laterRow: later?.line.row,
      inInset: production.isInset,
      entrance,
    });
    if (guessed.clear && isKnown(step, guessed.clear)) {
      cast.misspellings.set(name, guessed.clear);
      return guessed.clear;
    }
  }
  enrol(step, name, UNKNOWN, entity);
  return name;
}

export function templateNamed(step: Step, entity: Entity): Template | undefined {
  const { cast, build } = step;
  const typed = build.nameOf(entity);
  let name = cast.misspellings.get(typed) ?? typed;
  if (!TEMPLATES.find(name) && !isKnown(step, name))
    name = introduce(step, entity, name, [...TEMPLATES.names, ...BUILT_INS.names]);
  const kind = TEMPLATES.find(name)?.name;
  const asset = cast.names.has(name) ? undefined : build.assets.get(name);
  const own = kind
    ? builtInTemplate(kind)
    : asset
      ? assetTemplate(step, asset)
      : cast.names.has(name)
        ? undefined
        : cast.templates.get(name);
  if (!own) return lookUp(step, entity, name)?.[0]?.template;
  const symbol = kind
    ? undefined
    : build.findings.declare({
        type: 'actor',
        name,
        clause: step.clause,
        entity,
        kind: own.kind,
        asset: asset?.name,
        external: !!asset,
      });
  step.mean(entity, { is: 'template', kind: own.kind, symbol });
  return own;
}
