// The state of every actor, as the operations so far have left it.
import type { Sandbox } from '../code/runner.js';
import type { Actor, ActorId, Film } from '../film/film.js';
import { INITIAL_STAGE } from '../film/film.js';
import type { Value } from '../film/operations.js';
import type { Response } from '../graph/data.js';
import type { FlinchPose } from '../physics/ragdoll/flinch.js';
import type { Shape } from '../physics/data.js';
import type { LimpPose } from '../physics/ragdoll/limp.js';
import type { Asset, AssetAction, AssetChild, AssetForm, Vector } from '../project/catalogue.js';
import { propertyCalled } from '../project/properties.js';
import type { Patch } from '../rig/patch.js';
import type { Springs } from '../rig/springs.js';
import { propertyNamed, type Property } from '../vocabulary/properties.js';
import type { Playback } from './characters/playback.js';
import type { Matrix } from './matrix.js';
import type { Wake } from './particles/wake.js';
import type { Footing, Walk } from './physics/grounding-state.js';
import type { SceneNode } from './scene.js';
import type { Stride } from './steps.js';
import type { Timing, Track } from './track.js';

/** One actor's state. It is replaced, never changed, so a checkpoint is a copy of one array. */
export interface Live {
  /** The stage that it is on. A child is wherever its root is. */
  readonly stage?: ActorId;
  /** Set once it has left a stage, until it enters again. `with` is the parent that took it along. */
  readonly left?: { readonly with?: ActorId; readonly forGood?: boolean };
  readonly parent?: ActorId;
  /** The actors attached to it or to one of its children. */
  readonly followers: readonly ActorId[];
  readonly form?: string;
  /** Whether the script has set its position. */
  readonly placed?: boolean;
  /** The properties that have been written, numeric ones and others. */
  readonly tracks: Readonly<Record<string, Track>>;
  readonly values: Readonly<Record<string, Value>>;
  /** How its text is being typed out. */
  readonly typing?: Timing;
  /** On a speaker, its line; on a 舞台字幕, all lines being spoken. */
  readonly speech: readonly Speech[];
  readonly action?: Timing & { readonly name: string; readonly flashes?: boolean };
  /** On a rigged actor: its clips, and its physics constraints. */
  readonly playback?: Playback;
  readonly sway?: Sway;
  /** On a character: the last step of its 角色控制器, and of its 脚部贴地. */
  readonly walk?: Walk;
  readonly footing?: Footing;
  /** On a rigged actor: the last step of its ragdoll, and of the limbs that physics moves while the rest animates. */
  readonly limp?: LimpPose & Stride;
  readonly flinch?: Stride & { readonly bones: FlinchPose };
  /** On one with a graph or montages: what its next step is to carry out, and the effects of its notifies. */
  readonly orders?: readonly Order[];
  readonly bursts?: readonly Burst[];
  readonly runs: readonly CodeRun[];
  readonly clock: Clock;
  /** On a 粒子特效, since its clock was last at the start: when it has emitted if 发射 was changed, and where it has been. */
  readonly spells?: readonly Spell[];
  readonly wake?: Wake;
  /** On a 画中画: an index into the insets. */
  readonly inset?: number;
  readonly set?: StageSet;
  /** On a 碎片源: the cut that is in force. */
  readonly cut?: Cut;
  /** Whether it is hidden because its pieces show in its stead. */
  readonly inPieces?: boolean;
  /** On a 碎片: its outline about its centre, what is solid of that if known, and where the centre stood when it was cut. */
  readonly piece?: { readonly outline: readonly Vector[]; readonly solid: readonly Shape[]; readonly origin: Vector };
}

export type Order = { readonly atMs: number } & (
  | { readonly do: 'play'; readonly action: AssetAction }
  | { readonly do: 'jump'; readonly section: string }
  | { readonly do: 'stop' }
);

export interface Burst {
  /** The notify's. */
  readonly name: string;
  readonly source: string;
  readonly effect: NonNullable<Response['effect']>;
  /** Where on the stage it stays, unless it follows its bone. */
  readonly place?: Matrix;
  readonly startMs: number;
  readonly endMs: number;
  /** Of particles: how long they are emitted, once that is known, and where their bone has been. */
  readonly lastsMs?: number;
  readonly wake?: Wake;
}

/** A stretch of an actor's own clock in which it emits. It has no length until it is stopped. */
export interface Spell {
  readonly fromMs: number;
  /** How long after that the next step began. Until then the wake knows nothing of a jump that came with the spell. */
  readonly waitMs?: number;
  readonly lastsMs?: number;
}

export interface Sway extends Stride {
  readonly before: Springs;
  readonly after: Springs;
}

/** Where the bones of rigged actors are, in a scene's axes. */
export interface Posing {
  readonly animating: {
    /** Takes a character's graph back to its start. */
    restart(id: ActorId): void;
    suppliedOf(id: ActorId, name: string): number;
    animatorOf(id: ActorId): { readonly section: string } | undefined;
  };
  /** From a bone's coordinates to its actor's. */
  matrixOf(root: ActorId, bone: number, atMs: number): Matrix;
  /** One of a bone's relative transform properties. */
  valueOf(root: ActorId, bone: number, property: string, atMs: number): readonly number[];
  patchesOf(root: ActorId, atMs: number, opacityOf: (part: ActorId) => number): Patch[];
}

