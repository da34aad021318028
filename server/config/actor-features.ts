// What completion and hover know of an actor.json beyond its schema: files, parts and forms.
import type { JSONPath, Node } from 'jsonc-parser';
import type { ActorFile } from '../../core/assets/actor.js';
import { SECTIONS } from '../../core/assets/parts.js';
import type { Asset } from '../../core/project/catalogue.js';
import { cleanName } from '../../core/text/spelling.js';
import { aboutArt, aboutChild, aboutForm, childNamed, lineOf, type NameOffer } from './actor-names.js';
import { aboutPhysics, physicsKeys, physicsValues } from './physics-features.js';
import { aboutRig, rigKeys, rigValues } from './rig-features.js';

const formOffers = ({ forms }: Asset, start?: unknown): NameOffer[] =>
  forms.map(({ name }) => ({ value: name, detail: '形态', start }));

/** The keys of an object whose keys are the writer's own names. */
export function actorKeys(actor: ActorFile, path: JSONPath): NameOffer[] {
  const { asset } = actor;
  if (path[0] !== 'poses' && path[0] !== 'pivots') return [...rigKeys(actor, path), ...physicsKeys(actor, path)];
  if (path[0] === 'poses' && path.length === 2)
    return asset.children.map(({ name, kind }) => ({ value: name, detail: kind, start: {} }));
  if (path.length !== 1) return [];
  return formOffers(asset, path[0] === 'poses' ? {} : '下');
}

export function actorValues(actor: ActorFile, path: JSONPath): NameOffer[] {
  const { asset, pictures } = actor;
  const isInPart = path.length === 3 && SECTIONS.has(String(path[0]));
  if (path.length === 1 && path[0] === 'defaultForm') return formOffers(asset);
  if (path.at(-1) === 'file' && (isInPart || (path[0] === 'poses' && path.length === 4)))
    return pictures.map((value) => ({ value, detail: '图' }));
  if (!isInPart || path[2] !== 'parent') return [...rigValues(actor, path), ...physicsValues(actor, path)];
  const own = cleanName(String(path[1]));
  return asset.children
    .filter((child) => !lineOf(asset, child).includes(own))
    .map(({ name, kind }) => ({ value: name, detail: kind }));
}

/** `told` is what the schema says of the key, and `node` is the key or value under the pointer. */
export function aboutActor(actor: ActorFile, path: JSONPath, node: Node, told: string): string[] {
  const { asset } = actor;
  const [section, name, key] = path;
  const isOfForm = section === 'poses' || section === 'pivots';
  const isValue = node.parent?.children?.[0] !== node;
  if (section === 'defaultForm' && isValue) return [told, ...aboutForm(asset, node.value)];
  if (isOfForm && path.length === 2) return [told, ...aboutForm(asset, name)];
  if (section === 'poses' && path.length === 3) return aboutChild(asset, childNamed(asset, key));
  if (section === 'poses' && path[3] === 'file') {
    const form = asset.forms.find((one) => one.name === cleanName(String(name)));
    return [told, aboutArt(form?.poses?.[cleanName(String(key))]?.art)];
  }
  if (!SECTIONS.has(String(section)) || name === undefined)
    return aboutRig(actor, path, node, told) ?? aboutPhysics(actor, path, node, told) ?? [told];
  const child = childNamed(asset, name);
  if (key === undefined) return aboutChild(asset, child);
  if (key === 'parent' && isValue) return aboutChild(asset, childNamed(asset, node.value));
  return [told, key === 'file' || key === 'pivot' ? aboutArt(child?.art) : ''];
}
