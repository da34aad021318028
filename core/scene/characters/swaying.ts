// Steps the physics constraints of Spine skeletons, so that hair and cloth lag behind the clip and the script.
import type { ActorId } from '../../film/film.js';
import { carrySprings, newSprings, restSprings, type Springs } from '../../rig/springs.js';
import { invert, transformPoint } from '../matrix.js';
import { placementOf } from '../placement.js';
import { STEP_SECONDS, type Stepper, type Stride } from '../steps.js';
import type { Sway, World } from '../world.js';
import type { Characters } from './characters.js';
import type { Figure } from './figure.js';
import { playbackAt, secondsInto } from './playback.js';

/** Tells springs how their actor moves in a stride, and which of them its clip puts to rest. */
export function carryWithActor(
  world: World,
  { id, rig, rigging }: Figure,
  springs: Springs,
  { fromMs, toMs }: Stride,
): void {
  // Both places come from what is under way, so a jump swings nothing.
  const [from, to] = [placementOf(world, id, fromMs), placementOf(world, id, toMs)];
  const [x, y] = transformPoint(invert(to.matrix), [from.matrix[4], from.matrix[5]]);
  carrySprings(rig, springs, -x, y, Math.sign(to.scale[0] * to.scale[1]) * (from.rotation - to.rotation));
  const playing = playbackAt(rigging, world.live(id).playback, fromMs);
  const [start, end] = [secondsInto(rigging, playing, fromMs), secondsInto(rigging, playing, toMs)];
  const isPassed = (time: number): boolean =>
    start <= end ? start <= time && time < end : start <= time || time < end;
  for (const { constraint, times } of rigging.rig.clips[playing.clip]?.resets ?? [])
    if (times.some(isPassed)) restSprings(rig, springs, constraint);
}

export class Swaying implements Stepper {
  private readonly figures = new Map<ActorId, Figure>();

  constructor(
    private readonly world: World,
    private readonly characters: Characters,
    private readonly actors: readonly ActorId[],
  ) {}

  isBusy(): boolean {
    return this.actors.some((id) => this.world.live(id).stage !== undefined);
  }

  step(stride: Stride): void {
    const { world } = this;
    const moved = this.actors.flatMap((id) =>
      world.live(id).stage === undefined ? [] : [[id, this.swayOf(id, stride)] as const],
    );
    for (const [id, sway] of moved) world.change(id, { sway });
  }

  private swayOf(id: ActorId, { fromMs, toMs }: Stride): Sway {
    const { world } = this;
    const figure = this.figures.get(id) ?? this.characters.newFigure(id);
    this.figures.set(id, figure);
    const { sway } = world.live(id);
    const before = sway?.toMs === fromMs ? sway.after : newSprings(figure.rig);
    const after = before.slice();
    carryWithActor(world, figure, after, { fromMs, toMs });
    figure.solve(toMs, { springs: after, seconds: STEP_SECONDS });
    return { fromMs, toMs, before, after };
  }
}
