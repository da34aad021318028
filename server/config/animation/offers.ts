// What completion offers in a graph, a montage, and the keys of actor.json that lead to them.
import type { JSONPath, Node } from 'jsonc-parser';
import { GRAPH_SCHEMA_VERSION } from '../../../core/assets/graphs/shared-keys.js';
import { CONDITION_WORDS, parseCondition } from '../../../core/graph/conditions.js';
import { MACHINE_TYPE } from '../../../core/graph/machine.js';
import type { NodeType } from '../../../core/graph/node.js';
import { NODE_TYPES, nodeFormatOf, referencesOf } from '../../../core/graph/registry.js';
import type { Field, Format } from '../../../core/json/format.js';
import { membersOf, nodeAt } from '../../../core/json/tree.js';
import { durationOfFrames } from '../../../core/ledger/frames.js';
import type { Span } from '../../../core/text/span.js';
import { escapeMarkdown } from '../../markdown.js';
import { card } from '../../script/features/cards/writing.js';
import type { Offer } from '../offer.js';
import { fits } from '../paths.js';
import { mentionsIn, type Role, roleAt } from './mentions.js';
import { namesFor } from './names.js';
import type { Setting } from './setting.js';
import { starterFor } from './starter.js';

/** As a format's `fieldAt`, but a node has the keys of its own type. */
export function fieldIn(format: Format, root: Node | undefined, path: JSONPath): Field | undefined {
  const [first, name = '', ...rest] = path;
  const own = first === 'nodes' ? nodeFormatOf(nodeAt(root, first, name, 'type')?.value) : undefined;
  return own ? own.fieldAt(rest) : format.fieldAt(path);
}

/** The least that a field accepts. */
function sampleOf({ examples, properties, required = [], items, anyOf }: Field): unknown {
  const [example] = examples ?? [];
  const isEmpty = example === undefined || JSON.stringify(example) === '[]' || JSON.stringify(example) === '{}';
  if (!isEmpty) return structuredClone(example);
  if (properties) return Object.fromEntries(required.map((key) => [key, sampleOf(properties[key] ?? {})]));
  if (items) return [sampleOf(items)];
  return example ?? (anyOf?.[0] ? sampleOf(anyOf[0]) : '');
}

/** The least machine has one state, and would not show how to write a transition. */
const TWO_STATES = {
  type: MACHINE_TYPE,
  states: { 站着: '', 走着: '' },
  transitions: [
    { from: '站着', to: '走着', when: '移动速度 > 10' },
    { from: '走着', to: '站着', when: '移动速度 <= 10' },
  ],
};

/** The names of a sample that this character does not have give way to some that it has. */
function templateOf(setting: Setting, { type }: NodeType): unknown {
  const node = type === MACHINE_TYPE ? structuredClone(TWO_STATES) : sampleOf(nodeFormatOf(type)?.jsonSchema ?? {});
  const used = new Set<unknown>(referencesOf(node).map(({ value }) => value));
  for (const { kind, path, value, isKey } of referencesOf(node)) {
    const names = namesFor(setting, { kind: kind === 'input' ? 'clip' : kind }).map(({ name }) => name);
    if (isKey || names.length === 0 || names.includes(String(value))) continue;
    if (kind === 'state' || (kind === 'slot' && value !== '')) continue;
    const name = names.find((each) => !used.has(each)) ?? names[0];
    const parent = path.slice(0, -1).reduce((part, step) => Reflect.get(part as object, step) as unknown, node);
    Reflect.set(parent as object, path.at(-1) ?? '', name);
    used.add(name);
  }
  return node;
}

const aboutType = ({ title, help }: NodeType): string => card(`**${title}**`, escapeMarkdown(help));

function templates(setting: Setting, isNamed: boolean): Offer[] {
  const taken = membersOf(nodeAt(setting.root, 'nodes'));
  return NODE_TYPES.map((type): Offer => {
    let name = type.title;
    for (let count = 2; taken.has(name); count++) name = `${type.title}${count}`;
    const node = templateOf(setting, type);
    const shared = { label: type.title, alias: type.type, detail: type.type, about: (): string => aboutType(type) };
    return { ...shared, isTemplate: true, ...(isNamed ? { value: name, start: node } : { value: node }) };
  });
}

/** The node itself and all that draw on it, any of which would make a cycle as its input. */
function downstreamOf(setting: Setting, node: string): Set<string> {
  const names = new Set([node]);
  for (const name of names)
    for (const { kind, name: input, within } of mentionsIn(setting))
      if (kind === 'input' && input === name && within !== undefined) names.add(within);
  return names;
}

