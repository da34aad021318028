// An actor's rig and its actions, from a Spine skeleton or from cut-out parts.

import type { Node } from 'jsonc-parser';
import type { Problem } from '../../diagnostics/problem.js';
import { notABone, timeInSeconds } from '../../diagnostics/rigging.js';
import { valueOf } from '../../json/format.js';
import { itemsOf, membersOf, nodeAt, spanOf } from '../../json/tree.js';
import type { Asset, AssetAction, AssetChild } from '../../project/catalogue.js';
import type { RigData } from '../../rig/data.js';

import { digestOf } from '../../spine/digest.js';
import type { Parts } from '../parts.js';
import { secondsOf } from '../schema/keys.js';
import { PLAYING_KEYS } from '../schema/playing.js';
import { cutOutOf } from './bones.js';
import { bonesAbove, chainsIn } from './chains.js';
import { clipOf } from './clips.js';
import { Keyframes } from './keyframes.js';
import { Naming } from './names.js';

/** What a project decides for all its rigs. */
export interface Tempo {
  readonly fps: number;
  /** The animation config's, if it has one. */
  readonly blendMs?: number;
}

const USUAL_BLEND_MS = 100;
const SHORTEST_MS = 10;
const IDLE_NAMES = ['idle', '待机'];
const HOLDING_NAMES = ['die', 'death', '死亡'];

function actionsOf(clips: RigData['clips'], names: Naming, holds: Node | undefined): AssetAction[] {
  const written = itemsOf(holds).flatMap((item) => (item.type === 'string' ? (names.at(item) ?? []) : []));
  const holding = holds?.type === 'array' ? written : names.called(...HOLDING_NAMES);
  return clips.flatMap(({ duration }, clip) => {
    const action = { durationMs: Math.round(duration * 1000), clip, ...(holding.includes(clip) && { holds: true }) };
    return names.both(clip).map((name) => ({ ...name, ...action }));
  });
}

function blendOf(node: Node | undefined, { fps, blendMs = USUAL_BLEND_MS }: Tempo): number {
  const written = valueOf(node, PLAYING_KEYS.blendMs);
  if (written === undefined) return blendMs;
  // Frames round up, or cutting the time down to whole frames would lose one.
  return typeof written === 'number' ? written : Math.ceil(secondsOf(written, fps) * 1000 - 1e-6);
}

/** What hangs on a skeleton is no part of its rig, so no keyframe can move it. */
function checkMoves({ actions }: Keyframes, children: readonly AssetChild[]): Problem[] {
  const moves = actions.flatMap(({ keys }) => keys).flatMap(({ posed, moves }) => [...(posed ?? []), ...moves]);
  return moves.flatMap(([name, { node }]) => {
    const child = children.find((one) => one.name === name);
    if (!child || child.bone !== undefined) return [];
    const isKey = node.parent?.children?.[0] === node;
    const parent = isKey ? bonesAbove(children, child)[0]?.name : undefined;
    return [notABone.at(spanOf(node), { name, kind: child.kind, parent })];
  });
}

/** Scripts count in seconds, and the habit carries over. */
function checkTimes(root: Node | undefined): Problem[] {
  const ofActions = [...membersOf(nodeAt(root, 'actions')).values()].flatMap(({ value }) => [
    nodeAt(value, 'length'),
    ...itemsOf(nodeAt(value, 'keys')).map((key) => nodeAt(key, 'at')),
  ]);
  return [nodeAt(root, 'blendMs'), ...ofActions].flatMap((node) => {
    const written = node?.type === 'number' ? (node.value as number) : 0;
    return node && written > 0 && written < SHORTEST_MS ? [timeInSeconds.at(spanOf(node), { written })] : [];
  });
}

export function riggingOf(
  root: Node | undefined,
  skeleton: RigData | undefined,
  parts: Parts,
  tempo: Tempo,
  problems: Problem[],
): Pick<Asset, 'children' | 'actions' | 'rigging'> {
  const taken = skeleton?.clips.map(({ name }) => name) ?? [];
  const keyframes = new Keyframes(nodeAt(root, 'actions'), taken, parts, tempo.fps, problems);
  const built = skeleton ? { rig: skeleton, children: parts.children } : cutOutOf(parts.children, keyframes.moved);
  const children = built?.children ?? parts.children;
  problems.push(...checkMoves(keyframes, children), ...checkTimes(root));
  const indexes = new Map(children.flatMap(({ name, bone }) => (bone === undefined ? [] : [[name, bone] as const])));
  const written = built ? keyframes.actions.map((action) => clipOf(action, built.rig.bones, indexes)) : [];
  const clips = [...(skeleton?.clips ?? []), ...written];
  const names = new Naming('动画', clips, nodeAt(root, 'names', 'animations'), problems);
  const childAt = (node: Node): AssetChild | undefined => {
    const name = parts.childAt(node)?.name;
    return children.find((child) => child.name === name);
  };
  const chains = chainsIn(nodeAt(root, 'ik'), children, childAt, problems);
  const idleNode = nodeAt(root, 'idle');
  const chosen = idleNode?.type === 'string' ? names.at(idleNode) : undefined;
  const idle = idleNode?.value === false ? undefined : (chosen ?? names.called(...IDLE_NAMES)[0]);
  const actions = actionsOf(clips, names, nodeAt(root, 'holds'));
  if (!built) return { children, actions };
  const rig =
    skeleton && written.length === 0
      ? skeleton
      : { ...built.rig, clips, key: digestOf(JSON.stringify([skeleton?.key ?? built.rig.bones, written])) };
  return {
    children,
    actions,
    rigging: {
      rig,
      idle,
      ...(chosen !== undefined && { idlesAtOnce: true }),
      blendMs: blendOf(nodeAt(root, 'blendMs'), tempo),
      chains,
    },
  };
}
