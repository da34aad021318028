// An actor's rig and its actions, from a Spine skeleton or from cut-out parts.

import type { Node } from 'jsonc-parser';
import { needsRig } from '../../diagnostics/graphs.js';
import type { Problem } from '../../diagnostics/problem.js';
import { notABone, timeInSeconds } from '../../diagnostics/rigging.js';
import { valueOf } from '../../json/format.js';
import { itemsOf, membersOf, nodeAt, spanOf } from '../../json/tree.js';
import type { Asset, AssetAction, AssetChild } from '../../project/catalogue.js';
import type { RigData } from '../../rig/data.js';

import { digestOf } from '../../spine/digest.js';
import type { Neighbours } from '../neighbours.js';
import type { Parts } from '../parts.js';
import { secondsOf, SHORTEST_MS } from '../schema/keys.js';
import { PLAYING_KEYS } from '../schema/playing.js';
import { cutOutOf } from './bones.js';
import { Borrowing } from './borrowing.js';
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

const IDLE_NAMES = ['idle', '待机'];
const HOLDING_NAMES = ['die', 'death', '死亡'];

function actionsOf(
  clips: RigData['clips'],
  names: Naming,
  holds: Node | undefined,
  held: readonly number[],
): AssetAction[] {
  const written = itemsOf(holds).flatMap((item) => (item.type === 'string' ? (names.at(item) ?? []) : []));
  const holding = holds?.type === 'array' ? written : [...names.called(...HOLDING_NAMES), ...held];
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

/** Every name that these clips go by. What is wrong with the names is told when all the clips are there. */
function namesOf(clips: RigData['clips'], root: Node | undefined): string[] {
  const names = new Naming('动画', clips, nodeAt(root, 'names', 'animations'), []);
  return clips.flatMap((_, clip) => names.both(clip).map(({ name }) => name));
}

export function riggingOf(
  root: Node | undefined,
  skeleton: RigData | undefined,
  parts: Parts,
  { tempo, neighbours }: { readonly tempo: Tempo; readonly neighbours?: Neighbours },
  problems: Problem[],
): Pick<Asset, 'children' | 'actions' | 'rigging' | 'unread'> {
  const taken = skeleton?.clips.map(({ name }) => name) ?? [];
  const keyframes = new Keyframes(nodeAt(root, 'actions'), taken, parts, tempo.fps, problems);
  const built = skeleton ? { rig: skeleton, children: parts.children } : cutOutOf(parts.children, keyframes.moved);
  const children = built?.children ?? parts.children;
  problems.push(...checkMoves(keyframes, children), ...checkTimes(root));
  const indexes = new Map(children.flatMap(({ name, bone }) => (bone === undefined ? [] : [[name, bone] as const])));
  const written = built ? keyframes.actions.map((action) => clipOf(action, built.rig.bones, indexes)) : [];
  const own = [...(skeleton?.clips ?? []), ...written];
  const shape = skeleton?.key ?? built?.rig.bones;
  const borrow = nodeAt(root, 'borrow');
  if (borrow && !built)
    problems.push(needsRig.at(spanOf(borrow.parent?.children?.[0] ?? borrow), { subject: '借来的动画' }));
  const { loans = [], isUnsure = false } =
    built && borrow && neighbours
      ? new Borrowing(
          { ...built.rig, key: digestOf(JSON.stringify(shape)) },
          children,
          namesOf(own, root),
          problems,
        ).read(borrow, neighbours)
      : {};
  const clips = [...own, ...loans.map(({ clip }) => clip)];
  const names = new Naming('动画', clips, nodeAt(root, 'names', 'animations'), problems);
  const childAt = (node: Node): AssetChild | undefined => {
    const name = parts.childAt(node)?.name;
    return children.find((child) => child.name === name);
  };
  const chains = chainsIn(nodeAt(root, 'ik'), children, childAt, problems);
  const idleNode = nodeAt(root, 'idle');
  const chosen = idleNode?.type === 'string' ? names.at(idleNode) : undefined;
  const idle = idleNode?.value === false ? undefined : (chosen ?? names.called(...IDLE_NAMES)[0]);
  const held = loans.flatMap(({ holds }, i) => (holds ? [own.length + i] : []));
  const actions = actionsOf(clips, names, nodeAt(root, 'holds'), held);
  if (!built) return { children, actions };
  const rig =
    skeleton && clips.length === skeleton.clips.length
      ? skeleton
      : { ...built.rig, clips, key: digestOf(JSON.stringify([shape, written, ...loans.map(({ recipe }) => recipe)])) };
  return {
    children,
    actions,
    ...(isUnsure && { unread: true }),
    rigging: {
      rig,
      idle,
      ...(chosen !== undefined && { idlesAtOnce: true }),
      blendMs: blendOf(nodeAt(root, 'blendMs'), tempo),
      chains,
    },
  };
}
