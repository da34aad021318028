// What the server tells the Explorer's tree of a project's art. All of it survives JSON.
import type { AssetKind, ChildKind } from '../vocabulary/kinds.js';

/** The language server's request. It takes `{ uris }`, files of any projects, and answers with an `Inventory` for each project. */
export const INVENTORY_REQUEST = 'juben/inventory';

export interface Inventory {
  /** The URI of the project's folder, which every path here starts from. */
  readonly root: string;
  readonly assets: readonly ListedAsset[];
  /** Those that belong to no asset, such as a file in the wrong folder. */
  readonly problems: readonly ListedProblem[];
  /** The stand-ins of the scripts that were asked about and are open. */
  readonly missing: readonly MissingArt[];
}

export interface Place {
  readonly uri: string;
  /** Left out for a whole file. Lines and characters count from 0. */
  readonly range?: {
    readonly start: { readonly line: number; readonly character: number };
    readonly end: { readonly line: number; readonly character: number };
  };
}

export interface ListedProblem {
  readonly message: string;
  readonly isError: boolean;
  readonly place: Place;
}

export interface ListedAsset {
  readonly name: string;
  readonly kind: AssetKind;
  /** The folder that holds its files. */
  readonly folder: string;
  readonly place?: Place;
  /** Whether it has a rig, and so can be shown in the character view. */
  readonly isRigged: boolean;
  readonly forms: readonly ListedForm[];
  /** Its rig's clips. */
  readonly actions: readonly ListedAction[];
  /** Its graphs by their paths from its folder, and its montages by their actions' names. */
  readonly animations: readonly ListedAnimation[];
  /** Parents come before their children. */
  readonly children: readonly ListedChild[];
  readonly problems: readonly ListedProblem[];
}

export interface ListedForm {
  readonly name: string;
  readonly place?: Place;
  readonly broken: boolean;
  /** Set on a skeleton's skin: its name there. */
  readonly skin?: string;
  /** How many pictures a sequence or a GIF has. */
  readonly frames?: number;
  readonly durationMs?: number;
}

export interface ListedAction {
  readonly name: string;
  /** Its name in the skeleton, where actor.json gives it another. */
  readonly alias?: string;
  readonly frames: number;
  readonly place?: Place;
}

export interface ListedAnimation {
  readonly is: 'graph' | 'montage';
  readonly name: string;
  /** Set on a montage that can be played: the length of one pass. */
  readonly frames?: number;
  readonly place?: Place;
}

export interface ListedChild {
  readonly name: string;
  readonly alias?: string;
  readonly kind: ChildKind;
  readonly parent?: string;
  readonly place?: Place;
}

export interface MissingArt {
  readonly name: string;
  /** A guess from how the script uses it. */
  readonly kind: AssetKind;
  /** Where a script first names it. */
  readonly place: Place;
  /** One for each form that the scripts use, or one with no form. A name that no file can bear has no path. */
  readonly files: readonly { readonly form?: string; readonly path?: string; readonly place: Place }[];
  /** The children that the scripts use, and the file that has to declare them. */
  readonly children?: { readonly names: readonly string[]; readonly path?: string };
}