export interface Speech {
  readonly text: string;
  readonly startMs: number;
  readonly endMs: number;
}

export interface CodeRun extends Timing {
  readonly source: string;
  readonly actors: readonly ActorId[];
}

/** How far a playable actor had come at `sinceMs`, in time and in frames of its own 帧率. */
export interface Clock {
  readonly playing: boolean;
  readonly sinceMs: number;
  readonly elapsedMs: number;
  readonly frames: number;
}

/** What a stage holds. */
export interface StageSet {
  /** From back to front, before 置顶 is taken into account. An actor's children are in it once one has been reordered. */
  readonly order: readonly ActorId[];
  readonly defaultCamera: ActorId;
  readonly subtitle: ActorId;
  readonly lens: Lens;
}

/** The camera in use, and the view that it is still moving away from. */
export interface Lens {
  readonly camera: ActorId;
  readonly from?: Timing & { readonly lens: Lens };
}

export interface Cut {
  readonly sources: readonly ActorId[];
  readonly pieces: readonly ActorId[];
  /** The sources as they looked, and the first one's matrix. */
  readonly snapshot: readonly SceneNode[];
  readonly matrix: Matrix;
}

export interface WorldState {
  readonly stage: ActorId;
  readonly lives: readonly (Live | undefined)[];
}

const STOPPED: Clock = { playing: false, sinceMs: 0, elapsedMs: 0, frames: 0 };

export class World<Poser extends Posing = Posing> {
  readonly posing: Poser;
  /** The stage that the picture shows. */
  stage: ActorId = INITIAL_STAGE;
  /** Goes up with every change, for caches. */
  version = 0;
  private lives: (Live | undefined)[];
  private readonly parts = new Map<ActorId, ActorId[]>();

  constructor(
    readonly film: Film,
    readonly insets: readonly Film[],
    readonly sandbox: Sandbox | undefined,
    Poser: new (world: World) => Poser,
  ) {
    this.lives = film.actors.map(() => undefined);
    film.actors.forEach(({ part }, id) => {
      if (part && !this.parts.get(part.root)?.push(id)) this.parts.set(part.root, [id]);
    });
    this.posing = new Poser(this);
  }

  actor(id: ActorId): Actor {
    return this.film.actors[id] as Actor;
  }

  rootOf(id: ActorId): ActorId {
    return this.actor(id).part?.root ?? id;
  }

  /** An actor's children at any depth. */
  partsOf(id: ActorId): readonly ActorId[] {
    return this.parts.get(id) ?? [];
  }

  assetOf(id: ActorId): Asset | undefined {
    return this.film.assets[this.actor(id).asset ?? -1];
  }

  childOf(id: ActorId): AssetChild | undefined {
    return this.assetOf(id)?.children[this.actor(id).child ?? -1];
  }

  /** The form that an asset's actor is in, or that a child's root is in. */
  formOf(id: ActorId): AssetForm | undefined {
    const { form } = this.live(this.rootOf(id));
    return this.assetOf(id)?.forms.find(({ name }) => name === form);
  }

  /** A property that the build has found on the actor. */
  propertyOf(id: ActorId, name: string): Property {
    const asset = this.assetOf(id);
    return (asset && propertyCalled(name, this.actor(id).kind, asset)) ?? propertyNamed(name);
  }

  live(id: ActorId): Live {
    return (this.lives[id] ??= this.newborn(id));
  }

  setOf(stage: ActorId): StageSet {
    return this.live(stage).set as StageSet;
  }

  change(id: ActorId, changes: Partial<Live>): void {
    this.lives[id] = { ...this.live(id), ...changes };
    this.version++;
  }

  changeSet(stage: ActorId, changes: Partial<StageSet>): void {
    this.change(stage, { set: { ...this.setOf(stage), ...changes } });
  }

  renew(id: ActorId): void {
    this.lives[id] = undefined;
    this.version++;
  }

  save(): WorldState {
    return { stage: this.stage, lives: [...this.lives] };
  }

  restore({ stage, lives }: WorldState): void {
    this.stage = stage;
    this.lives = [...lives];
    this.version++;
  }

  private newborn(id: ActorId): Live {
    const { kind, form, part, furniture, defaultOf } = this.actor(id);
    const [child, voice] = [this.childOf(id), part ? undefined : this.assetOf(id)?.voice];
    const first = defaultOf === undefined ? undefined : this.actor(defaultOf).furniture;
    return {
      stage: first?.camera === id || first?.subtitle === id ? defaultOf : undefined,
      parent: part?.parent,
      followers: [],
      form,
      tracks: {},
      values: {
        ...(voice && { 声线: voice }),
        ...(kind === '场景' && !part && this.assetOf(id)?.colliders?.length ? { 刚体: '静态' } : undefined),
        ...(child?.onTop && { 置顶: true }),
        ...(child?.text && { 文本: child.text.content }),
      },
      speech: [],
      runs: [],
      clock: STOPPED,
      set: furniture && {
        order: [furniture.camera, furniture.subtitle],
        defaultCamera: furniture.camera,
        subtitle: furniture.subtitle,
        lens: { camera: furniture.camera },
      },
    };
  }
}
