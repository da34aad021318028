// Picks the moment that stands for a board, by looking at scenes, which costs far less than drawing them.
import type { Player } from '../scene/player.js';
import type { Scene, SceneNode } from '../scene/scene.js';
import type { Board } from './boards.js';

const SHARES = [0.15, 0.3, 0.5, 0.7, 0.85, 0.97];
/** Late in a line, a text that is being typed out is most nearly whole. */
const SHARES_OF_LINE = [0.5, 0.95];

const isHalfTyped = (node: SceneNode | undefined): boolean => node?.type === 'text' && node.text !== node.wholeText;

/** A full, clear picture in which someone speaks is best. An empty stage, a fade or an effect is a transition. */
function worthOf({ nodes, effects, subtitle }: Scene): number {
  const presence = nodes.reduce((sum, { opacity }) => sum + opacity, 0);
  const unfinished = [...nodes, subtitle].some(isHalfTyped);
  return 2 * Math.log2(1 + presence) + (subtitle ? 1.5 : 0) - (unfinished ? 0.75 : 0) - (effects.length > 0 ? 1.5 : 0);
}

export function keyTimeOf(player: Player, { startMs, endMs, lines }: Board): number {
  const within = (fromMs: number, toMs: number, share: number): number => Math.floor(fromMs + (toMs - fromMs) * share);
  const times = [
    ...SHARES.map((share) => within(startMs, endMs, share)),
    ...lines.flatMap((line) => SHARES_OF_LINE.map((share) => within(line.startMs, Math.min(line.endMs, endMs), share))),
  ].filter((ms) => ms >= startMs && ms < endMs);
  let best = { atMs: startMs, worth: -Infinity };
  for (const atMs of times.sort((a, b) => a - b)) {
    const offCentre = Math.abs((atMs - startMs) / (endMs - startMs) - 0.5);
    const worth = worthOf(player.sceneAt(atMs)) - offCentre;
    if (worth > best.worth) best = { atMs, worth };
  }
  return best.atMs;
}
