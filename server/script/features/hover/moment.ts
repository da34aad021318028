import type { Analysis, Visit } from '../../../../core/build/analysis.js';
import type { Sandbox } from '../../../../core/code/sandbox.js';
import type { ActorId, Clip, Film } from '../../../../core/film/film.js';
import type { GraphStatus } from '../../../../core/graph/status.js';
import { Player } from '../../../../core/scene/player.js';
import type { ActorState } from '../../../../core/scene/state.js';
import type { Clause } from '../../../../core/syntax/script.js';

// Each build makes new films, so a player lives as long as its analysis and keeps its checkpoints between hovers.
const players = new WeakMap<Film, Player>();

/** The first run of a clause, in the film that it runs in. */
export class Moment {
  private ownClips?: readonly Clip[];

  private constructor(
    private readonly analysis: Analysis,
    private readonly sandbox: Sandbox | undefined,
    readonly clause: Clause,
    readonly visit: Visit,
    readonly film: Film,
  ) {}

  /** Gives nothing for a clause that never runs. */
  static of(analysis: Analysis, sandbox: Sandbox | undefined, clause: Clause): Moment | undefined {
    const visit = analysis.visits[clause.index];
    return visit?.film && new Moment(analysis, sandbox, clause, visit, visit.film);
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

  private get player(): Player {
    let player = players.get(this.film);
    if (!player)
      players.set(this.film, (player = new Player(this.film, this.sandbox, { insets: this.analysis.film.insets })));
    return player;
  }
}