function nameOffers(setting: Setting, role: Role, start?: unknown): Offer[] {
  const barred = role.kind === 'input' && role.within !== undefined ? downstreamOf(setting, role.within) : undefined;
  const seen = new Set(barred);
  return namesFor(setting, role)
    .filter(({ name }) => !seen.has(name) && seen.add(name))
    .map(({ name, detail, about }) => ({ value: name, detail, about, start }));
}

/** The keys of an object whose keys are names. The key that is being typed is empty in `setting`. */
export function animationKeys(setting: Setting, path: JSONPath, member: Field | undefined): Offer[] {
  if (setting.is === 'graph' && fits(path, 'nodes')) return templates(setting, true);
  const role = roleAt(setting, [...path, ''], true);
  if (!role || role.kind === 'parameter' || role.kind === 'section' || role.kind === 'state') return [];
  return nameOffers(setting, role, member?.examples?.[0] ?? (role.kind === 'bone' && setting.is === 'graph' ? 1 : ''));
}

function timeOffers(fps: number, typed: string): Offer[] {
  const amount = Number(/^"?(\d{1,5})/.exec(typed)?.[1] ?? NaN);
  const inMs = /^\d/.test(typed);
  const below = Math.floor((amount * fps) / 1000);
  const near = Number.isNaN(amount) ? [] : !inMs ? [amount] : below > 0 ? [below, below + 1] : [];
  const usual = [0, 0.1, 0.2, 0.3, 0.5, 1].map((seconds) => Math.round(seconds * fps));
  return [...new Set([...near, ...usual])].map((frames) => {
    const ms = durationOfFrames(frames, fps);
    return inMs
      ? { value: ms, detail: `${frames} 帧`, unfiltered: near.includes(frames) }
      : { value: `${frames}f`, detail: `${ms} 毫秒` };
  });
}

/** What an empty file can start as. */
function wholeFiles(setting: Setting): Offer[] {
  if (setting.is === 'actor' || setting.root?.type !== 'string') return [];
  if (setting.is === 'montage') {
    const value = {
      schemaVersion: GRAPH_SCHEMA_VERSION,
      segments: [namesFor(setting, { kind: 'clip' })[0]?.name ?? ''],
    };
    return [{ value, label: '蒙太奇', alias: 'montage', detail: '从一段动画写起', isTemplate: true }];
  }
  const starter = starterFor(setting.asset);
  const shared = { label: '动画图', alias: 'graph', isTemplate: true };
  return starter ? [{ ...shared, value: starter.graph, detail: starter.clips.join('、') }] : [];
}

/** Undefined where the schema's examples are all that there is. The value that is being typed is empty in `setting`. */
export function animationValues(setting: Setting, path: JSONPath, typed: string): Offer[] | undefined {
  if (path.length === 0) return wholeFiles(setting);
  if (setting.is === 'graph' && fits(path, 'nodes/*')) return templates(setting, false);
  if (setting.is === 'graph' && fits(path, 'nodes/*/type'))
    return NODE_TYPES.map((type) => ({
      value: type.type,
      alias: type.title,
      detail: type.title,
      about: () => aboutType(type),
    }));
  const role = roleAt(setting, path, false);
  if (role?.kind === 'duration') return timeOffers(setting.fps, typed);
  if (role?.kind === 'condition') return conditionOffers(setting, '');
  if (role?.kind === 'section') return [...nameOffers(setting, role), { value: false, detail: '到此结束' }];
  return role && nameOffers(setting, role);
}

/** `before` is the condition up to the word at the cursor. After a value, only a word that joins two can follow. */
export function conditionOffers(setting: Setting, before: string): Offer[] {
  const isAfterValue = parseCondition(before, setting.known.parameter).condition !== undefined;
  const words = CONDITION_WORDS.filter(({ isValue }) => isValue !== isAfterValue).map(({ word, help }): Offer => ({
    value: word,
    detail: help,
  }));
  return isAfterValue ? words : [...nameOffers(setting, { kind: 'parameter' }), ...words];
}

/** The word at the cursor in a condition. Chinese needs no spaces, so it may follow a number or another word directly. */
export function wordIn(text: string, { start, end }: Span, offset: number, { known }: Setting): Span {
  const words = [...(known.parameter ?? []), ...CONDITION_WORDS.map(({ word }) => word)];
  const longest = words.toSorted((a, b) => b.length - a.length);
  let typed = /[\p{L}\p{N}_]*$/u.exec(text.slice(start + 1, offset))?.[0] ?? '';
  while (!words.some((word) => word.startsWith(typed))) {
    const done = longest.find((word) => typed.startsWith(word)) ?? /^\p{N}+/u.exec(typed)?.[0];
    if (!done) break;
    typed = typed.slice(done.length);
  }
  const from = offset - typed.length;
  const whole = typed && longest.find((word) => word.length > typed.length && text.startsWith(word, from));
  return { start: from, end: whole ? Math.min(end, from + whole.length) : offset };
}
