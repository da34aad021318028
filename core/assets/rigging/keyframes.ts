// The actions that an actor.json writes as keyframes, as it writes them.
import type { Node } from 'jsonc-parser';
import { repeatedName } from '../../diagnostics/assets.js';
import { unknownAmong } from '../../diagnostics/guesses.js';
import type { Problem } from '../../diagnostics/problem.js';
import { keyAfterEnd, repeatedKeyframe, takenName, unknownPose } from '../../diagnostics/rigging.js';
import { soundValuesOf } from '../../json/format.js';
import { itemsOf, membersOf, nodeAt, spanOf } from '../../json/tree.js';
import { cleanName } from '../../text/spelling.js';
import { faultOfName, freeName } from '../part-names.js';
import { type Parts, placingIn, type Poses } from '../parts.js';
import { ACTION, KEYED_PART, KEYFRAME, type KeyTween } from '../schema/actions.js';
import { secondsOf } from '../schema/keys.js';
import { inRigAxes, type Placed } from './bones.js';

export interface Move {
  /** Where the part is named. */
  readonly node: Node;
  readonly placed: Placed;
  readonly tween?: KeyTween;
}

export interface Keyframe {
  readonly seconds: number;
  readonly tween: KeyTween;
  /** Set when it takes a pose, and so brings back to rest what other poses have moved. */
  readonly posed?: ReadonlyMap<string, Move>;
  /** By the part's name. */
  readonly moves: ReadonlyMap<string, Move>;
  readonly event?: string;
}

export interface KeyedAction {
  readonly name: string;
  readonly seconds: number;
  /** In time order. */
  readonly keys: readonly Keyframe[];
}

export class Keyframes {
  readonly actions: KeyedAction[] = [];

  /** `taken` are the names of a skeleton's own clips. */
  constructor(
    section: Node | undefined,
    taken: readonly string[],
    private readonly parts: Parts,
    private readonly fps: number,
    private readonly problems: Problem[],
  ) {
    const names = new Map(taken.map((name) => [cleanName(name), true]));
    for (const { name: typed, key, value } of membersOf(section).values()) {
      const name = cleanName(typed);
      const reason = faultOfName(name);
      if (reason) {
        const free = `${name.replace(/[【】\r\n]/g, '')}动作`;
        problems.push(takenName.at(spanOf(key), { thing: '动作', name, reason, free }));
      } else if (names.has(name))
        problems.push(repeatedName.at(spanOf(key), { name, other: '动画', free: freeName(name, names) }));
      else this.actions.push(this.actionOf(name, value));
      names.set(name, true);
    }
  }

  /** The names of the parts that any action moves. */
  get moved(): Set<string> {
    const keys = this.actions.flatMap((action) => action.keys);
    return new Set(keys.flatMap(({ posed, moves }) => [...(posed?.keys() ?? []), ...moves.keys()]));
  }

  private actionOf(name: string, node: Node | undefined): KeyedAction {
    const { length, tween = '线性' } = soundValuesOf(node, ACTION);
    const timed = itemsOf(nodeAt(node, 'keys')).flatMap((item) => {
      const [{ at }, atNode] = [soundValuesOf(item, KEYFRAME), nodeAt(item, 'at')];
      return at === undefined || !atNode ? [] : [{ at, atNode, key: this.keyOf(item, secondsOf(at, this.fps), tween) }];
    });
    timed.sort((a, b) => a.key.seconds - b.key.seconds);
    const last = timed.at(-1);
    const seconds = length === undefined ? (last?.key.seconds ?? 0) : secondsOf(length, this.fps);
    const lengthNode = nodeAt(node, 'length');
    // A length in milliseconds can only come within one of a time in frames.
    if (last && lengthNode && last.key.seconds >= seconds + 0.001)
      this.problems.push(keyAfterEnd.at(spanOf(lengthNode), { name, last: last.at }));
    timed.forEach(({ atNode, key }, i) => {
      const earlier = timed[i - 1]?.key;
      const part = earlier?.seconds === key.seconds ? rivalIn(earlier, key) : undefined;
      if (part !== undefined) this.problems.push(repeatedKeyframe.at(spanOf(atNode), { part }));
    });
    return { name, seconds, keys: timed.map(({ key }) => key) };
  }

  private keyOf(node: Node, seconds: number, usual: KeyTween): Keyframe {
    const { tween = usual, event } = soundValuesOf(node, KEYFRAME);
    const moves = [...membersOf(nodeAt(node, 'bones')).values()].flatMap(({ key, value }): [string, Move][] => {
      const part = this.parts.childAt(key);
      const move = { node: key, placed: inRigAxes(placingIn(value)), tween: soundValuesOf(value, KEYED_PART).tween };
      return part ? [[part.name, move]] : [];
    });
    const poseNode = nodeAt(node, 'pose');
    const pose = poseNode?.type === 'string' ? this.poseAt(poseNode) : undefined;
    const posed =
      poseNode &&
      pose &&
      new Map(
        Object.entries(pose)
          .map(([part, change]): [string, Move] => [part, { node: poseNode, placed: inRigAxes(change) }])
          .filter(([, { placed }]) => Object.keys(placed).length > 0),
      );
    return { seconds, tween, posed, moves: new Map(moves), event: cleanName(event ?? '') || undefined };
  }

  private poseAt(node: Node): Poses | undefined {
    const name = cleanName(node.value as string);
    const [pose, known] = [this.parts.poses.get(name), [...this.parts.poses.keys()]];
    if (!pose) this.problems.push(unknownPose.at(spanOf(node), unknownAmong(name, known)));
    return pose;
  }
}

/** A part to which two keyframes give the same value twice. */
function rivalIn(a: Keyframe, b: Keyframe): string | undefined {
  const all = ({ posed, moves }: Keyframe): [string, Move][] => [...(posed ?? []), ...moves];
  const clashes = ([part, { placed }]: [string, Move]): boolean =>
    all(a).some(([other, move]) => other === part && Object.keys(placed).some((field) => field in move.placed));
  return all(b).find(clashes)?.[0];
}
