import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { InlayHint, LocationLink } from 'vscode-languageserver';
import { NODE_TYPES } from '../../../core/graph/registry.js';
import { ACTOR, ANIMATED, GRAPH, MAIN, MONTAGE, SALUTE } from '../animated-project.js';
import { SIGNAL } from '../rigged-project.js';
import { startSession } from '../session.js';

const SNIPPETS = { textDocument: { completion: { completionItem: { snippetSupport: true } } } };
const CRAB = '素材/角色/螃蟹/actor.json';

const FILES = {
  graph: [MAIN, GRAPH],
  montage: [SALUTE, MONTAGE],
  actor: [`${SIGNAL}/actor.json`, ACTOR],
  crab: [CRAB, '{ "borrow": {} }'],
} as const;
type Which = keyof typeof FILES;

/** Opens a file with one piece of it rewritten. Without `from`, the piece only places the cursor. */
async function editing(which: Which, to: string, from = to.replace('¦', ''), capabilities = {}) {
  const [name, text] = FILES[which];
  expect(text).toContain(from);
  return (await startSession(ANIMATED, capabilities)).open(name, text.replace(from, to));
}

describe('completion', () => {
  it.each<[Which, string, string, string[], string[]]>([
    ['graph', '"rate": 1', '"¦', ['rate', 'start'], ['clip', 'states']],
    ['graph', '"type": "link"', '"type": "¦"', ['states', 'blend'], []],
    ['graph', '"clip": "抬起"', '"clip": "¦"', ['抬起', 'raise', 'idle'], ['值班', '致意']],
    ['graph', '"放行": "举着"', '"放行": "¦"', ['举着', 'idle'], ['值班', '手臂']],
    ['graph', '"output": "手臂"', '"output": ¦', ['手臂', '值班'], []],
    ['graph', '"rate": 1', '"rate": "¦"', ['风力', '移动速度'], []],
    ['graph', '["放行"]', '["¦"]', ['歇着', '放行'], ['idle']],
    ['graph', '["横臂"]', '{ "¦" }', ['横臂', 'tassel'], []],
    ['graph', '"夜班"', '"¦"', ['夜班.graph.json'], ['值班.graph.json']],
    ['graph', '"6f"', '"7¦"', ['7f', '6f'], []],
    ['graph', '250', '250¦', ['234', '267'], []],
    ['graph', '"clips": {', '"clips": { "¦"', ['idle'], ['抬起']],
    ['graph', '"notifies": { ', '"notifies": { "¦" ', ['click'], ['到顶']],
    ['graph', '"贝壳"', '"¦"', ['贝壳'], []],
    ['graph', '"非 来车"', '"非 ¦"', ['来车', '播完'], ['且']],
    ['graph', '"非 来车"', '"风力 > 3 ¦"', ['且', '或'], ['来车']],
    ['montage', '"上面"', '"¦"', ['上面', '全身'], []],
    ['montage', '["抬起"', '["¦"', ['抬起', 'idle'], []],
    ['montage', '"to": "24f"', '"¦"', ['from', 'to'], ['clip']],
    ['montage', '"next": "摇晃"', '"next": ¦', ['举起', '放下', 'false'], []],
    ['actor', '"值班.graph.json"', '"¦"', ['值班.graph.json', '夜班.graph.json'], []],
    ['crab', '{}', '{ "¦" }', ['信号机'], ['螃蟹']],
    ['crab', '{}', '{ "信号机": { "clips": ["¦"] } }', ['抬起'], []],
    ['crab', '{}', '{ "信号机": { "bones": { "¦" } } }', ['横臂'], []],
  ])('in the %s, offers for %s as %s', async (which, from, to, wanted, unwanted) => {
    const labels = (await (await editing(which, to, from)).completions()).map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(wanted));
    for (const label of unwanted) expect(labels).not.toContain(label);
  });

  it.each([
    ['"来车且风¦"', '"来车且风力"'],
    ['"移动速度>10且风¦力<3"', '"移动速度>10且风力<3"'],
    ['"（¦ > 1）"', '"（风力 > 1）"'],
  ])('replaces only the word in %s', async (typed, result) => {
    const file = await editing('graph', typed, '"非 来车"');
    const item = (await file.completions()).find(({ label }) => label === '风力')!;
    expect(file.accept(item)).toBe(GRAPH.replace('"非 来车"', result));
  });

  it('writes a whole node of each type, which its schema accepts', async () => {
    const file = await editing('graph', '"nodes": {\n¦', '"nodes": {');
    const items = await file.completions();
    for (const { type, title, schema } of NODE_TYPES) {
      const text = file.accept(items.find(({ label }) => label === title)!);
      const node: unknown = (JSON.parse(text) as { nodes: Record<string, unknown> }).nodes[title];
      expect([type, schema.safeParse(node).error]).toEqual([type, undefined]);
    }
  });

  it('writes a state machine that has no mistake', async () => {
    const file = await editing('graph', '{ "output": "状态机", "nodes": { ¦ } }', GRAPH);
    await file.change(file.accept((await file.completions()).find(({ label }) => label === '状态机')!));
    expect(await file.diagnostics()).toEqual([]);
  });

  it('gives a node’s name and values a tab stop each', async () => {
    const file = await editing('graph', '"nodes": {\n¦', '"nodes": {', SNIPPETS);
    const item = (await file.completions()).find(({ label }) => label === '播放动画')!;
    expect(item.textEdit?.newText).toBe('"${1:播放动画}": {\n\t"type": "clip",\n\t"clip": "${2:idle}"\n},');
  });

  it('starts an empty montage', async () => {
    const name = `${SIGNAL}/新的.montage.json`;
    const file = await (await startSession({ ...ANIMATED, [name]: '' })).open(name, '¦');
    await file.change(file.accept((await file.completions())[0]!));
    expect(await file.diagnostics()).toEqual([]);
  });
});

