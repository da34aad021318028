// An actor while its film is being built. All of it follows reading order; values are left to the Player.
import type { Absence } from '../diagnostics/actors.js';
import type { Actor, ActorId } from '../film/film.js';
import type { Asset, AssetChild } from '../project/catalogue.js';
import type { Clause } from '../syntax/script.js';
import type { KindName } from '../vocabulary/kinds.js';
import type { Property } from '../vocabulary/properties.js';
import type { Meaning, ScriptSymbol } from './analysis.js';

/** What an actor is made from. Actors made from one another share it. */
export interface Template {
  readonly name: string;
  readonly kind: KindName;
  readonly asset?: Asset;
  /** Set when there is no art, so that any child and form is accepted: how the script uses it, which decides its look. */
  readonly uses?: Set<Use>;
  /** Set on the placeholder for an actor that is not known, which accepts everything and causes no second message. */
  readonly unknown?: boolean;
}

export type Use = 'speaks' | 'performs' | 'plays' | 'shown' | 'moves' | 'attached' | 'text';

/** A moment at which an actor came on or went off. */
export interface Presence {
  readonly atMs: number;
  readonly clause?: Clause;
  /** Left out when it came on. */
  readonly absence?: Absence;
  /** The parent that took it along. */
  readonly along?: Member;
}

export interface Member {
  readonly id: ActorId;
  readonly name: string;
  readonly kind: KindName;
  readonly template: Template;
  bornMs: number;
  symbol?: ScriptSymbol;
  /** The clause that created it. */
  madeBy?: Clause;
  part?: { readonly root: Member; parent: Member; readonly name: string; named: boolean };
  /** Its children at any depth, by name. */
  parts?: Map<string, Member>;
  /** What it is attached to, and what is attached to it or to its children. */
  parent?: Member;
  followers?: Set<Member>;
  /** The stage that it is on. */
  stage?: Member;
  readonly presence: Presence[];
  /** Whether the first thing done to its position puts it somewhere at once. */
  placedAtOnce?: boolean;
  /** How far to the left and right of it the script puts things. */
  reach?: readonly [left: number, right: number];
  set?: StageSet;
  cutter?: Cutter;
  defaultOf?: Member;
  piece?: Actor['piece'];
  /** What all the clauses that name it alone share, as a long script has thousands of them. */
  alone?: Alone;
}

interface Alone {
  readonly members: readonly Member[];
  readonly ids: readonly ActorId[];
  meaning?: Meaning & { readonly is: 'actor' };
  readonly properties: Map<Property, Meaning>;
}

export interface StageSet {
  readonly members: Set<Member>;
  readonly first: { readonly camera: Member; readonly subtitle: Member };
  defaultCamera: Member;
  subtitle: Member;
  camera: Member;
}

/** The build-time properties of a 碎片源, and what they have made. */
export interface Cutter {
  sources: readonly Member[];
  cuts: readonly (readonly number[])[];
  prefix: string;
  /** Each piece, with the actor whose name it took. */
  pieces: readonly (readonly [piece: Member, former: Member | undefined])[];
}

/** Every key is there from the start, so that all members have one shape. */
export const newMember = (id: ActorId, name: string, kind: KindName, template: Template, bornMs: number): Member => ({
  id,
  name,
  kind,
  template,
  bornMs,
  presence: [],
  symbol: undefined,
  madeBy: undefined,
  part: undefined,
  parts: undefined,
  parent: undefined,
  followers: undefined,
  stage: undefined,
  placedAtOnce: undefined,
  reach: undefined,
  set: undefined,
  cutter: undefined,
  defaultOf: undefined,
  piece: undefined,
  alone: undefined,
});

export const rootOf = (member: Member): Member => member.part?.root ?? member;

export function childNamed({ kind, template }: Member, name: string): AssetChild | undefined {
  const children = (kind === template.kind ? template.asset?.children : undefined) ?? [];
  return children.find((child) => child.name === name) ?? children.find(({ alias }) => alias === name);
}

export const hasLeft = ({ presence }: Member): boolean => presence.at(-1)?.absence !== undefined;

export const aloneOf = (member: Member): Alone =>
  (member.alone ??= { members: [member], ids: [member.id], meaning: undefined, properties: new Map() });

export const soleOf = <T>(list: readonly T[]): T | undefined => (list.length === 1 ? list[0] : undefined);

export function idsOf(members: readonly Member[]): readonly ActorId[] {
  const sole = soleOf(members);
  return sole ? aloneOf(sole).ids : members.map(({ id }) => id);
}

/** A member and all that is attached to it, at any depth. */
export function familyOf(member: Member): Set<Member> {
  const family = new Set([member]);
  for (const each of family) for (const follower of each.followers ?? []) family.add(follower);
  return family;
}

export function noteUse(member: Member, use: Use): void {
  if (!member.part) member.template.uses?.add(use);
}
