// Writes a drag back into the script. Whatever parents, additions and code lie in between, an actor's place is
// an affine function of two numbers in the text, so those are found by building, and each answer is built to check it.
import type { Analysis } from '../build/analysis.js';
import type { ActorId } from '../film/film.js';
import type { Vector } from '../project/catalogue.js';
import { invert, transformDirection, type Matrix } from '../scene/matrix.js';
import { Player } from '../scene/player.js';
import type { Edit } from '../text/span.js';
import type { Move, Outcome, Remark } from './direction.js';
import { buildEdited, clauseOf, errorsIn, renumber, runsOf, type Draft } from './draft.js';
import { insertionsWith } from './insertion.js';
import { isWrite, placingsOf, type Placing } from './placings.js';

/** One way of writing the move: the edits for a pair of numbers, and the pair to try first. */
interface Way {
  readonly says: Remark;
  readonly guess: Vector;
  edits(numbers: Vector): Edit[];
}

const PROBE = 100;
const MOST_REWRITES = 4;
const MOST_PINNED = 8;

const plus = ([x, y]: Vector, [dx, dy]: Vector, times = 1): Vector => [x + dx * times, y + dy * times];
const whole = ([x, y]: Vector): Vector => [Math.round(x) + 0, Math.round(y) + 0];
const pair = ([x, y]: Vector): string => `【${x}】【${y}】`;

class Mover {
  private readonly analysis: Analysis;
  private readonly player: Player;
  private readonly isSimulated: boolean;
  private readonly placings: readonly Placing[];
  private readonly name: string;

  constructor(
    private readonly draft: Draft,
    private readonly move: Move,
  ) {
    this.analysis = draft.analysis;
    const [plain, simulated] = [new Player(this.analysis.film, draft.sandbox), draft.simulation?.player];
    // Where physics has no say in this actor's place, the trials do without it.
    this.isSimulated = !!simulated && String(this.placeIn(simulated)) !== String(this.placeIn(plain));
    this.player = simulated && this.isSimulated ? simulated : plain;
    this.placings = placingsOf(this.analysis.film, move.actor, move.atMs);
    this.name = this.analysis.film.actors[move.actor]?.name ?? '';
  }

  outcome(): Outcome {
    const { name, analysis } = this;
    const from = this.placeIn(this.player);
    if (!from) return { says: 'unmovable', name };
    const target = plus(from, this.move.by);
    const deciding = this.deciding();
    for (const way of this.ways(deciding, target)) {
      const edits = this.solve(way, target);
      if (edits) return { says: way.says, name, edits };
    }
    if (this.isSimulated) return { says: 'simulatedPlace', name };
    const last = deciding.at(-1);
    if (!last) return { says: 'unmovable', name };
    const { line, read } = clauseOf(analysis, last.clip);
    const shared = last.clip.actors.length > 1 || runsOf(analysis, last.clip).length > 1 || last.clip.repeat;
    return { says: read.faulty ? 'faultyLine' : shared ? 'sharedPlace' : 'unmovable', name, line: line.row };
  }

  private placeIn(player: Player, property = '位置'): Vector | undefined {
    return player.actorAt(this.move.actor, this.move.atMs).properties[property] as Vector | undefined;
  }

  /** The placings back to the newest 变更为, which wipes out those before it. Early in a move, its start decides. */
  private deciding(): Placing[] {
    const settled = this.placings.filter(({ startMs, endMs }) => this.move.atMs >= (startMs + endMs) / 2);
    const last = settled.findIndex(({ command }) => command === 'set');
    return last < 0 ? settled : settled.slice(0, last + 1);
  }

  private *ways(deciding: readonly Placing[], target: Vector): Generator<Way> {
    const writes = deciding.filter(isWrite);
    const newestOfEach = [...new Map(writes.toReversed().map((each) => [each.clip.source, each])).values()];
    const recent = newestOfEach.sort((a, b) => deciding.indexOf(a) - deciding.indexOf(b));
    let left = MOST_REWRITES;
    for (const placing of recent.slice(0, 50)) {
      const way = this.rewriting(placing);
      if (way && left-- > 0) yield way;
    }
    const set = writes.find(({ command }) => command === 'set');
    const staged = deciding.find((placing) => !isWrite(placing));
    if (staged) yield* this.inserting(staged, target, !set);
    if (set) yield* this.inserting(set, target, false);
    // A 碎片 is on stage without having entered.
    const cutter = this.analysis.film.actors[this.move.actor]?.piece?.cutter ?? -1;
    const cut = this.analysis.film.clips.findLast(
      ({ actors, startMs }) => startMs <= this.move.atMs && actors.includes(cutter),
    );
    if (cut) yield* this.inserting({ ...cut, clip: cut, command: 'enter' }, target, false);
  }

