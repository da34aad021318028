import type { Box, Vector } from '../../project/catalogue.js';
import type { Matrix } from '../../scene/matrix.js';
import type { Effect, Scene, SceneNode } from '../../scene/scene.js';
import type { DrawContext } from '../context.js';
import type { Layers } from '../layer.js';

export type EffectOf<Form extends Effect['form']> = Extract<Effect, { form: Form }>;

/**
 * What an effect works with. Its coordinates are the pixels of an upright frame, from the top left corner.
 * An effect leaves the layer that it is given as it is, and returns that same layer if it has nothing to do.
 */
export interface Workspace {
  readonly scene: Scene;
  readonly layers: Layers;
  readonly frame: Box;
  /** From the scene's frame, whose origin is its centre, to the pixels. */
  readonly toPixels: Matrix;
  /** How many pixels one of an effect's lengths takes, across and down. */
  readonly scale: Vector;
  /** The pixels that are kept. A picture that reaches this edge is taken to go on beyond it. */
  readonly bounds: Box;
  /** Whether the picture includes the black of the empty stage. */
  readonly grounded: boolean;
  /** Paints nodes of the stage, on a context that paints in pixels. */
  paint(context: DrawContext, nodes: readonly SceneNode[]): void;
  /** The same for a mask's shape, which is no part of the stage. */
  paintShape(context: DrawContext, nodes: readonly SceneNode[]): void;
  /** The pixels that nodes of the stage can touch. */
  reachOf(nodes: readonly SceneNode[]): Box;
}

/** Nothing that an effect does needs a length beyond this. */
export const longestOf = ({ frame }: Workspace): number => Math.max(frame.width, frame.height);
