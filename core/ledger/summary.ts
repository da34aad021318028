import { nodeAt } from '../json/tree.js';
import { alignments } from './alignment.js';
import type { RealLength, RealLengths } from './clips.js';
import { type Measure, measure } from './frames.js';
import { type Ledger, measuredStates } from './ledger.js';
import type { VisualSpec } from './visual-spec.js';

/** The clip that plays a state. It is null where the character has clips and none of this name. */
type Clip = Omit<RealLength, 'wholeFrames'>;

/** What `juben ledger --json` prints. */
export interface Summary {
  readonly project: unknown;
  readonly specVersion: unknown;
  readonly designFps: number;
  readonly blendMs: number;
  readonly blendFrames: number;
  readonly blendAlignedMs: number;
  readonly requiredStates: readonly string[];
  readonly characters: readonly {
    readonly id: string;
    readonly cn: string | null;
    /** In the order of their names. */
    readonly states: readonly (Measure & { readonly state: string; readonly clip?: Clip | null })[];
    readonly stateCount: number;
    readonly missing: readonly string[];
    readonly totalFrames: number;
    readonly complete: boolean;
  }[];
  readonly incomplete: readonly string[];
  /** The pairs that both have `walk`. */
  readonly alignment: readonly {
    readonly pair: string;
    readonly framesA: number;
    readonly framesB: number;
    readonly commonFrames: number;
  }[];
  readonly hitFlashToken: string | null;
  readonly hitFlashTokenExists: boolean;
}

/** Undefined if the ledger has no valid frame rate, without which nothing can be counted. */
export function summarise(ledger: Ledger, spec: VisualSpec | undefined, reals?: RealLengths): Summary | undefined {
  const { fps, characters, hitFlashToken } = ledger;
  if (fps === undefined) return undefined;
  const blend = ledger.blend?.measure ?? measure(0, fps);
  return {
    project: spec?.project ?? nodeAt(ledger.file.root, 'project')?.value ?? null,
    specVersion: spec?.specVersion ?? null,
    designFps: fps,
    blendMs: blend.durationMs,
    blendFrames: blend.frames,
    blendAlignedMs: blend.alignedMs,
    requiredStates: ledger.requiredStates,
    characters: characters.map((character) => {
      const { id, cn = null, missing, totalFrames } = character;
      const clipOf = (state: string): Clip | null => {
        const real = reals?.of(character, state);
        return real
          ? { name: real.name, durationMs: real.durationMs, frames: real.frames, differs: real.differs }
          : null;
      };
      const states = measuredStates(character)
        .map(({ name, measure }) => ({
          state: name,
          ...measure,
          ...(reals?.isAnimated(character) && { clip: clipOf(name) }),
        }))
        .sort((a, b) => (a.state < b.state ? -1 : 1));
      return { id, cn, states, stateCount: states.length, missing, totalFrames, complete: missing.length === 0 };
    }),
    incomplete: characters.filter(({ missing }) => missing.length > 0).map(({ id }) => id),
    alignment: alignments(characters, 'walk').map(({ a, b, framesA, framesB, gcd }) => ({
      pair: `${a}/${b}`,
      framesA,
      framesB,
      commonFrames: gcd,
    })),
    hitFlashToken: hitFlashToken ?? null,
    hitFlashTokenExists: hitFlashToken !== undefined && (spec?.tokens?.has(hitFlashToken) ?? false),
  };
}
