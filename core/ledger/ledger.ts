// An animation config as a frame ledger. Whatever can be read is read, so that one fault does not hide the rest.
import type { Node } from 'jsonc-parser';
import { valueOf } from '../json/format.js';
import type { JsonFile } from '../json/json-file.js';
import { itemsOf, type Member, membersOf, nodeAt } from '../json/tree.js';
import { durationOfFrames, type Measure, measure } from './frames.js';
import { BLEND_LENGTH, FPS, NAME, STATE_LENGTH } from './schema.js';

/** A state or the blend, as the config writes it. */
export interface Length extends Member {
  /** Left out where its value or the frame rate is not valid. */
  readonly measure?: Measure;
}

export interface Character {
  readonly id: string;
  readonly cn?: string;
  readonly node: Node;
  readonly idNode: Node;
  readonly states: ReadonlyMap<string, Length>;
  /** The required states that it lacks. */
  readonly missing: readonly string[];
  readonly totalFrames: number;
}

export interface Ledger {
  readonly file: JsonFile;
  readonly fps?: number;
  readonly blend?: Length;
  readonly requiredStates: readonly string[];
  readonly characters: readonly Character[];
  readonly hitFlashToken?: string;
  readonly specRef?: string;
}

const MARKS = /designFps|requiredStates/;

/** A quick test that spares most JSON files from being parsed. */
export const mayBeLedger = (text: string): boolean => MARKS.test(text);

export function isLedger({ root, text, brokenAt }: JsonFile): boolean {
  const top = membersOf(root);
  // A summary repeats its config's keys, and is often saved inside the project.
  if (top.has('blendFrames') && top.has('alignment')) return false;
  if (top.has('designFps') || top.has('requiredStates')) return true;
  // A syntax error can cost the tree the very keys that tell what the file is.
  return brokenAt !== undefined && /^[^{[]*(?:\{[^{[]*)?\b(designFps|requiredStates)"?\s*:/.test(text);
}

function lengthOf(member: Member, schema: typeof STATE_LENGTH, fps: number | undefined): Length {
  const written = valueOf(member.value, schema);
  if (written === undefined || fps === undefined) return member;
  const durationMs = typeof written === 'number' ? written : durationOfFrames(parseInt(written, 10), fps);
  return { ...member, measure: measure(durationMs, fps) };
}

function characterOf(node: Node, required: readonly string[], fps: number | undefined): Character[] {
  const idNode = nodeAt(node, 'id');
  const id = valueOf(idNode, NAME);
  if (!idNode || id === undefined) return [];
  const lengths = [...membersOf(nodeAt(node, 'states')).values()].map((state) => lengthOf(state, STATE_LENGTH, fps));
  const states = new Map(lengths.map((state) => [state.name, state]));
  const missing = required.filter((name) => !states.has(name));
  const totalFrames = lengths.reduce((sum, state) => sum + (state.measure?.frames ?? 0), 0);
  return [{ id, cn: valueOf(nodeAt(node, 'cn'), NAME), node, idNode, states, missing, totalFrames }];
}

export function readLedger(file: JsonFile): Ledger {
  const top = membersOf(file.root);
  const fps = valueOf(top.get('designFps')?.value, FPS);
  const blend = top.get('blendMs');
  const requiredStates = [
    ...new Set(itemsOf(top.get('requiredStates')?.value).flatMap((item) => valueOf(item, NAME) ?? [])),
  ];
  return {
    file,
    fps,
    blend: blend && lengthOf(blend, BLEND_LENGTH, fps),
    requiredStates,
    characters: itemsOf(top.get('characters')?.value).flatMap((node) => characterOf(node, requiredStates, fps)),
    hitFlashToken: valueOf(top.get('hitFlashToken')?.value, NAME),
    specRef: valueOf(top.get('specRef')?.value, NAME),
  };
}

/** A character's states that have a valid length, in the order written. */
export const measuredStates = ({ states }: Character): (Length & { readonly measure: Measure })[] =>
  [...states.values()].flatMap(({ measure, ...state }) => (measure ? [{ ...state, measure }] : []));

/** A length to start a new state with: what another character gives it, or one second. */
export function likelyDuration({ characters }: Ledger, state: string): number {
  return characters.map(({ states }) => states.get(state)?.measure).find((found) => found?.frames)?.durationMs ?? 1000;
}
