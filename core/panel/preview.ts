// What the server sends to a panel, whether that stands in VS Code or in a browser. All of it survives JSON.
import type { Film } from '../film/film.js';
import type { Alignment } from '../ledger/alignment.js';
import type { RealLength } from '../ledger/clips.js';
import type { Measure } from '../ledger/frames.js';

/** The language server's request for a script's preview. It takes `{ uri }` and `Wants`, and answers with a `ScriptPreview` or null. */
export const SCRIPT_PREVIEW_REQUEST = 'juben/scriptPreview';

/** The language server's request for the ledgers that go with a script or a config. It takes `{ uri }`, and answers with `LedgerPreview[]`. */
export const LEDGER_PREVIEW_REQUEST = 'juben/ledgerPreview';

/** The language server's notification that a file was built anew and its diagnostics are out. It carries a `Built`. */
export const BUILT_NOTIFICATION = 'juben/built';

export interface Built {
  readonly uri: string;
  /** Only a script that could be built has a film. */
  readonly length?: { readonly durationMs: number; readonly frames: number; readonly fps: number };
}

/** Lines and characters count from 0. */
export type SourceRange = readonly [startLine: number, startCharacter: number, endLine: number, endCharacter: number];

export interface ScriptPreview {
  readonly uri: string;
  /** The URI of the project's folder, from which every `MediaFile.path` starts. An untitled script has none. */
  readonly root?: string;
  /** The version of the document that was built. */
  readonly version: number;
  readonly film: Film;
  /** Each clause of the script, in the order of the text: a clip's `source` is an index here. */
  readonly sources: readonly SourceRange[];
  /** When each clause first runs in `film`, or null if it never does. A definition has the time of its first use. */
  readonly startsMs: readonly (number | null)[];
  /** Each 秒内, 秒后 and 秒前 that the script writes. */
  readonly durations: readonly { readonly source: number; readonly command: number; readonly ms: number }[];
  /** How many lines have no sound, and would get one from "Generate voices". One that is said again counts once. */
  readonly unvoiced: number;
  readonly errors: number;
  readonly warnings: number;
}

export interface LedgerPreview {
  readonly uri: string;
  /** The config's path from the project's folder. */
  readonly path: string;
  readonly fps: number;
  readonly blend: Measure;
  readonly requiredStates: readonly string[];
  readonly characters: readonly {
    readonly id: string;
    readonly cn?: string;
    readonly range: SourceRange;
    readonly states: readonly (Measure & {
      readonly state: string;
      readonly range: SourceRange;
      /** Left out for a character with no clips, and null where it has none of this name. */
      readonly real?: RealLength | null;
    })[];
    readonly missing: readonly string[];
    readonly totalFrames: number;
  }[];
  /** Every state that two characters share. */
  readonly pairs: readonly Alignment[];
}
