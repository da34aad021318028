// Which asset, and which of its forms, children or animations, a name in a script stands for.
import type { Analysis, Meaning } from '../../../../core/build/analysis.js';
import type { Asset, AssetAction, AssetChild } from '../../../../core/project/catalogue.js';
import type { Clause, Entity } from '../../../../core/syntax/script.js';
import { subjectOf } from '../places/subjects.js';

export interface ArtSubject {
  readonly asset: Asset;
  readonly form?: string;
  /** Its own name, whichever the script uses. */
  readonly child?: string;
  /** One with a clip. */
  readonly action?: AssetAction;
}

export const childIn = ({ children }: Asset, name: string): AssetChild | undefined =>
  children.find((child) => child.name === name) ?? children.find(({ alias }) => alias === name);

export const ownerOf = ({ catalogue }: Analysis, action: AssetAction): Asset | undefined =>
  catalogue.assets.find(({ actions }) => actions.includes(action));

export function meaningOf({ visits }: Analysis, clause: Clause, entity: Entity): Meaning | undefined {
  return visits[clause.index]?.meanings.findLast(([each]) => each.start === entity.start)?.[1];
}

const assetNamed = ({ catalogue }: Analysis, name: string | undefined): Asset | undefined =>
  catalogue.assets.find((asset) => asset.name === name);

/** For a body that never runs there is no film, and only the names to go by. */
export function assetOfActor(analysis: Analysis, clause: Clause, entity: Entity, meaning?: Meaning): Asset | undefined {
  const film = analysis.visits[clause.index]?.film;
  const actor = meaning && 'actors' in meaning ? film?.actors[meaning.actors[0] ?? -1] : undefined;
  const root = actor?.part ? film?.actors[actor.part.root] : actor;
  if (root) return assetNamed(analysis, film?.assets[root.asset ?? -1]?.name);
  const { entities } = clause.read;
  const head = entity.owned ? entities.findLast(({ start, owned }) => start < entity.start && !owned) : entity;
  const symbol = analysis.symbols.find(({ type, name }) => type === 'actor' && name === head?.name);
  return assetNamed(analysis, symbol?.asset);
}

export function artSubjectOf(analysis: Analysis, clause: Clause, entity: Entity): ArtSubject | undefined {
  const meaning = meaningOf(analysis, clause, entity);
  if (meaning?.is === 'template') {
    const asset = assetNamed(analysis, meaning.symbol?.asset);
    return asset && { asset };
  }
  if (meaning?.is === 'actor') {
    const asset = assetOfActor(analysis, clause, entity, meaning);
    return asset && { asset, child: meaning.child ? (childIn(asset, entity.name) ?? entity).name : undefined };
  }
  if (meaning?.is === 'own-action' && meaning.action?.clip !== undefined) {
    const asset = ownerOf(analysis, meaning.action);
    return asset && { asset, action: meaning.action };
  }
  const owner = meaning?.is === 'form' ? subjectOf(analysis.script, clause)?.operand.entities[0] : undefined;
  if (meaning?.is !== 'form' || !owner) return undefined;
  const ownMeaning = clause.read.entities.includes(owner) ? meaningOf(analysis, clause, owner) : undefined;
  const asset = assetOfActor(analysis, clause, owner, ownMeaning);
  return asset && { asset, form: meaning.name };
}
