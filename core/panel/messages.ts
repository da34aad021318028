// What a panel and its host say to each other. All of it survives JSON.
import type { JSONPath } from 'jsonc-parser';
import type { Direction, DirectionRequest, Verdict } from '../editing/direction.js';
import type { Origin } from '../graph/data.js';
import type { CharacterChoice, CharactersPreview } from './character/preview.js';
import type { FromParticles, ToParticles } from './particles/messages.js';
import type { ParticlesPreview } from './particles/preview.js';
import type { PhysicsMemory } from './physics/layers.js';
import type { LedgerPreview, ScriptPreview, SourceRange } from './preview.js';

/** The file that a panel shows: a script, an animation config, a particle effect, or one of a character's files. */
export interface Subject {
  readonly uri: string;
  readonly name: string;
  readonly script?: ScriptPreview;
  /** The address that the panel reads the film's files under, with no slash at its end. */
  readonly folder?: string;
  readonly ledgers: readonly LedgerPreview[];
  readonly characters?: CharactersPreview;
  /** Its `folder` is the address that its own images are read under, as it may lie outside any project. */
  readonly particles?: ParticlesPreview & { readonly folder: string };
}

/** What a panel asks of every subject that it is sent from now on. */
export interface Wants {
  /** The keys of the rigs that it holds, which are then left out. */
  readonly rigs?: readonly string[];
  /** The character to send with it. */
  readonly character?: string;
}

/** A line of a file, or a problem on it, for a host that has no editor to show it in. */
export interface Note {
  readonly place: string;
  readonly text: string;
  readonly severity?: 'error' | 'warning';
}

export type StartingPoint = { readonly atMs: number } | { readonly line: number };

export type ToPanel =
  | { readonly type: 'show'; readonly subject: Subject | null }
  /** The writer moved the cursor to another line. */
  | { readonly type: 'cursor'; readonly uri: string; readonly line: number }
  /** Plays the subject on show. */
  | { readonly type: 'play'; readonly from: StartingPoint }
  /** Opens the character view. */
  | { readonly type: 'choose'; readonly choice: CharacterChoice }
  | { readonly type: 'particles'; readonly message: ToParticles }
  | { readonly type: 'notes'; readonly notes: readonly Note[] }
  /** What came of a direction. Without a verdict the writer called it off. */
  | { readonly type: 'directed'; readonly done: boolean; readonly verdict?: Verdict }
  /** No newer subject could be had. The panel keeps the one that it shows. */
  | { readonly type: 'failed'; readonly reason: string };

export type FromPanel =
  | { readonly type: 'ready' }
  /** With `again`, the subject that it has will not do. */
  | { readonly type: 'want'; readonly wants: Wants; readonly again: boolean }
  | { readonly type: 'reveal'; readonly uri: string; readonly range: SourceRange }
  /** A place in a graph or a montage, or a part of what stands there. `root` is the URI of the project's folder. */
  | { readonly type: 'reveal-origin'; readonly root: string; readonly origin: Origin; readonly within: JSONPath }
  | { readonly type: 'show-problems' }
  | { readonly type: 'export' }
  | { readonly type: 'marks'; readonly uri: string; readonly marks: Marks }
  | { readonly type: 'generate-voices' }
  | { readonly type: 'particles'; readonly uri: string; readonly message: FromParticles }
  | { readonly type: 'direct'; readonly request: DirectionRequest<Direction> }
  /** The keys were pressed in the panel, and are meant for the file that it edited last. */
  | { readonly type: 'undo' | 'redo' }
  /** The lines that are playing. */
  | { readonly type: 'running'; readonly uri: string; readonly version: number; readonly lines: readonly number[] };

/** The stretch that plays again and again, from its first frame up to the one after its last. */
export type LoopRange = readonly [from: number, to: number];

/** Where the playhead last rested, and the loop. They choose what a still, a GIF and a sequence hold. */
export interface Marks {
  readonly frame: number;
  readonly range?: LoopRange;
}

export interface CharacterMemory {
  readonly choice: Partial<CharacterChoice>;
  readonly overlays: readonly string[];
}

/** What a panel remembers while it is hidden or reloaded. */
export interface Memory {
  readonly uri?: string;
  readonly view?: string;
  readonly character?: CharacterMemory;
  readonly tab?: string;
  readonly folded?: boolean;
  readonly guides?: boolean;
  readonly physics?: PhysicsMemory;
  readonly particleOverlays?: readonly string[];
  readonly muted?: boolean;
  readonly speed?: number;
  /** The loop of the script at `uri`. */
  readonly loop?: LoopRange;
  /** The playheads of the scripts shown last, the newest at the end. */
  readonly playheads?: readonly (readonly [uri: string, ms: number])[];
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
