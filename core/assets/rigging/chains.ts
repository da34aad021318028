// The IK chains of an actor.json.
import type { Node } from 'jsonc-parser';
import type { Problem } from '../../diagnostics/problem.js';
import { longChain, notABone, outsideChain, reversedLimit } from '../../diagnostics/rigging.js';
import { soundValuesOf, valueOf } from '../../json/format.js';
import { type Member, membersOf, nodeAt, spanOf } from '../../json/tree.js';
import type { AssetChild, Chain } from '../../project/catalogue.js';
import { CHAIN, LIMIT } from '../schema/chains.js';

const USUAL_LENGTH = 2;

/** The bones that a child hangs from, the nearest first. */
export function bonesAbove(children: readonly AssetChild[], child: AssetChild): AssetChild[] {
  const line = [child];
  for (const { parent } of line) line.push(...children.filter(({ name }) => name === parent));
  return line.slice(1).filter(({ bone }) => bone !== undefined);
}

/** `childAt` reports a name that no child has. */
export function chainsIn(
  section: Node | undefined,
  children: readonly AssetChild[],
  childAt: (node: Node) => AssetChild | undefined,
  problems: Problem[],
): Chain[] {
  function limitOf({ key, value }: Member, tip: string, turning: readonly AssetChild[]): Chain['limits'] {
    const [child, [from, to] = []] = [childAt(key), valueOf(value, LIMIT)];
    if (!child) return [];
    if (child.bone === undefined || !turning.includes(child)) {
      problems.push(outsideChain.at(spanOf(key), { name: child.name, tip, turning: turning.map(({ name }) => name) }));
      return [];
    }
    if (!value || from === undefined || to === undefined) return [];
    if (from > to) problems.push(reversedLimit.at(spanOf(value), { from, to }));
    // A writer's degrees run clockwise, and a rig's the other way.
    return [{ bone: child.bone, least: 0 - Math.max(from, to), most: 0 - Math.min(from, to) }];
  }

  return [...membersOf(section).values()].flatMap(({ key, value }): Chain[] => {
    const tip = childAt(key);
    if (!tip) return [];
    if (tip.bone === undefined) {
      problems.push(
        notABone.at(spanOf(key), { name: tip.name, kind: tip.kind, parent: bonesAbove(children, tip)[0]?.name }),
      );
      return [];
    }
    const above = bonesAbove(children, tip);
    const [{ length: written }, lengthNode] = [soundValuesOf(value, CHAIN), nodeAt(value, 'length')];
    if (above.length < (written ?? 1))
      problems.push(
        longChain.at(spanOf(above.length > 0 ? (lengthNode ?? key) : key), { tip: tip.name, most: above.length }),
      );
    const turning = above.slice(0, written);
    const limits = [...membersOf(nodeAt(value, 'limits')).values()].flatMap((one) => limitOf(one, tip.name, turning));
    const limited = above.findLastIndex(({ bone }) => limits.some((limit) => limit.bone === bone)) + 1;
    const length = Math.min(above.length, written ?? Math.max(USUAL_LENGTH, limited));
    return length > 0 ? [{ tip: tip.bone, length, limits }] : [];
  });
}
