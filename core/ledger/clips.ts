// A ledger's states beside the clips that really play.
import { unknownAmong } from '../diagnostics/guesses.js';
import type { Problem } from '../diagnostics/problem.js';
import { clipLength, missingClip } from '../diagnostics/rigging.js';
import { spanOf, spanWithComma } from '../json/tree.js';
import type { Asset } from '../project/catalogue.js';
import { cleanName } from '../text/spelling.js';
import { namesIn } from './cast.js';
import type { Character, Ledger, Length } from './ledger.js';

export interface RealLength {
  /** The clip's name in its rig. */
  readonly name: string;
  readonly durationMs: number;
  /** At the ledger's frame rate, to two decimals. */
  readonly frames: number;
  /** The nearest length that a state can have. */
  readonly wholeFrames: number;
  /** Whether the state is a frame or more away from it. */
  readonly differs: boolean;
}

/** Exports round their times to four decimals, so 10 frames can come as 9.999. */
const FRAME_NOISE = 0.02;

/** Says how long states really are. `assets` are those of the project whose scripts use this ledger. */
export class RealLengths {
  private readonly actors = new Map<Character, Asset>();

  constructor(
    private readonly ledger: Ledger,
    assets: readonly Asset[] = [],
  ) {
    const owners = namesIn(ledger);
    for (const asset of assets) {
      const character = owners.get(asset.name);
      if (character && asset.rigging?.rig.clips.length) this.actors.set(character, asset);
    }
  }

  /** Whether the character has clips at all. One that has none is still to be animated, and lacks nothing. */
  isAnimated(character: Character): boolean {
    return this.actors.has(character);
  }

  of(character: Character, state: string): RealLength | undefined {
    const [actor, { fps }] = [this.actors.get(character), this.ledger];
    const action = actor?.actions.find(({ name }) => name === cleanName(state));
    const clip = actor?.rigging?.rig.clips[action?.clip ?? -1];
    if (!action || !clip || fps === undefined) return undefined;
    const exact = clip.duration * fps;
    const frames = Math.abs(exact - Math.round(exact)) < FRAME_NOISE ? Math.round(exact) : Number(exact.toFixed(2));
    const declared = character.states.get(state)?.measure?.frames;
    // A clip that is one pose takes no time, and no state can be shorter than a frame.
    const differs = declared !== undefined && Math.abs(Math.max(1, frames) - declared) >= 1;
    return {
      name: clip.name,
      durationMs: action.durationMs,
      frames,
      wholeFrames: Math.max(1, Math.round(frames)),
      differs,
    };
  }

  /** All of a character's clips, under each of their names. */
  allOf(character: Character): Map<string, RealLength> {
    const actions = this.actors.get(character)?.actions ?? [];
    return new Map(
      actions.flatMap(({ name }) => {
        const real = this.of(character, name);
        return real ? [[name, real] as const] : [];
      }),
    );
  }

  get problems(): Problem[] {
    return [...this.actors].flatMap(([character, actor]) =>
      [...character.states.values()].flatMap((state) => this.check(character, actor, state)),
    );
  }

  private check(character: Character, actor: Asset, { name, key, value, measure }: Length): Problem[] {
    const { fps, file, requiredStates } = this.ledger;
    if (!value || !measure?.frames || fps === undefined) return [];
    const clip = this.of(character, name);
    const inFrames = value.type === 'string';
    if (clip)
      return clip.differs
        ? [clipLength.at(spanOf(value), { state: name, frames: measure.frames, clip, fps, inFrames })]
        : [];
    const clips = actor.actions.filter((action) => action.clip !== undefined);
    // A clip that has its state already is not the one that was meant.
    const { like } = unknownAmong(
      name,
      clips.filter(({ state }) => !state).map((action) => action.name),
    );
    const known = clips.map((action) => action.name);
    const member = key.parent && spanWithComma(file.text, key.parent);
    const isRequired = requiredStates.includes(name);
    return [
      missingClip.at(spanOf(key), {
        actor: actor.name,
        name,
        known,
        like,
        member,
        isRequired,
      }),
    ];
  }
}
