// An actor's forms, from its pictures or its skins, and its poses.
import type { AssetForm } from '../project/catalogue.js';
import type { Medium } from './artwork.js';
import { extentOf } from './extent.js';
import { PLAIN_FORM } from './form-files.js';
import type { Parts } from './parts.js';

/** A pose that has no file of its name keeps the actor's first picture. */
export function formsOf(media: ReadonlyMap<string, Medium | undefined>, parts: Parts): AssetForm[] {
  const { children, poses, wantsArt } = parts;
  const hasLooks = wantsArt || children.some(({ text }) => text) || poses.size > 0;
  const names = new Set([...media.keys(), ...poses.keys()]);
  if (media.size === 0 && !hasLooks) return [];
  return [...(names.size > 0 ? names : [PLAIN_FORM])].map((name): AssetForm => {
    const medium = media.has(name) ? media.get(name) : [...media.values()][0];
    const pose = poses.get(name);
    const art = medium && 'art' in medium ? medium.art : undefined;
    const box = extentOf(art?.box, children, pose);
    const shown = [...children, ...Object.values(pose ?? {})];
    const isEmpty = !shown.some((part) => part.art) && (wantsArt || !children.some(({ text }) => text));
    const broken = !medium && (media.size > 0 || isEmpty);
    return { name, box, ...medium, ...(pose && { poses: pose }), ...(broken && { broken }) };
  });
}

/** A pose that has no skin of its name wears the first. */
export function dressedForms(skins: readonly AssetForm[], { children, poses }: Parts, broken = false): AssetForm[] {
  const others = [...poses.keys()].filter((name) => !skins.some((skin) => skin.name === name));
  const posed = skins.slice(0, 1).flatMap(({ box, skin }) => others.map((name): AssetForm => ({ name, box, skin })));
  const hasMore = children.some(({ art, text }) => art ?? text);
  return [...skins, ...posed].map((form) => {
    const twin = form.aliasOf ?? skins.find(({ aliasOf }) => aliasOf === form.name)?.name;
    const pose = poses.get(form.name) ?? (twin === undefined ? undefined : poses.get(twin));
    const box = hasMore || pose ? extentOf(form.box, children, pose) : form.box;
    return { ...form, box, ...(pose && { poses: pose }), ...(broken && { broken }) };
  });
}
