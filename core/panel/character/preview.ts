// What the server tells a panel of a project's rigged characters. All of it survives JSON.
import type { Asset } from '../../project/catalogue.js';

/** The language server's request. It takes `{ uri }` and `Wants`, and answers with a `CharactersPreview` or null. */
export const CHARACTERS_PREVIEW_REQUEST = 'juben/charactersPreview';

export interface CharactersPreview {
  /** The URI of the project's folder. */
  readonly root: string;
  readonly fps: number;
  /** Every asset with a rig, and `own`. */
  readonly names: readonly string[];
  /** The asset that the file belongs to. It has no rig while its skeleton is damaged. */
  readonly own?: string;
  /** The one that the panel asked for, and what is wrong with its files. */
  readonly wanted?: { readonly asset: Asset; readonly faults: readonly string[] };
}

export interface CharacterChoice {
  readonly character: string;
  readonly form?: string;
  readonly action?: string;
}

/** What the command that opens the character view is told. `uri` is one of the character's files. */
export interface ShownCharacter extends CharacterChoice {
  readonly uri: string;
}