it.each<[Which, string, string[]]>([
  ['graph', '"clip": "抬¦起"', ['**20 帧**', '第 18 帧 到顶']],
  ['graph', '"6¦f"', ['**6 帧**是 200 毫秒', '过渡的时长']],
  ['graph', '25¦0', ['**7 帧**', '17 毫秒']],
  ['graph', '"input": "值¦班"', ['状态机', '| idle | 动画，30 帧 |', '【手臂】用到它']],
  ['graph', '"to": "歇¦着"', ['**30 帧**', '| 放行 | 来车 且 风力 \\< 8 | 6 帧 |']],
  ['graph', '且 风¦力', ['风有几级']],
  ['graph', '来车 且¦', ['两边都成立']],
  ['graph', '"lo¦op"', ['**循环**']],
  ['graph', '["横¦臂"]', ['上一级是【post】']],
  ['graph', '{ "到¦顶": {', ['| 抬起 | 第 18 帧 |', '一个特效']],
  ['graph', '"高¦度"', ['跟着【抬起】变化']],
  ['graph', '"上¦面"', ['【致意】']],
  ['montage', '"next": "摇¦晃"', ['15 帧，演完循环']],
  ['montage', '"sect¦ions"', ['**35 帧**']],
  ['actor', '"值¦班.graph.json"', ['【举着】']],
])('in the %s, hover explains %s', async (which, place, facts) => {
  const markdown = await (await editing(which, place)).hover();
  for (const fact of facts) expect(markdown).toContain(fact);
});

it.each<[Which, string, string, string]>([
  ['graph', '"input": "值¦班"', '值班.graph.json', '"值班": {'],
  ['graph', '"to": "歇¦着"', '值班.graph.json', '"states": {'],
  ['graph', '且 风¦力', '值班.graph.json', '"风力": {'],
  ['graph', '"歇着": "id¦le"', 'signal.json', 'idle'],
  ['graph', '["横¦臂"]', 'actor.json', '横臂'],
  ['graph', '"夜¦班"', '夜班.graph.json', 'output'],
  ['graph', '"name": "到¦顶"', '值班.graph.json', '"effect"'],
  ['montage', '"上¦面"', '值班.graph.json', '"slot"'],
  ['montage', '"next": "摇¦晃"', '致意.montage.json', '"摇晃": {'],
  ['actor', '"值¦班.graph.json"', '值班.graph.json', '{'],
])('in the %s, %s leads to %s', async (which, place, file, text) => {
  const [link] = await (await editing(which, place)).ask<LocationLink[]>('definition');
  expect(decodeURI(link!.targetUri).split('/').at(-1)).toBe(file);
  expect(readFileSync(new URL(link!.targetUri), 'utf8').split('\n')[link!.targetRange.start.line]).toContain(text);
});

it.each<[Which, string, string[]]>([
  ['graph', '"output"', ['30 帧', '= 200 毫秒', '= 7 帧', '20 帧', '20 帧', '= 600 毫秒']],
  [
    'montage',
    '"slot"',
    ['20 帧', '30 帧', '= 800 毫秒', '长 20 帧', '长 15 帧', '= 667 毫秒', '长 9 帧', '= 1167 毫秒', '= 134 毫秒'],
  ],
])('counts the frames in the %s', async (which, place, labels) => {
  const range = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
  const hints = await (await editing(which, `¦${place}`)).ask<InlayHint[]>('inlayHint', { range });
  expect(hints.map(({ label }) => label)).toEqual(labels);
});

it('counts a place on a clip in parts of a frame', async () => {
  expect(await (await editing('montage', '25¦0', '"24f"')).hover()).toContain('**7.5 帧**');
});

it('answers at every place of a half-typed file', async () => {
  const file = await (await startSession(ANIMATED)).open(MAIN, '¦');
  const range = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
  for (let end = 0; end < GRAPH.length; end += 41) {
    await file.change(`${GRAPH.slice(0, end)}¦`);
    const answers = [file.completions(), file.hover(), file.ask('definition'), file.ask('inlayHint', { range })];
    await expect(Promise.all(answers)).resolves.toHaveLength(4);
  }
});
