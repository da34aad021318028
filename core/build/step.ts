// One run of one clause, and what the commands can do with it.
import { wrongVerb } from '../diagnostics/actors.js';
import { tooLong, tooManyClips } from '../diagnostics/limits.js';
import type { Diagnostic } from '../diagnostics/problem.js';
import { LIMITS } from '../film/limits.js';
import type { Action, Pace } from '../film/operations.js';
import { indentationOf } from '../syntax/scanners.js';
import { inFile, type Block, type Clause, type Entity, type Operand, type Phrase } from '../syntax/script.js';
import { insert, replace, type Edit, type Span } from '../text/span.js';
import { commandOf, type Command, type CommandId } from '../vocabulary/commands.js';
import type { Property } from '../vocabulary/properties.js';
import type { TweenName } from '../vocabulary/tweens.js';
import type { Meaning } from './analysis.js';
import type { Cast } from './cast.js';
import type { FirstRun } from './first-run.js';
import { idsOf, rootOf, type Member } from './member.js';
import type { Definition } from './outline.js';
import { LimitReached, type Build, type Production } from './production.js';
import type { ClipDraft } from './reel.js';

/** What a path comes to: actors, or one property of each. */
export interface Reference {
  readonly members: readonly Member[];
  readonly property?: Property;
  /** An item of a list, from 0. */
  readonly item?: number;
  readonly component?: number;
  /** The path in its line, and the name at its head. */
  readonly span: Span;
  readonly head: string;
}

/** References are made for every path of every clause, so all get one shape, which the engine handles fastest. */
export function refer(members: readonly Member[], span: Span, head: string, property?: Property): Reference {
  return { members, span, head, property, item: undefined, component: undefined };
}

/** Where a block runs. */
export interface Frame {
  readonly production: Production;
  /** The shots and actions that are running, the outermost first. */
  readonly calls: readonly Definition[];
  readonly depth: number;
  /** In an action: 目标演员, and the outermost clause that set it to work. */
  readonly target?: Member;
  readonly performer?: { readonly clause: Clause; readonly span: Span };
  /** The outermost loop or call around it, which is blamed when there are too many clips. */
  readonly outermost?: Clause;
}

export type Call = Pick<Frame, 'calls' | 'target' | 'performer'>;

/** What a clause hands on to the next of its chain. */
export interface ChainState {
  atMs: number;
  durationMs: number;
  tween: TweenName;
  /** The 秒内 that nothing has used yet. */
  waiting?: Clause;
  subject?: readonly Reference[];
  /** Whether a clause was left out, after which a missing subject or an unused 秒内 is no new mistake. */
  spoiled?: boolean;
}

export interface Runner {
  /** Runs a block from a time on, and gives the time at which it ends. */
  block(block: Block | undefined, frame: Frame, startMs: number): number;
  /** Builds a shot as a film of its own, and gives its index among the insets. */
  inset(shot: Definition, frame: Frame): number;
  /** Runs a step again, as the command that it has been corrected to. */
  replay(step: Step): void;
}

export const AT_ONCE: Pace = { durationMs: 0, tween: '线性' };

export class Step {
  readonly production: Production;
  readonly build: Build;
  readonly cast: Cast;
  /** The command that it plays as: its own, unless its verb was a slip for another. */
  command: Command;

  constructor(
    readonly runner: Runner,
    readonly frame: Frame,
    readonly chain: ChainState,
    readonly clause: Clause,
    readonly phrase: Phrase,
    /** Given on the clause's first run only. */
    private readonly firstRun: FirstRun | undefined,
  ) {
    this.production = frame.production;
    this.build = frame.production.build;
    this.cast = frame.production.cast;
    this.command = phrase.command;
  }

  get atMs(): number {
    return this.chain.atMs;
  }

  /** A slot that the command cannot be written without. */
  operand(slot: number): Operand {
    return this.phrase.operands[slot] as Operand;
  }

  /** The span of the command's first word. */
  get verb(): Span {
    return (
      this.phrase.words.find(
        ({ start }) =>
          !this.phrase.operands.some((operand) => operand && operand.start <= start && start < operand.end),
      ) ?? this.phrase
    );
  }

  inFile(span: Span): Span {
    return inFile(this.clause, span);
  }

  /** Reports a problem at a span of the line. It gives undefined, so that a failure can be returned in one line. */
  report<Details>(diagnostic: Diagnostic<Details>, span: Span, details: Details): undefined {
    this.build.findings.report(this.clause, diagnostic.at(this.inFile(span), details));
    this.chain.spoiled ||= diagnostic.severity === 'error';
    return undefined;
  }

  /** Reports that another command's verb was meant, and plays as that command. */
  correctVerb(id: CommandId, why: string, rewrite?: Edit): void {
    this.command = commandOf(id);
    this.report(wrongVerb, this.verb, {
      why,
      verb: this.command.name,
      rewrite: rewrite ?? replace(this.inFile(this.verb), this.command.name),
    });
  }

  mean(entity: Entity, meaning: Meaning): void {
    this.firstRun?.mean(entity, meaning);
  }

  emit(action: Action): void {
    this.production.reel.emit(this.chain.atMs, action, this.clause);
  }

  clip(members: readonly Member[], durationMs = 0, label = '', estimated = false): ClipDraft {
    const { atMs } = this.chain;
    if ((this.build.spent.clips += Math.max(1, members.length)) > LIMITS.clips)
      this.exceed(tooManyClips, this.frame.outermost);
    const command = this.command.number;
    const clip = {
      source: this.clause.index,
      command,
      actors: idsOf(members),
      startMs: atMs,
      endMs: atMs + durationMs,
      label,
      estimated,
      depth: this.frame.depth,
    };
    this.production.reel.addClip(clip);
    return clip;
  }

  moveTo(atMs: number): void {
    if (atMs > LIMITS.durationMs && !this.production.reel.loop && !this.production.rehearsing) this.exceed(tooLong);
    this.chain.atMs = atMs;
    this.production.reel.reach(atMs);
  }

  exceed(limit: Diagnostic<void>, clause = this.clause): never {
    throw new LimitReached(limit, clause);
  }

  /** The chain's 秒内 and 使用补间, for a command that animates. */
  takePace(): Pace {
    const { durationMs, tween } = this.chain;
    this.chain.waiting = undefined;
    return durationMs === 0 ? AT_ONCE : { durationMs, tween };
  }

  /** Notes that an actor should be on stage now. Inside an action, its caller is the one who should have seen to that. */
  expectOnStage(member: Member, span: Span): void {
    const { target, performer } = this.frame;
    const blamed = performer && target && rootOf(target) === rootOf(member) ? performer : { clause: this.clause, span };
    this.production.animations.push({
      member: rootOf(member),
      atMs: this.chain.atMs,
      clause: blamed.clause,
      span: blamed.span,
    });
  }

  /** The frame for a block that this clause runs. */
  inner(call?: Call): Frame {
    const { production, depth, outermost = this.clause } = this.frame;
    const { calls, target, performer } = call ?? this.frame;
    return { production, calls, depth: depth + 1, target, performer, outermost };
  }
}

/** A line that brings an actor on, put before the sentence that a clause belongs to. */
export function entranceBefore({ script }: Build, clause: Clause, name: string): Edit {
  let first = clause;
  for (let previous; (previous = script.clauses[first.index - 1]); first = previous) {
    const joined = previous.read.separator === 'comma' || previous.read.separator === 'semicolon';
    if (previous.line !== first.line && !(joined && !previous.block)) break;
  }
  return insert(first.line.offset, `${indentationOf(first.line.reading.shape.text)}【${name}】入场。\n`);
}