  /** A clause is rewritten if it is this actor's alone. An addition that runs many times would add up, so it is not. */
  private rewriting({ clip, command, endMs }: Placing): Way | undefined {
    const clause = clauseOf(this.analysis, clip);
    const value = clause.read.phrase?.operands[1];
    const [x, y, more] = value?.entities ?? [];
    if (clause.read.faulty || x?.number === undefined || y?.number === undefined) return undefined;
    if (more || value?.offsets.length) return undefined;
    const { film } = this.analysis;
    const runs = runsOf(this.analysis, clip);
    const again = runs.length > 1 || !!clip.repeat;
    const isOwn = film.clips.every(
      ({ source, actors }) => source !== clip.source || actors.every((id) => film.actors[id]?.name === this.name),
    );
    const inAction = clause.read.entities.some(({ name }) => name === '目标演员');
    if (!isOwn || (command !== 'set' && (again || inAction))) return undefined;
    const written: Vector = [x.number, y.number];
    return {
      says: again ? 'movedEveryRun' : endMs > this.move.atMs ? 'movedUnderWay' : 'moved',
      guess: plus(written, this.move.by, command === 'decrease' ? -1 : 1),
      // A number that the drag hardly changed keeps its decimals.
      edits: (numbers) =>
        [x, y].flatMap((entity, i) => {
          const number = numbers[i] ?? 0;
          return number === Math.round(entity.number ?? 0) ? [] : renumber(clause, entity, number);
        }),
    };
  }

  /** After a clause that cannot be rewritten comes an addition, which keeps what that clause means. */
  private *inserting({ clip }: Placing, target: Vector, absolute: boolean): Generator<Way> {
    const attached = this.player.actorAt(this.move.actor, this.move.atMs).parent !== null;
    const property = attached && absolute ? '相对位置' : '位置';
    const change = `【${this.name}】的【${property}】${absolute ? '变更为' : '增加'}`;
    const pins = absolute ? this.pins() : [];
    for (const insertion of insertionsWith(this.analysis, clip)) {
      yield {
        says: pins.length > 0 ? 'placedWithOthers' : 'placed',
        guess: absolute ? plus(this.placeIn(this.player, property) ?? target, this.move.by) : this.move.by,
        edits: (numbers): Edit[] => [insertion(change + pair(numbers)), ...pins],
      };
    }
  }

  /** Stand-ins without a position share out the frame, so the others would jump when one of them gets its own. */
  private pins(): Edit[] {
    const { film } = this.analysis;
    const { actor, atMs } = this.move;
    if (!film.actors[actor]?.home) return [];
    const others = film.actors.flatMap(({ home, part, name }, id: ActorId) =>
      home && !part && id !== actor && this.player.actorAt(id, atMs).onStage ? [{ id, name, home }] : [],
    );
    return (others.length > MOST_PINNED ? [] : others).flatMap(({ id, name, home }) => {
      const entrance = placingsOf(film, id, atMs).at(-1);
      const [insertion] = entrance?.command === 'enter' ? insertionsWith(this.analysis, entrance.clip) : [];
      return insertion?.(`【${name}】的【位置】变更为${pair(home)}`) ?? [];
    });
  }

  /** Where the actor stands after some edits, unless they spoil the script or change its timing. */
  private placeAfter(edits: readonly Edit[]): Vector | undefined {
    const after = buildEdited(this.draft, edits);
    const { film } = after;
    const intact =
      errorsIn(after) <= errorsIn(this.analysis) &&
      film.durationMs === this.analysis.film.durationMs &&
      film.actors[this.move.actor]?.name === this.name;
    if (!intact) return undefined;
    const simulation = this.isSimulated ? this.draft.simulation : undefined;
    const player = new Player(film, this.draft.sandbox, { physics: simulation?.physics }, this.player);
    return !simulation || player.approach(this.move.atMs, simulation.isOverdue) ? this.placeIn(player) : undefined;
  }

  private solve(way: Way, target: Vector): Edit[] | undefined {
    const guess = whole(way.guess);
    const missOf = (place: Vector): number => Math.hypot(...plus(target, place, -1));
    const first = this.placeAfter(way.edits(guess));
    if (!first) return undefined;
    if (missOf(first) < 0.75) return way.edits(guess);
    const slope = (step: Vector): Vector =>
      plus([0, 0], plus(this.placeAfter(way.edits(plus(guess, step, PROBE))) ?? first, first, -1), 1 / PROBE);
    const gain: Matrix = [...slope([1, 0]), ...slope([0, 1]), 0, 0];
    if (Math.abs(gain[0] * gain[3] - gain[1] * gain[2]) < 1e-4) return undefined;
    const edits = way.edits(whole(plus(guess, transformDirection(invert(gain), plus(target, first, -1)))));
    const place = this.placeAfter(edits);
    return place && missOf(place) <= Math.max(0.75, Math.hypot(...gain)) ? edits : undefined;
  }
}

export function moveActor(draft: Draft, move: Move): Outcome {
  const isSound = draft.analysis.film.actors[move.actor] && [move.atMs, ...move.by].every(Number.isFinite);
  return isSound ? new Mover(draft, move).outcome() : { says: 'stale' };
}
