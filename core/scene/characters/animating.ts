// Steps the graphs and montages of the characters on stage, and carries out what they report.
import type { ActorId } from '../../film/film.js';
import { Animator } from '../../graph/animator.js';
import { SUPPLIED, type AnimationData, type Cue } from '../../graph/data.js';
import type { GraphStatus } from '../../graph/status.js';
import type { Rigging, Vector } from '../../project/catalogue.js';
import { rigOf } from '../../rig/rig.js';
import { transformDirection } from '../matrix.js';
import { readProperty } from '../reading.js';
import { shareOf, STEP_SECONDS, type Stepper, type Stride } from '../steps.js';
import { putTrack, trackOf } from '../stored.js';
import { addToTrack } from '../track.js';
import type { Order, World } from '../world.js';
import { fadeMsOf } from './playback.js';
import { setOffEffect } from './responses.js';
import { positionOf, suppliedBy, travelOf } from './travel.js';

export interface FilmCue extends Omit<Cue, 'share'> {
  readonly actor: ActorId;
  readonly atMs: number;
}

/** The last step that a character took. */
interface Taken extends Stride {
  readonly end: Vector;
  readonly length: number;
  readonly values: readonly number[];
  readonly rises: boolean;
}

interface Driven {
  readonly animator: Animator;
  readonly data: AnimationData;
  readonly start: AnimatorState;
  readonly values: Float64Array;
  taken?: Taken;
}

type AnimatorState = ReturnType<Animator['save']>;
type Saved = ReadonlyMap<ActorId, readonly [AnimatorState, Taken]>;

export class Animating implements Stepper {
  pinned?: ReadonlyMap<ActorId, Readonly<Record<string, number>>>;
  /** While somebody listens, only the logic matters, and no effect is set off. */
  listener?: (cue: FilmCue) => void;
  private readonly actors: readonly ActorId[];
  private readonly driven = new Map<ActorId, Driven>();

  constructor(private readonly world: World) {
    this.actors = world.film.actors.flatMap(({ part }, id) =>
      !part && world.assetOf(id)?.rigging?.animation ? [id] : [],
    );
  }

  animatorOf(id: ActorId): Animator | undefined {
    return this.drivenOf(id)?.animator;
  }

  /** What a character's last step was given, and the time that it has come to. */
  lastStepOf(id: ActorId): { animator: Animator; values: Float64Array; toMs: number } | undefined {
    const driven = this.driven.get(id);
    return driven?.taken && { animator: driven.animator, values: driven.values, toMs: driven.taken.toMs };
  }

  /** How far a time lies into a character's last step. */
  shareAt(id: ActorId, atMs: number): number {
    const taken = this.driven.get(id)?.taken;
    return taken ? shareOf(taken, atMs) : 0;
  }

  statusOf(id: ActorId, atMs: number): GraphStatus | undefined {
    return this.animatorOf(id)?.statusAt(this.shareAt(id, atMs));
  }

  suppliedOf(id: ActorId, name: string): number {
    return this.driven.get(id)?.taken?.values[SUPPLIED.findIndex(([own]) => own === name)] ?? 0;
  }

  /** Whether root motion took it up in its last step. */
  isRising(id: ActorId): boolean {
    return this.driven.get(id)?.taken?.rises ?? false;
  }

  restart(id: ActorId): void {
    const driven = this.driven.get(id);
    driven?.animator.restore(driven.start);
    delete driven?.taken;
  }

  isBusy(): boolean {
    return this.actors.some((id) => this.world.live(id).stage !== undefined);
  }

  step(stride: Stride): void {
    const { world } = this;
    const reported: FilmCue[] = [];
    for (const id of this.actors) {
      const driven = world.live(id).stage === undefined ? undefined : this.drivenOf(id);
      if (driven) this.stepOne(id, driven, stride, reported);
    }
    world.version++;
    for (const cue of reported) {
      if (this.listener) this.listener(cue);
      else setOffEffect(world, cue);
    }
  }

  save(): Saved {
    return new Map(
      [...this.driven].flatMap(([id, { animator, taken }]) => (taken ? [[id, [animator.save(), taken]] as const] : [])),
    );
  }

  restore(saved: Saved): void {
    for (const id of new Set([...this.driven.keys(), ...saved.keys()])) {
      const [driven, [state, taken] = []] = [this.drivenOf(id), saved.get(id)];
      if (!driven) continue;
      driven.animator.restore(state ?? driven.start);
      driven.taken = taken;
    }
  }

  private drivenOf(id: ActorId): Driven | undefined {
    let driven = this.driven.get(id);
    const rigging = driven || this.world.actor(id).part ? undefined : this.world.assetOf(id)?.rigging;
    if (rigging?.animation) this.driven.set(id, (driven = this.newDriven(rigging, rigging.animation)));
    return driven;
  }

  private newDriven(rigging: Rigging, data: AnimationData): Driven {
    const options = { idle: rigging.idle ?? -1, fadeSeconds: fadeMsOf(rigging, this.world.film.fps) / 1000 };
    const animator = new Animator(rigOf(rigging.rig), data, options);
    return {
      animator,
      data,
      start: animator.save(),
      values: new Float64Array(SUPPLIED.length + data.parameters.length),
    };
  }

  private stepOne(id: ActorId, driven: Driven, stride: Stride, reported: FilmCue[]): void {
    const { world } = this;
    const { animator, data, values } = driven;
    const { fromMs, toMs } = stride;
    this.carryOutOrders(id, animator, fromMs);
    const travel = travelOf(world, id, stride, driven.taken);
    const supplied = suppliedBy(travel);
    const pinned = this.pinned?.get(id);
    supplied.forEach((value, i) => (values[i] = pinned?.[SUPPLIED[i]?.[0] ?? ''] ?? value));
    data.parameters.forEach(({ name }, i) => {
      values[SUPPLIED.length + i] = pinned?.[name] ?? Number([readProperty(world, id, name, fromMs)].flat()[0]);
    });
    const { covered, facing, axes } = travel;
    const input = { values, travelX: covered[0], travelY: -covered[1], facing, seconds: STEP_SECONDS };
    const { cues, rootX, rootY } = animator.step(input);
    for (const { share, is, name, source } of cues)
      reported.push({ actor: id, atMs: fromMs + share * (toMs - fromMs), is, name, source });
    if (rootX !== 0 || rootY !== 0) {
      const timing = { startMs: fromMs, durationMs: toMs - fromMs, cutMs: toMs, tween: '线性' } as const;
      const moved = addToTrack(trackOf(world, id, '相对位置'), transformDirection(axes, [rootX, -rootY]), timing);
      putTrack(world, id, '相对位置', moved);
    }
    driven.taken = {
      fromMs,
      toMs,
      end: positionOf(world, id, toMs),
      length: travel.length,
      values: supplied,
      rises: rootY > 0,
    };
  }

  private carryOutOrders(id: ActorId, animator: Animator, nowMs: number): void {
    const { orders = [] } = this.world.live(id);
    const isDue = ({ atMs }: Order): boolean => atMs <= nowMs;
    if (!orders.some(isDue)) return;
    for (const order of orders.filter(isDue).sort((a, b) => a.atMs - b.atMs)) {
      const late = (nowMs - order.atMs) / 1000;
      if (order.do === 'stop') animator.stop(late);
      else if (order.do === 'jump') animator.jump(order.section, late);
      else if (order.action.montage !== undefined) animator.playMontage(order.action.montage, late);
      else animator.playClip(order.action.clip ?? -1, order.action.holds ?? false, late);
    }
    this.world.change(id, { orders: orders.filter((order) => !isDue(order)) });
  }
}
