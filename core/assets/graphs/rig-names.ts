// The clips and bones of a rigged actor, under every name that they go by.
import type { Node } from 'jsonc-parser';
import type { Asset } from '../../project/catalogue.js';
import { nameAt, type Sheet } from './sheet.js';

type Named = Pick<Asset, 'children' | 'actions' | 'unread'>;

export const clipNamesOf = ({ actions }: Pick<Named, 'actions'>): Map<string, number> =>
  new Map(actions.flatMap(({ name, clip }) => (clip === undefined ? [] : [[name, clip] as const])));

export const boneNamesOf = ({ children }: Pick<Named, 'children'>): Map<string, number> =>
  new Map([
    ...children.flatMap(({ name, bone }) => (bone === undefined ? [] : [[name, bone] as const])),
    ...children.flatMap(({ alias, bone }) => (bone === undefined || !alias ? [] : [[alias, bone] as const])),
  ]);

export class RigNames {
  readonly clip: ReadonlyMap<string, number>;
  readonly bone: ReadonlyMap<string, number>;

  /** Set while it is not known which clips it borrows. */
  readonly isUnsure: boolean;

  constructor(named: Named) {
    this.isUnsure = named.unread ?? false;
    this.clip = clipNamesOf(named);
    this.bone = boneNamesOf(named);
  }

  /** What a key or a value names. An unknown one is reported. */
  at(thing: 'clip' | 'bone', sheet: Sheet, node: Node | undefined): number | undefined {
    const name = nameAt(node);
    const index = name === undefined ? undefined : this[thing].get(name);
    const isExcused = thing === 'clip' && this.isUnsure;
    if (node && name !== undefined && index === undefined && !isExcused) sheet.unknown(thing, node, this[thing].keys());
    return index;
  }
}
