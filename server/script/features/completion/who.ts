// What completion knows of an actor: enough to say what it has and what it can do, and none of its values.
import type { ScriptSymbol } from '../../../../core/build/analysis.js';
import type { Asset, AssetChild } from '../../../../core/project/catalogue.js';
import { kindOf, type KindName } from '../../../../core/vocabulary/kinds.js';

export interface Who {
  readonly name: string;
  readonly kind: KindName;
  readonly asset?: Asset;
  /** What the script has used on it, where it accepts any child, form or action. */
  readonly used?: ScriptSymbol['used'];
  /** Set on a child: the asset that it is a part of and its place there, if there is one. */
  readonly part?: { readonly of?: Asset; readonly child?: AssetChild };
}

export const standIn = (name: string): Who => ({ name, kind: '替身' });

/** Whether it has no art yet, so that any child, form or action will do. */
export const acceptsAny = ({ kind, asset }: Who): boolean => kind === '替身' || asset?.forms.length === 0;

export function formsOf(who: Who): string[] {
  const own = kindOf(who.kind).forms ?? who.asset?.forms.map(({ name }) => name) ?? [];
  return acceptsAny(who) ? [...(who.used?.forms ?? [])] : [...own];
}

export function actionsOf(who: Who): string[] {
  const own = who.asset?.actions.map(({ name }) => name) ?? [];
  return acceptsAny(who) ? [...own, ...(who.used?.actions ?? [])] : own;
}

function descendants(children: readonly AssetChild[], ancestor: string): AssetChild[] {
  const family = new Set<string | undefined>([ancestor]);
  return children.filter(({ name, parent }) => family.has(parent) && family.add(name));
}

/** One with two names is listed under each. */
export function childrenOf(who: Who): Who[] {
  const asset = who.part ? who.part.of : who.asset;
  const declared = who.part
    ? descendants(asset?.children ?? [], who.part.child?.name ?? who.name)
    : (asset?.children ?? []);
  const used = acceptsAny(who) ? [...(who.used?.children ?? [])] : [];
  return [
    ...declared.flatMap((child) =>
      [child.name, child.alias ?? []].flat().map((name) => ({ name, kind: child.kind, part: { of: asset, child } })),
    ),
    ...used.map((name) => ({ ...standIn(name), part: {} })),
  ];
}
