// The players that hover and dragging ask about a script. They work in slices, so that the server answers meanwhile.
import { setImmediate } from 'node:timers/promises';
import type { LangiumDocument } from 'langium';
import type { Analysis } from '../../core/build/analysis.js';
import type { Film } from '../../core/film/film.js';
import type { PhysicsEngine } from '../../core/physics/interfaces.js';
import { Player } from '../../core/scene/player.js';
import { physicsFor } from '../physics.js';
import { sandboxOf } from './script-document.js';

const SLICE_MS = 20;

/** By a film's place among its script's films. Each build's player takes over the checkpoints of the last. */
const players = new WeakMap<LangiumDocument, Player[]>();

export class Players {
  private readonly sandbox;

  private constructor(
    private readonly document: LangiumDocument,
    private readonly outermost: Film,
    readonly physics: PhysicsEngine | undefined,
  ) {
    this.sandbox = sandboxOf(document);
  }

  static async of(document: LangiumDocument, { film }: Analysis): Promise<Players> {
    return new Players(document, film, await physicsFor(film));
  }

  playerOf(film: Film): Player {
    const { document, outermost, sandbox, physics } = this;
    const kept = players.get(document) ?? [];
    players.set(document, kept);
    const place = outermost.insets.indexOf(film) + 1;
    const former = kept[place];
    if (former?.film === film) return former;
    return (kept[place] = new Player(film, sandbox, { insets: outermost.insets, physics }, former));
  }

  /** Says whether it has arrived. What it has done is kept either way. */
  async approach(film: Film, atMs: number, mustGiveUp: () => boolean): Promise<boolean> {
    const player = this.playerOf(film);
    while (!player.approach(atMs, deadlineIn(SLICE_MS))) {
      await setImmediate();
      if (mustGiveUp()) return false;
    }
    return true;
  }
}

/** Gives a test of whether that time has passed. */
export function deadlineIn(ms: number): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() > end;
}
