// What an animator is doing at one time, as plain data for the panel and for hovers.

export interface GraphStatus {
  /** Only those with weight, and one for each place where a node is used. */
  readonly nodes: readonly NodeStatus[];
  readonly montages: readonly MontageStatus[];
  /** The supplied values and the declared parameters. */
  readonly parameters: Readonly<Record<string, number>>;
  readonly curves: Readonly<Record<string, number>>;
}

export interface NodeStatus extends NodeDetail {
  readonly graph: string;
  /** A node's name, or with `isClip` that of a clip that an input names directly. */
  readonly name: string;
  readonly isClip?: boolean;
  /** Its share of the output. */
  readonly weight: number;
  /** What it takes of each of its inputs that has weight, by the name that it uses. */
  readonly inputs: readonly { readonly name: string; readonly share: number }[];
}

export interface NodeDetail {
  readonly clip?: { readonly name: string; readonly seconds: number; readonly duration: number };
  /** A blend space's clips, with shares that add up to 1. */
  readonly samples?: readonly { readonly name: string; readonly weight: number }[];
  readonly state?: string;
  readonly transition?: {
    /** Its place in the machine's `transitions`. */
    readonly index: number;
    readonly from: string;
    readonly to: string;
    readonly progress: number;
  };
  /** Anything else, in a few words. */
  readonly note?: string;
  /** The note, where it holds more than names. */
  readonly englishNote?: string;
}

export interface MontageStatus {
  readonly name: string;
  readonly slot: string;
  readonly section: string;
  readonly weight: number;
  /** Where it is on its line. */
  readonly seconds: number;
}
