// A skeleton's skins as forms.
import type { AssetForm } from '../../project/catalogue.js';
import type { RigData } from '../../rig/data.js';
import { setupBox } from '../../rig/patches.js';
import { rigOf } from '../../rig/rig.js';
import { PLAIN_FORM } from '../form-files.js';
import type { Naming } from '../rigging/names.js';

/** How many slots show a picture in the set-up pose. */
function fullnessOf({ skins, slots, attachments, defaultSkin }: RigData, skin: number): number {
  const entries = [defaultSkin, skin].flatMap((index) => skins[index]?.entries ?? []);
  const shown = entries.filter(
    ([slot, key, attachment]) => slots[slot]?.attachment === key && 'images' in (attachments[attachment] ?? {}),
  );
  return new Set(shown.map(([slot]) => slot)).size;
}

type Outfit = Required<Pick<AssetForm, 'skin' | 'box'>>;

const kept = new WeakMap<RigData, readonly Outfit[]>();

/** The fullest comes first, as a default skin often holds only what the others share. */
function outfitsOf(rig: RigData): readonly Outfit[] {
  const fullness = rig.skins.map((_, skin) => fullnessOf(rig, skin));
  const most = Math.max(...fullness);
  const first = fullness[rig.defaultSkin] === most ? rig.defaultSkin : fullness.indexOf(most);
  const skins = new Set([first, ...rig.skins.keys()]);
  return [...skins].map((skin) => ({ skin, box: setupBox(rigOf(rig), skin) }));
}

/** A skin that actor.json names is there under both names, the given one first. */
export function skinForms(rig: RigData, names: Naming): AssetForm[] {
  const outfits = kept.get(rig) ?? outfitsOf(rig);
  kept.set(rig, outfits);
  return outfits.flatMap((outfit) =>
    (outfit.skin < 0 ? [{ name: PLAIN_FORM }] : names.both(outfit.skin)).map((name) => ({ ...name, ...outfit })),
  );
}
