// The state of a build: what all its films share, and one film while it is being made.
import type { Sandbox } from '../code/runner.js';
import type { Diagnostic } from '../diagnostics/problem.js';
import type { Film } from '../film/film.js';
import type { Asset, Catalogue } from '../project/catalogue.js';
import type { Clause, Entity, Script } from '../syntax/script.js';
import { resembling } from '../text/likeness.js';
import type { Span } from '../text/span.js';
import { TEMPLATES } from '../vocabulary/kinds.js';
import { Cast, UNKNOWN } from './cast.js';
import { Findings } from './findings.js';
import type { Member, Template } from './member.js';
import { Outline, type Definition } from './outline.js';
import { Reel, type LoopDraft } from './reel.js';

/** Thrown when a script passes a limit, which ends the build. */
export class LimitReached extends Error {
  constructor(
    readonly diagnostic: Diagnostic<void>,
    readonly clause: Clause,
  ) {
    super(diagnostic.code);
  }
}

export class Build {
  readonly findings: Findings;
  readonly outline: Outline;
  readonly assets = new Map<string, Asset>();
  readonly insets: Film[] = [];
  readonly insetOf = new Map<Definition, number>();
  /** How long each definition took when it last ran. One that is not here has never run. */
  readonly lengths = new Map<Definition, number>();
  /** The calls that closed a circle, which are left out from then on. */
  readonly severed = new Set<Clause>();
  /** The code that has been checked, by the numbers of actors that it was checked with, and the code that failed. */
  readonly checkedCode = new Map<Definition, Set<number>>();
  readonly failedCode = new Set<Definition>();
  /** Names that seem misspelt where they are given, with the spelling that the rest of the script uses. */
  readonly suspects = new Map<string, string>();
  readonly spent = { clips: 0, steps: 0, members: 0, codeEffort: 0, leftOut: 0 };

  constructor(
    readonly script: Script,
    readonly catalogue: Catalogue,
    readonly sandbox: Sandbox | undefined,
    /** The suspects of an earlier build, which this one reads as mended. */
    private readonly respellings: ReadonlyMap<string, string>,
  ) {
    this.findings = new Findings(script);
    this.outline = new Outline(script, (entity) => this.nameOf(entity));
    for (const asset of catalogue.assets) {
      for (const name of [asset.name, ...asset.aliases]) if (!this.assets.has(name)) this.assets.set(name, asset);
    }
  }

  nameOf({ name }: Entity): string {
    return this.respellings.size === 0 ? name : (this.respellings.get(name) ?? name);
  }

  /**
   * A name is unknown, and one like it is written only where it is given. That place has the mistake if the unknown
   * spelling is on several lines, or if the place itself is garbled.
   */
  suspect(unknown: string, guesses: readonly string[]): void {
    const lines = (name: string): number => new Set(this.outline.mentionsOf(name).map(([{ line }]) => line)).size;
    const odd = guesses.find((guess) => !this.assets.has(guess) && lines(guess) === 1 && this.isGiven(guess));
    if (odd === undefined || this.suspects.has(odd)) return;
    const garbled = (/\p{P}/u.test(odd) && !/\p{P}/u.test(unknown)) || this.outline.mentionsOf(odd)[0]?.[0].read.faulty;
    if (lines(unknown) > 1 || garbled) this.suspects.set(odd, unknown);
  }

  /** A stand-in that is asked for what only a built-in template of nearly its name can do was meant to be that template. */
  suspectTemplate({ name, kind }: Template): void {
    const meant =
      kind === '替身' && this.outline.mentionsOf(name).length === 1
        ? resembling(name, TEMPLATES.names).clear
        : undefined;
    if (meant && meant.length > 2) this.suspects.set(name, meant);
  }

  private isGiven(name: string): boolean {
    return !!this.outline.introductionOf(name) || Object.values(this.outline.defined).some((names) => names.has(name));
  }
}

/** A change that takes time, which nobody sees if its actor is off stage. */
export interface Animation {
  readonly member: Member;
  readonly atMs: number;
  readonly clause: Clause;
  readonly span: Span;
}

export class Production {
  readonly cast = new Cast();
  readonly reel = new Reel();
  readonly loops = new Map<string, LoopDraft>();
  readonly animations: Animation[] = [];
  readonly codes: string[] = [];
  /** Filled in when the film is finished. Visits point at it before that. */
  readonly film: Film;
  /** Set once the film is finished, while the bodies that never ran are checked. */
  rehearsing = false;
  /** The blocks that were repeated 0 times, to be checked then. */
  readonly skipped = new Map<Clause, Member | undefined>();

  constructor(
    readonly build: Build,
    readonly isInset: boolean,
  ) {
    for (const name of build.assets.keys()) this.cast.sounds.add(name);
    const { fps, size, solverIterations } = build.catalogue;
    this.film = {
      fps,
      size,
      solverIterations,
      simulates: false,
      durationMs: 0,
      actors: [],
      assets: [],
      operations: [],
      clips: [],
      codes: [],
      insets: [],
    };
  }

  /** Plays 目标演员 in an action that nobody performs. */
  understudy(): Member {
    return this.cast.add('目标演员', UNKNOWN, 0);
  }
}
