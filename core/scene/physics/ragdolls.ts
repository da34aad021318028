// The characters' part in a step of physics. Each is either limp as a whole, or animates with some limbs simulated.
import type { ActorId } from '../../film/film.js';
import { eased, mix } from '../../math/numbers.js';
import { lengthOf } from '../../math/portable.js';
import type { Point, Space } from '../../physics/interfaces.js';
import { strikeCollapse } from '../../physics/ragdoll/collapse.js';
import { removeDoll } from '../../physics/ragdoll/doll.js';
import type { Characters } from '../characters/characters.js';
import { multiply, transformPoint } from '../matrix.js';
import { readNumber, writtenValue } from '../reading.js';
import type { Due } from '../schedule.js';
import { shareOf } from '../steps.js';
import type { World } from '../world.js';
import type { Participant, PhysicsDebug, PhysicsStride, Spaces } from './participant.js';
import { shownMotion } from './posing.js';
import { afterFall, beforeFall, type Fall } from './ragdolls-falling.js';
import { afterFlinch, beforeFlinch, endFlinch, type Flinch } from './ragdolls-flinching.js';
import { Subject } from './ragdolls-subject.js';

/** A character's bodies, and the stage whose space they are in. */
interface Held {
  readonly stage: ActorId;
  readonly fall?: Fall;
  readonly flinch?: Flinch;
}

interface Saved {
  readonly held: ReadonlyMap<ActorId, Held>;
  readonly arrivals: ReadonlyMap<ActorId, Point>;
  readonly isChanging: boolean;
}

/** In pixels per second. A harder blow would pull the joints apart. */
const HARDEST = 5000;

export class Ragdolls implements Participant {
  private readonly subjects = new Map<ActorId, Subject>();
  private held = new Map<ActorId, Held>();
  /** The velocities of those that the script has let fall since the last step. */
  private arrivals = new Map<ActorId, Point>();
  private isChanging = false;

  constructor(
    private readonly world: World<Characters>,
    private readonly spaces: Spaces,
  ) {
    world.film.actors.forEach(({ part }, id) => {
      const physique = part ? undefined : world.assetOf(id)?.rigging?.physique;
      if (physique?.bindings.length) this.subjects.set(id, new Subject(world, id, physique));
    });
  }

  isBusy(): boolean {
    return this.isChanging;
  }

  claims(id: ActorId): boolean {
    return this.subjects.get(id)?.wantsLimp ?? false;
  }

  notice({ operation, atMs }: Due): void {
    const action = operation?.action;
    if (action?.do !== 'set' || action.place.property !== '布娃娃') return;
    const { velocity } = shownMotion(this.world, action.place.actor, atMs);
    if (velocity.some((part) => part !== 0)) this.arrivals.set(action.place.actor, velocity);
  }

  before(stride: PhysicsStride): void {
    for (const subject of this.subjects.values()) {
      const { id, stage } = subject;
      this.dropIfGone(subject);
      if (stage === undefined) continue;
      const space = (): Space => this.spaces.spaceOf(stage);
      const former = this.held.get(id);
      const blows = this.blowsOn(subject, stride);
      if (subject.wantsLimp || former?.fall) {
        if (former?.flinch) endFlinch(subject, space(), former.flinch);
        const fall = beforeFall(subject, space(), former?.fall, stride, this.arrivals.get(id));
        for (const { bone, velocity } of blows)
          strikeCollapse(space(), fall, velocity, bone === undefined ? undefined : subject.table.rowOver(bone));
        this.held.set(id, { stage, fall });
        continue;
      }
      const landed = blows.map(({ bone, velocity }) => ({ row: subject.table.struckBy(bone), velocity }));
      const flinch = beforeFlinch(subject, space, landed, former?.flinch, stride);
      if (flinch) this.held.set(id, { stage, flinch });
    }
    this.arrivals.clear();
  }

