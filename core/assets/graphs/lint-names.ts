// The names and conditions in a graph's nodes.
import type { Node } from 'jsonc-parser';
import { badCondition, unknownInGraph } from '../../diagnostics/graphs.js';
import { unknownAmong } from '../../diagnostics/guesses.js';
import { type Fix, possibleFix } from '../../diagnostics/problem.js';
import { CONDITION_WORDS, parseCondition } from '../../graph/conditions.js';
import { addMember, membersOf, nodeAt, spanOf } from '../../json/tree.js';
import { replace, type Span } from '../../text/span.js';
import { cleanName } from '../../text/spelling.js';
import { faultOfPartName } from '../part-names.js';
import type { AnimationFile } from './animation-file.js';
import type { GraphFile, Mention, WrittenNode } from './graph-file.js';
import type { RigNames } from './rig-names.js';
import type { Sheet } from './sheet.js';

export interface Scope {
  readonly graphs: readonly GraphFile[];
  readonly names: RigNames;
  readonly known: AnimationFile['known'];
}

/** Where a part of a string's value lies in the file. Escapes shift it, and it is then not known. */
export function spanInside({ offset, length, value }: Node, { start, end }: Span): Span | undefined {
  return length === (value as string).length + 2 ? { start: offset + 1 + start, end: offset + 1 + end } : undefined;
}

function declaring(sheet: Sheet, name: string, isSwitch: boolean): Fix[] {
  const { root, text } = sheet.file;
  const [parameters, value] = [sheet.at('parameters'), isSwitch ? { default: false } : { default: 0, min: 0, max: 1 }];
  const home = parameters ?? root;
  if (home?.type !== 'object' || faultOfPartName(name)) return [];
  const edit = parameters ? addMember(text, home, name, value) : addMember(text, home, 'parameters', { [name]: value });
  return [possibleFix(`在 parameters 里加上${isSwitch ? '开关' : '参数'}「${name}」`, edit)];
}

const COMPARING = /[<>=＜＞＝≥≤≠]|大于|小于|等于/;

function lintCondition(sheet: Sheet, node: Node, parameters: readonly string[]): void {
  const text = node.value as string;
  const { names, fault } = parseCondition(text, parameters);
  if (fault) {
    const span = fault.end > fault.start ? spanInside(node, fault) : undefined;
    sheet.problems.push(badCondition.at(span ?? spanOf(node), { message: fault.message }));
    return;
  }
  const known = [...parameters, ...CONDITION_WORDS.flatMap(({ word }) => (word.length > 1 ? [word] : []))];
  for (const { name, start, end } of names.filter((one) => !parameters.includes(one.name))) {
    const details = unknownAmong(name, known);
    const beside = `${text.slice(0, start).trimEnd().slice(-2)} ${text.slice(end).trimStart().slice(0, 3)}`;
    const rewritten = details.like.guesses.map((guess) =>
      possibleFix(
        `改为 ${guess}`,
        replace(spanOf(node), JSON.stringify(text.slice(0, start) + guess + text.slice(end))),
      ),
    );
    const problem = unknownInGraph.at(spanInside(node, { start, end }) ?? spanOf(node), {
      thing: 'parameter',
      ...details,
    });
    sheet.problems.push({ ...problem, fixes: [...rewritten, ...declaring(sheet, name, !COMPARING.test(beside))] });
  }
}

function lintMention(graph: GraphFile, owner: WrittenNode | undefined, mention: Mention, scope: Scope): void {
  const { sheet, nodes } = graph;
  const { kind, node, name } = mention;
  const { graphs, names, known } = scope;
  switch (kind) {
    case 'clip':
    case 'bone':
      names.at(kind, sheet, node);
      break;
    case 'input':
      if (!nodes.has(name) && !names.clip.has(name) && !names.isUnsure)
        sheet.unknown(kind, node, [...[...nodes.keys()].filter((other) => other !== owner?.name), ...known.clip]);
      break;
    case 'parameter':
      if (!known.parameter.includes(name)) sheet.unknown(kind, node, known.parameter, declaring(sheet, name, false));
      break;
    case 'curve':
      if (!known.curve.includes(name)) sheet.unknown(kind, node, known.curve);
      break;
    case 'state': {
      const states = [...membersOf(nodeAt(owner?.value, 'states')).keys()].map(cleanName);
      if (states.length > 0 && !states.includes(name)) sheet.unknown(kind, node, states);
      break;
    }
    case 'graph':
      if (!graph.linkAt(mention, graphs)) sheet.unknown(kind, node, known.graph);
      break;
    case 'condition':
      lintCondition(sheet, node, known.parameter);
      break;
    case 'duration':
      sheet.secondsAt(node);
      break;
    // A node that names a slot makes it.
    case 'slot':
  }
}

export function lintNames(graph: GraphFile, scope: Scope): void {
  if (graph.output) lintMention(graph, undefined, graph.output, scope);
  for (const node of graph.nodes.values())
    for (const mention of node.mentions) lintMention(graph, node, mention, scope);
}
