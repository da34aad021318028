// The parameters that a graph declares.
import type { Node } from 'jsonc-parser';
import { outOfBounds, takenInGraph } from '../../diagnostics/graphs.js';
import { parseCondition } from '../../graph/conditions.js';
import { type Parameter, SUPPLIED } from '../../graph/data.js';
import { soundValuesOf } from '../../json/format.js';
import { membersOf, nodeAt, spanOf } from '../../json/tree.js';
import type { AssetChild } from '../../project/catalogue.js';
import { type Edit, replace } from '../../text/span.js';
import { cleanName } from '../../text/spelling.js';
import { faultOfPartName } from '../part-names.js';
import type { GraphFile } from './graph-file.js';
import { PARAMETER } from './graph-schema.js';
import { spanInside } from './lint-names.js';
import type { FirstSaid, Sheet } from './sheet.js';

export const SUPPLIED_NAMES: readonly string[] = SUPPLIED.map(([name]) => name);

export const declaredIn = ({ sheet }: GraphFile): string[] =>
  [...membersOf(sheet.at('parameters')).keys()].map(cleanName);

function faultOf(name: string, children: readonly AssetChild[]): string | undefined {
  if (SUPPLIED_NAMES.includes(name)) return '它是现成的，来自角色的移动，不用写在 parameters 里';
  const child = children.find((one) => one.name === name || one.alias === name);
  const isWord = parseCondition(name, [name]).names[0]?.name !== name;
  return (
    faultOfPartName(name) ??
    (child && `角色已经有叫这个名字的${child.kind}`) ??
    (isWord ? '过渡的条件里认不出它' : undefined)
  );
}

/** The edits that rename a parameter wherever its own file uses it. */
function renamed(graph: GraphFile, key: Node, name: string, free: string): Edit[] {
  const uses = graph.mentions.flatMap((mention): Edit[] => {
    const { kind, node } = mention;
    if (kind === 'condition') {
      const { names } = parseCondition(node.value as string, [...SUPPLIED_NAMES, ...declaredIn(graph)]);
      return names
        .flatMap((one) => (one.name === name && spanInside(node, one)) || [])
        .map((span) => replace(span, free));
    }
    return kind === 'parameter' && mention.name === name ? [replace(spanOf(node), JSON.stringify(free))] : [];
  });
  return [replace(spanOf(key), JSON.stringify(free)), ...uses];
}

function rangeAt(sheet: Sheet, value: Node | undefined): Pick<Parameter, 'isSwitch' | 'initial' | 'least' | 'most'> {
  const { default: written, min, max } = soundValuesOf(value, PARAMETER);
  if (typeof written === 'boolean') return { isSwitch: true, initial: Number(written), least: 0, most: 1 };
  const given = [min, max, written].filter((one) => one !== undefined);
  const low = min ?? Math.min(0, ...given, max === undefined || max > 0 ? 0 : max - 1);
  const high = max ?? Math.max(1, ...given, low >= 1 ? low + 1 : 1);
  const [least, most] = [Math.min(low, high), Math.max(low, high)];
  const initial = Math.max(least, Math.min(most, written ?? 0));
  const [maxNode, defaultNode] = [nodeAt(value, 'max'), nodeAt(value, 'default')];
  if (maxNode && high <= low)
    sheet.problems.push(outOfBounds.at(spanOf(maxNode), { message: `max 要比 min（${low}）大。`, meant: low + 1 }));
  else if (defaultNode && written !== undefined && initial !== written)
    sheet.problems.push(
      outOfBounds.at(spanOf(defaultNode), { message: `default 要在 ${least} 和 ${most} 之间。`, meant: initial }),
    );
  return { isSwitch: false, initial, least, most };
}

export function readParameters(graph: GraphFile, children: readonly AssetChild[], into: FirstSaid<Parameter>): void {
  const { sheet } = graph;
  for (const { name: typed, key, value } of membersOf(sheet.at('parameters')).values()) {
    const [name, range] = [cleanName(typed), rangeAt(sheet, value)];
    const [reason, { help }] = [faultOf(name, children), soundValuesOf(value, PARAMETER)];
    if (reason) {
      const free = `${name.replace(/[【】\r\n]/g, '')}参数`;
      const problem = takenInGraph.at(spanOf(key), {
        thing: '参数',
        name,
        reason,
        free,
        edits: renamed(graph, key, name, free),
      });
      const removal = { title: '删掉它', edits: [replace(sheet.wholeOf(key), '')] };
      sheet.problems.push(SUPPLIED_NAMES.includes(name) ? { ...problem, fixes: [removal] } : problem);
    } else {
      const parameter = { name, ...range, ...(help && { help }), origin: sheet.originOf(key) };
      into.say(name, parameter, { sheet, node: key, subject: `参数「${name}」` }, range);
    }
  }
}
