// What ragdolls read of one character: its bones on the stage, and what the script asks of them.
import type { ActorId } from '../../film/film.js';
import type { Physique } from '../../physics/data.js';
import type { Point } from '../../physics/interfaces.js';
import type { Move, Owner } from '../../physics/ragdoll/doll.js';
import { deflect } from '../../physics/ragdoll/flinch.js';
import { bonesOn, type Bone } from '../../physics/ragdoll/frames.js';
import { Table } from '../../physics/ragdoll/table.js';
import type { Characters } from '../characters/characters.js';
import type { Figure } from '../characters/figure.js';
import type { Matrix } from '../matrix.js';
import { placementOf, vectorOf } from '../placement.js';
import { readNumber, readNumbers, writtenValue } from '../reading.js';
import { STEP_SECONDS, type Stride } from '../steps.js';
import { endOf } from '../track.js';
import type { World } from '../world.js';
import { layLimp } from './ragdolls-pose.js';

export class Subject {
  private made?: { readonly figure: Figure; readonly table: Table };
  /** Its children that are bones. */
  private readonly parts: readonly (readonly [id: ActorId, bone: number])[];
  readonly hasPushers: boolean;

  constructor(
    readonly world: World<Characters>,
    readonly id: ActorId,
    readonly physique: Physique,
  ) {
    this.hasPushers = physique.bindings.some(({ drive }) => drive === 'animation');
    this.parts = world
      .partsOf(id)
      .flatMap((part) => {
        const bone = world.childOf(part)?.bone;
        return bone === undefined ? [] : [[part, bone] as const];
      })
      .sort((a, b) => a[1] - b[1]);
  }

  /** Most of a crowd never falls, so these are made on first use. */
  private get own(): NonNullable<Subject['made']> {
    if (this.made) return this.made;
    const figure = this.world.posing.newFigure(this.id);
    return (this.made = { figure, table: new Table(figure.rig, this.physique) });
  }

  get table(): Table {
    return this.own.table;
  }

  get stage(): ActorId | undefined {
    const { stage, inPieces } = this.world.live(this.id);
    return inPieces ? undefined : stage;
  }

  get wantsLimp(): boolean {
    return writtenValue(this.world, this.id, '布娃娃') === true;
  }

  ownerAt(atMs: number): Owner {
    const number = (name: string): number => readNumber(this.world, this.id, name, atMs);
    // Flesh lands with a thud unless the script says otherwise.
    const bounce = this.world.live(this.id).tracks['弹性'] ? number('弹性') : 0;
    return { id: this.id, table: this.table, mass: number('质量'), bounce, friction: number('摩擦') };
  }

  gravityAt(atMs: number): Point {
    const { stage } = this;
    return vectorOf(stage === undefined ? [] : readNumbers(this.world, stage, '重力', atMs));
  }

  matrixAt(atMs: number): Matrix {
    return placementOf(this.world, this.id, atMs).matrix;
  }

  /** For each row, the 物理权重 of the nearest bone at or above it that has one. */
  weightsAt(atMs: number): number[] {
    const { bindings } = this.physique;
    const weights = bindings.map(() => 0);
    for (const [part, bone] of this.parts) {
      if (!this.world.live(part).tracks['物理权重']) continue;
      const weight = readNumber(this.world, part, '物理权重', atMs);
      const below = bindings.flatMap((binding, row) =>
        this.table.holds(bone, binding.bone) ? this.table.under(row) : [],
      );
      const over = this.table.rowOver(bone);
      for (const row of below) weights[row] = weight;
      // A bone with no body at or below it is moved by the body that carries it.
      if (below.length === 0 && over >= 0) weights[over] = Math.max(weight, weights[over] ?? 0);
    }
    return bindings.map(({ drive }, row) => (drive === 'both' ? (weights[row] ?? 0) : Number(drive === 'physics')));
  }

  /** Whether a tween that its bodies have to follow is still under way. */
  isChanging(atMs: number): boolean {
    const runs = (id: ActorId, name: string): boolean =>
      this.world.live(id).tracks[name]?.terms.some((term) => endOf(term) > atMs) ?? false;
    return (
      runs(this.id, '相对缩放比例') ||
      runs(this.id, '相对旋转角度') ||
      this.parts.some(([part]) => runs(part, '物理权重'))
    );
  }

  animatedAt(atMs: number): Bone[] {
    const { figure } = this.own;
    this.world.posing.animate(figure, atMs);
    return bonesOn(this.matrixAt(atMs), figure.skeleton.world);
  }

  animated({ fromMs, toMs }: Stride): Move {
    return { from: this.animatedAt(fromMs), to: this.animatedAt(toMs), seconds: STEP_SECONDS };
  }

  /**
   * How the bones would go on through a step from what was last published. `isWhole` leaves out the weights of limbs.
   * With `former`, the actor's matrix when its ragdoll was published, the ragdoll goes where the script has put it since.
   */
  shown({ fromMs, toMs }: Stride, { isWhole, former }: { isWhole?: boolean; former?: Matrix } = {}): Move {
    const { figure } = this.own;
    const { flinch, limp } = this.world.live(this.id);
    const at = (atMs: number, share: number): Bone[] => {
      const matrix = this.matrixAt(former ? fromMs : atMs);
      this.world.posing.animate(figure, atMs);
      if (flinch) deflect(figure.skeleton, flinch.bones, flinch.toMs === fromMs ? share : 1, isWhole);
      if (limp) layLimp(figure.skeleton, limp, share, former ?? matrix);
      return bonesOn(matrix, figure.skeleton.world);
    };
    return { from: at(fromMs, 1), to: at(toMs, 2), seconds: STEP_SECONDS };
  }
}
