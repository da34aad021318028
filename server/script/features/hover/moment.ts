import type { Analysis, Visit } from '../../../../core/build/analysis.js';
import type { ActorId, Clip, Film } from '../../../../core/film/film.js';
import type { GraphStatus } from '../../../../core/graph/status.js';
import { takesSteps, type Player } from '../../../../core/scene/player.js';
import type { ActorState } from '../../../../core/scene/state.js';
import type { Clause } from '../../../../core/syntax/script.js';
import type { Players } from '../../players.js';
import { seconds } from '../cards/writing.js';

/** The first run of a clause, in the film that it runs in. */
export class Moment {
  /** A time that a card has asked for, and that the player has not come to yet. */
  awaitedMs?: number;
  private reachedMs = -Infinity;
  private ownClips?: readonly Clip[];

  private constructor(
    private readonly analysis: Analysis,
    private readonly players: Players,
    readonly clause: Clause,
    readonly visit: Visit,
    readonly film: Film,
  ) {}

  /** Gives nothing for a clause that never runs. */
  static of(analysis: Analysis, players: Players, clause: Clause): Moment | undefined {
    const visit = analysis.visits[clause.index];
    return visit?.film && new Moment(analysis, players, clause, visit, visit.film);
  }

  /** Whether it runs on a 画中画's own clock. */
  get inInset(): boolean {
    return this.film !== this.analysis.film;
  }

  /** A clip for each of the clause's runs. */
  get clips(): readonly Clip[] {
    return (this.ownClips ??= this.film.clips.filter(({ source }) => source === this.clause.index));
  }

  before(actor: ActorId): ActorState {
    return this.player.actorAt(actor, this.visit.startMs, this.visit.order);
  }

  animation(actor: ActorId): GraphStatus | undefined {
    return this.player.animationAt(actor, this.visit.startMs);
  }

  /** The clause has one operation for each of its subjects, and later clauses may share its last millisecond. */
  after(actor: ActorId, subjects: number): ActorState {
    return this.player.actorAt(actor, this.visit.endMs, this.visit.order + subjects);
  }

  /** What a card says instead of the state at a time, while that is still to be simulated. */
  pendingAt(atMs: number): string | undefined {
    if (atMs <= this.reachedMs || !takesSteps(this.film)) return undefined;
    this.awaitedMs = atMs;
    return `要先模拟到第 ${seconds(atMs)}，才知道这里的状态。现在到了第 ${seconds(Math.floor(this.player.reachedMs))}，过一会儿再来看。`;
  }

  /** Simulates what a card has asked for. */
  async catchUp(mustGiveUp: () => boolean): Promise<void> {
    const { awaitedMs = 0 } = this;
    if (await this.players.approach(this.film, awaitedMs, mustGiveUp)) this.reachedMs = awaitedMs;
  }

  private get player(): Player {
    return this.players.playerOf(this.film);
  }
}
