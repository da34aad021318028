import type { Problem } from '../../diagnostics/problem.js';
import type { Asset } from '../../project/catalogue.js';

export type KnownKind = 'clip' | 'bone' | 'parameter' | 'curve' | 'slot' | 'graph' | 'sound' | 'effect' | 'notify';

/** A graph or a montage as it was read, whether or not its actor uses it. */
export interface AnimationFile {
  readonly is: 'graph' | 'montage';
  /** A graph's path from its actor's folder, or a montage's action. */
  readonly name: string;
  readonly path: string;
  readonly text: string;
  readonly problems: readonly Problem[];
  /** What its times in frames are counted in. */
  readonly fps: number;
  readonly asset: Asset;
  /** What each kind of name can be in it. Some of the lists are worked out only when they are read. */
  readonly known: Readonly<Record<KnownKind, readonly string[]>>;
  /** How it would be read with another text. */
  withText(text: string): AnimationFile | undefined;
}
