// A rig can be a megabyte and seldom changes, so a panel keeps those that it was sent, and then gets only their keys.
import type { Film } from '../film/film.js';
import type { Asset } from '../project/catalogue.js';
import type { RigData } from '../rig/data.js';
import type { Subject } from './messages.js';

/** Beyond those on show. Half a name in a script takes its character out of the film for a keystroke. */
const MOST_SPARE = 16;

/** It keeps its pages, since a host must know which files the panel will read. */
type Omitted = RigData & { readonly omitted: true };

const NOTHING = { bones: [], slots: [], attachments: [], skins: [], constraints: [], clips: [], curves: [] };

function withRig(asset: Asset, change: (rig: RigData) => RigData): Asset {
  const { rigging } = asset;
  return rigging ? { ...asset, rigging: { ...rigging, rig: change(rigging.rig) } } : asset;
}

function withAssets(film: Film, change: (asset: Asset) => Asset): Film {
  return { ...film, assets: film.assets.map(change), insets: film.insets.map((inset) => withAssets(inset, change)) };
}

export const assetWithout = (asset: Asset, held: readonly string[]): Asset =>
  withRig(asset, (rig): RigData | Omitted => (held.includes(rig.key) ? { ...rig, ...NOTHING, omitted: true } : rig));

export const filmWithout = (film: Film, held: readonly string[]): Film =>
  held.length === 0 ? film : withAssets(film, (asset) => assetWithout(asset, held));

export class HeldRigs {
  /** The one used longest ago is first. */
  private readonly rigs = new Map<string, RigData>();

  get keys(): string[] {
    return [...this.rigs.keys()].sort();
  }

  /** Puts back the rigs that were left out. Undefined if one of them is not held, and the subject must be sent again. */
  restore(subject: Subject): Subject | undefined {
    const [used, lacking] = [new Set<string>(), new Set<string>()];
    const restored = (asset: Asset): Asset =>
      withRig(asset, (sent) => {
        const rig = this.rigs.get(sent.key) ?? sent;
        this.rigs.delete(rig.key);
        if ('omitted' in rig) lacking.add(rig.key);
        else this.rigs.set(rig.key, rig);
        used.add(rig.key);
        return rig;
      });
    const { script, characters } = subject;
    const whole: Subject = {
      ...subject,
      script: script && { ...script, film: withAssets(script.film, restored) },
      characters: characters?.wanted
        ? { ...characters, wanted: { ...characters.wanted, asset: restored(characters.wanted.asset) } }
        : characters,
    };
    for (const key of this.rigs.keys()) if (this.rigs.size > used.size + MOST_SPARE) this.rigs.delete(key);
    return lacking.size === 0 ? whole : undefined;
  }
}
