// The rigged actors of a world. Each is solved when it is first asked about at a time, and only then.
import type { ActorId } from '../../film/film.js';
import { patchesOf } from '../../rig/patches.js';
import type { Patch } from '../../rig/patch.js';
import { reach } from '../../rig/reach.js';
import { BONE_SIZE } from '../../rig/rig.js';
import { invert, transformPoint, type Matrix } from '../matrix.js';
import { showRagdoll } from '../physics/ragdolls-pose.js';
import { NO_METER } from '../meter.js';
import { lineageOf, placementOf } from '../placement.js';
import { idsIn, readNumber } from '../reading.js';
import type { Posing, World } from '../world.js';
import { Animating } from './animating.js';
import { matrixOfBone, propertyOfBone } from './bones.js';
import { Figure, type Stepped } from './figure.js';

interface Solved {
  readonly figure: Figure;
  version: number;
  atMs: number;
}

export class Characters implements Posing {
  readonly animating: Animating;
  meter = NO_METER;
  private readonly whole = new Map<ActorId, Solved>();
  /** The same without IK, for targets that hang on the very limbs that reach for them. */
  private readonly bare = new Map<ActorId, Solved>();
  private isBare = false;
  /** A draft's figure, which stands in for its actor while that actor's own layers are made. */
  private understudy?: Figure;
  private readonly local = new Float64Array(BONE_SIZE);

  constructor(private readonly world: World) {
    this.animating = new Animating(world);
  }

  matrixOf(root: ActorId, bone: number, atMs: number): Matrix {
    return matrixOfBone(this.solved(root, atMs).skeleton.world, bone);
  }

  valueOf(root: ActorId, bone: number, property: string, atMs: number): readonly number[] {
    this.solved(root, atMs).skeleton.localOf(bone, this.local);
    return propertyOfBone(this.local, property);
  }

  patchesOf(root: ActorId, atMs: number, opacityOf: (part: ActorId) => number): Patch[] {
    const { skeleton, pose, bones, rig } = this.solved(root, atMs);
    const faded = bones.map(([id, bone]) => [bone, opacityOf(id)] as const).filter(([, opacity]) => opacity < 1);
    const carriedDown = (bone: number): number =>
      faded.reduce(
        (product, [above, own]) => (above <= bone && bone < (rig.ends[above] ?? 0) ? product * own : product),
        1,
      );
    return this.meter.time('posing', () => patchesOf(skeleton, pose, faded.length > 0 ? carriedDown : undefined));
  }

  /** A figure of its own for whoever steps it, which leaves the solved ones alone. */
  newFigure(root: ActorId): Figure {
    const rigging = this.world.assetOf(root)?.rigging;
    if (!rigging) throw new Error(`${this.world.actor(root).name} has no rig`);
    return new Figure(this.world, root, rigging, this.animating);
  }

  /** Solves a figure from `newFigure`, with the script's IK. */
  solve(figure: Figure, atMs: number, stepped?: Stepped): void {
    this.animate(figure, atMs, stepped);
    showRagdoll(this.world, figure.id, figure.skeleton, figure.pose, atMs);
  }

  /** The same without its ragdoll: the pose that is submitted to physics. */
  animate(figure: Figure, atMs: number, stepped?: Stepped): void {
    this.meter.time('posing', () => {
      figure.solve(atMs, stepped);
      this.reachTargets(figure, atMs);
    });
  }

  /** Makes something of an actor's bones as a figure from `newFigure` has them. */
  standingAs<Made>(figure: Figure, make: () => Made): Made {
    this.understudy = figure;
    try {
      return make();
    } finally {
      this.understudy = undefined;
    }
  }

  private solved(root: ActorId, atMs: number): Figure {
    if (this.understudy?.id === root) return this.understudy;
    const kept = this.isBare ? this.bare : this.whole;
    let solved = kept.get(root);
    if (!solved) kept.set(root, (solved = { figure: this.newFigure(root), version: -1, atMs }));
    if (solved.version !== this.world.version || solved.atMs !== atMs) {
      const { figure } = solved;
      this.meter.time('posing', () => {
        figure.solve(atMs);
        if (!this.isBare) this.reachTargets(figure, atMs);
        showRagdoll(this.world, root, figure.skeleton, figure.pose, atMs);
      });
      [solved.version, solved.atMs] = [this.world.version, atMs];
    }
    return solved.figure;
  }

  private reachTargets({ id: root, bones, skeleton, rigging }: Figure, atMs: number): void {
    const { world } = this;
    for (const [id, bone] of bones) {
      const [target] = idsIn(world, id, 'IK目标');
      const weight = target === undefined ? 0 : readNumber(world, id, 'IK权重', atMs);
      if (target === undefined || weight === 0) continue;
      this.isBare = this.hangsOn([target, world.live(root).parent], root);
      const [{ matrix: own }, { matrix }] = [placementOf(world, root, atMs), placementOf(world, target, atMs)];
      this.isBare = false;
      const [x, y] = transformPoint(invert(own), [matrix[4], matrix[5]]);
      reach(
        skeleton,
        bone,
        x,
        -y,
        weight,
        rigging.chains.find(({ tip }) => tip === bone),
      );
    }
  }

  /** Whether the place of some actors depends on a character's bones, through parents and other IK targets. */
  private hangsOn(ids: readonly (ActorId | undefined)[], root: ActorId): boolean {
    const { world } = this;
    const seen = new Set(ids);
    for (const id of seen) {
      for (const above of id === undefined ? [] : lineageOf(world, id)) {
        if (world.childOf(above)?.bone === undefined) continue;
        if (world.rootOf(above) === root) return true;
        for (const part of world.partsOf(world.rootOf(above))) seen.add(idsIn(world, part, 'IK目标')[0]);
      }
    }
    return false;
  }
}