  after(stride: PhysicsStride): void {
    this.isChanging = false;
    for (const subject of this.subjects.values()) {
      const held = this.held.get(subject.id);
      this.isChanging ||= subject.isChanging(stride.fromMs);
      if (!held) continue;
      const space = this.spaces.spaceOf(held.stage);
      const fall = held.fall && afterFall(subject, space, held.fall, stride);
      const flinch = held.flinch && afterFlinch(subject, space, held.flinch, stride);
      if (fall ?? flinch) this.held.set(subject.id, { ...held, fall, flinch });
      else this.held.delete(subject.id);
      // Pins and parents move without waking anything, so only a body that lies free can be left alone.
      const isCarried = this.world.live(subject.id).parent !== undefined || fall?.doll.some(({ pin }) => pin);
      this.isChanging ||= !fall || fall.rising || fall.progress[0] < 1 || fall.isSettling || Boolean(isCarried);
    }
  }

  save(): Saved {
    return { held: new Map(this.held), arrivals: new Map(this.arrivals), isChanging: this.isChanging };
  }

  restore({ held, arrivals, isChanging }: Saved): void {
    [this.held, this.arrivals, this.isChanging] = [new Map(held), new Map(arrivals), isChanging];
  }

  debugAt(stage: ActorId, atMs: number): Pick<PhysicsDebug, 'bones'> {
    const shown = [...this.subjects.values()].filter((subject) => subject.stage === stage);
    return { bones: shown.flatMap((subject) => this.driversOf(subject, atMs)) };
  }

  private driversOf(subject: Subject, atMs: number): PhysicsDebug['bones'] {
    const { world } = this;
    const { id, physique } = subject;
    const { limp, flinch } = world.live(id);
    const whole = limp ? eased(mix(...limp.progress, shareOf(limp, atMs))) : 0;
    const matrix = subject.matrixAt(atMs);
    const rig = world.assetOf(id)?.rigging?.rig;
    const children = world.assetOf(id)?.children ?? [];
    return physique.bindings.map(({ bone, drive, from, to }) => {
      const onStage = multiply(matrix, world.posing.matrixOf(id, bone, atMs));
      const end = ([x, y]: Point): Point => transformPoint(onStage, [x, -y]);
      const own = flinch?.bones.find((each) => each.bone === bone)?.after.weight ?? 0;
      const name = children.find((child) => child.bone === bone)?.name ?? '';
      const weight = drive === 'animation' ? 0 : Math.max(own, whole);
      // Only in a Spine skeleton does a bone lie along its own x axis.
      const length = rig?.slots.length ? rig.bones[bone]?.length : 0;
      return { actor: id, name, from: end(length ? [0, 0] : from), to: end(length ? [length, 0] : to), drive, weight };
    });
  }

  /** A push on the character itself is its plain body's, if it has a dynamic one. */
  private blowsOn(subject: Subject, { pushes, fromMs }: PhysicsStride): { bone?: number; velocity: Point }[] {
    const { world } = this;
    const { id } = subject;
    return pushes.flatMap(({ actor, impulse: [x, y] }) => {
      const bone = world.childOf(actor)?.bone;
      const isOwn = actor === id && (subject.wantsLimp || writtenValue(world, id, '刚体') !== '动态');
      if (!isOwn && (bone === undefined || world.rootOf(actor) !== id)) return [];
      const mass = readNumber(world, id, '质量', fromMs);
      const scale = Math.min(1 / mass, HARDEST / lengthOf(x, y));
      return x === 0 && y === 0 ? [] : [{ bone, velocity: [x * scale, y * scale] as const }];
    });
  }

  /** A character that has left its stage, or has been created anew, starts again from its animation. */
  private dropIfGone(subject: Subject): void {
    const { id } = subject;
    const held = this.held.get(id);
    if (!held || (held.stage === subject.stage && (!held.fall || this.world.live(id).limp))) return;
    const space = this.spaces.spaceOf(held.stage);
    if (held.fall) removeDoll(space, held.fall.doll);
    if (held.flinch) endFlinch(subject, space, held.flinch);
    this.held.delete(id);
    this.world.change(id, { limp: undefined, flinch: undefined });
  }
}
