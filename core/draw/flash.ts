// A flash lays a colour over an actor's own pixels, and leaves their opacity as it is.
import type { Patch } from '../rig/patch.js';
import type { Flash } from '../scene/scene.js';
import type { DrawContext, Drawing } from './context.js';
import { flood, paintAsOne, type Layers } from './layer.js';

/** Red, green, blue and alpha, from 0 to 1. */
const channelOf = (colour: string, channel: number): number =>
  parseInt(colour.slice(1 + 2 * channel, 3 + 2 * channel) || 'FF', 16) / 255;

const strengthOf = ({ colour, amount }: Flash): number => Math.min(1, amount) * channelOf(colour, 3);

export function flashed(drawing: Drawing, flash: Flash | undefined, layers: Layers): Drawing {
  if (!flash || !(strengthOf(flash) > 0)) return drawing;
  return {
    reach: drawing.reach,
    flat: true,
    paint: (context: DrawContext): void =>
      paintAsOne(context, drawing, layers, (layer) => {
        layer.context.globalAlpha = strengthOf(flash);
        flood(layer, flash.colour.slice(0, 7), 'source-atop');
      }),
  };
}

/** Patches flash through their tints. Glows and shadows are no part of the body, and stay as they are. */
export function flashedPatches(patches: readonly Patch[], flash: Flash | undefined): readonly Patch[] {
  if (!flash || !(strengthOf(flash) > 0)) return patches;
  const strength = strengthOf(flash);
  const mixed = (tint: readonly number[]): [number, number, number] =>
    [0, 1, 2].map((i) => (tint[i] ?? 0) * (1 - strength) + channelOf(flash.colour, i) * strength) as [
      number,
      number,
      number,
    ];
  return patches.map((patch) =>
    patch.blend === 'normal'
      ? { ...patch, light: [...mixed(patch.light), patch.light[3]], dark: mixed(patch.dark ?? []) }
      : patch,
  );
}
