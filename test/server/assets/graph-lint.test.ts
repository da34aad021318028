import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Files } from '../project-folder.js';
import { RIGGED, SIGNAL } from '../rigged-project.js';
import { startSession } from '../session.js';
import { signalWith } from './animated.js';

const graph = (more: object): Files => ({ '主.graph.json': { output: 'idle', ...more } });
const node = (甲: object, more: object = {}, others: object = {}) =>
  graph({ output: '甲', nodes: { 甲, ...others }, ...more });
const montage = (more: object): Files => ({ '敬礼.montage.json': { segments: ['抬起'], ...more } });
const [THERE, BACK] = [
  { from: '歇着', to: '举着', when: '移动速度 > 10' },
  { from: '举着', to: '歇着' },
];
const states = (transitions: object[], more: object = {}) => ({
  type: 'states',
  states: { 歇着: 'idle', 举着: '抬起' },
  transitions,
  ...more,
});
const machine = (transitions: object[], more: object = {}) => node(states(transitions, more));
const layered = (more: object) => ({ type: 'layered', base: 'idle', layer: '抬起', bones: ['横臂'], ...more });

// What is wrong, its code, the text that is marked, and a fix that leaves no finding.
it.each<[string, Files, string, string, string?]>([
  ['a clip', node({ type: 'clip', clip: '抬启' }), 'unknown-in-graph', '"抬启"', '抬起'],
  ['a clip in full width', graph({ clips: { ｉｄｌｅ: {} } }), 'unknown-in-graph', '"ｉｄｌｅ"', 'idle'],
  ['a bone', node(layered({ bones: ['横壁'] })), 'unknown-in-graph', '"横壁"', '横臂'],
  ['a bone as a key', node(layered({ bones: { 横壁: 1 } })), 'unknown-in-graph', '"横壁"', '横臂'],
  ['an output', graph({ output: '走炮', nodes: { 走跑: layered({}) } }), 'unknown-in-graph', '"走炮"', '走跑'],
  ['a parameter', node(layered({ weight: '警觉' })), 'unknown-in-graph', '"警觉"', '加上参数'],
  ['a switch', machine([{ ...THERE, when: '非 蹲着' }, BACK]), 'unknown-in-graph', '蹲着', '加上开关'],
  [
    'a name in a condition',
    machine([{ ...THERE, when: '移动素度 > 1' }, BACK]),
    'unknown-in-graph',
    '移动素度',
    '改为 移动速度',
  ],
  ['a state', machine([{ ...THERE, to: '举著' }, BACK]), 'unknown-in-graph', '"举著"', '举着'],
  ['a type', node({ type: 'clp', clip: 'idle' }), 'unknown-in-graph', '"clp"', 'clip'],
  ['a type by its title', node({ type: '插槽', input: 'idle' }), 'unknown-in-graph', '"插槽"', 'slot'],
  ['a link', node({ type: 'link', graph: '没有' }), 'unknown-in-graph', '"没有"'],
  [
    'the graph',
    { ...graph({}), 'actor.json': { graph: '注.graph.json' } },
    'unknown-in-graph',
    '"注.graph.json"',
    '主',
  ],
  ['a sound', graph({ notifies: { click: { sound: '咔哒' } } }), 'unknown-in-graph', '"咔哒"', '咔嗒'],
  ['an effect', montage({ notifies: { click: { effect: '贝壳/张凯' } } }), 'unknown-in-graph', '"贝壳/张凯"', '张开'],
  [
    'a slot',
    { ...node({ type: 'slot', slot: '上半身', input: 'idle' }), ...montage({ slot: '上半生' }) },
    'unknown-in-graph',
    '"上半生"',
    '上半身',
  ],
  ['a section', montage({ sections: { 举起: { next: '举气' } } }), 'unknown-in-graph', '"举气"', '举起'],
  ['a segment', montage({ segments: ['抬启'], sections: { 尾: { at: '9f' } } }), 'unknown-in-graph', '"抬启"', '抬起'],
  ['a notify', graph({ notifies: { clik: { sound: '咔嗒' } } }), 'silent-notify', '"clik"', 'click'],
  ['a cycle', node(layered({ base: '乙' }), {}, { 乙: { type: 'cache', input: '甲' } }), 'graph-cycle', '"甲"', 'idle'],
  [
    'a cycle of links',
    {
      ...node({ type: 'link', graph: '副' }),
      '副.graph.json': { output: '回', nodes: { 回: { type: 'link', graph: '主' } } },
    },
    'graph-cycle',
    '"主"',
    'idle',
  ],
  ['no way in', machine([BACK]), 'unreachable-state', '"举着"', '过渡'],
  ['no way out', machine([THERE]), 'inescapable-state', '"举着"', '回到'],
  ['a last state', machine([THERE]), 'inescapable-state', '"举着"', '最后'],
  ['a long transition', machine([{ ...THERE, duration: '21f' }, BACK]), 'transition-too-long', '"21f"', '20f'],
  ['a long blend', montage({ blendOut: 900 }), 'transition-too-long', '900', '10f'],
  ['seconds', machine([{ ...THERE, duration: 0.2 }, BACK]), 'time-in-seconds', '0.2', '200'],
  ['a condition', machine([{ ...THERE, when: '移动速度 > 10 且' }, BACK]), 'bad-condition', '且'],
  [
    'a property',
    node(layered({ weight: '透明度' }), { parameters: { 透明度: {} } }),
    'taken-in-graph',
    '"透明度"',
    '改名',
  ],
  [
    'a bone’s name',
    node(states([{ ...THERE, when: '横臂>0' }, BACK]), { parameters: { 横臂: {} } }),
    'taken-in-graph',
    '"横臂"',
    '改名',
  ],
  ['a supplied value', graph({ parameters: { 移动速度: {} } }), 'taken-in-graph', '"移动速度"', '删掉'],
  ['a number for a name', montage({ sections: { 1: { next: '1' } } }), 'taken-in-graph', '"1"', '改名'],
  ['a default', graph({ parameters: { 警觉: { default: 3, max: 2 } } }), 'out-of-bounds', '3', '2'],
  [
    'a late notify',
    graph({ clips: { 抬起: { notifies: [{ name: '响', at: '25f' }] } } }),
    'out-of-bounds',
    '"25f"',
    '20f',
  ],
  ['an empty section', montage({ sections: { 甲: {}, 乙: { at: 0 } } }), 'empty-stretch', '"甲"', '删掉'],
  ['a root that stays', graph({ clips: { idle: { rootMotion: true } } }), 'still-root', 'true', '删掉'],
  [
    'two speeds',
    { ...graph({ clips: { raise: { speed: 1 } } }), ...montage({ clips: { 抬起: { speed: 2 } } }) },
    'said-twice',
    '2',
    '删掉',
  ],
  ['a loose node', graph({ nodes: { 闲: layered({}) } }), 'unused-node', '"闲"', '删掉'],
  ['a second graph', { ...graph({}), '副.graph.json': { output: 'idle' } }, 'unused-graph', '{'],
  ['a key of a node', node({ type: 'clip', clip: 'idle', lop: false }), 'unknown-key', '"lop"', 'loop'],
  ['a value of a segment', montage({ segments: [{ clip: 'idle', rate: 0 }] }), 'wrong-value', '0'],
  ['an empty file', { '敬礼.montage.json': '\n' }, 'empty-animation-file', ''],
  ['a newer format', graph({ schemaVersion: 2, layers: [] }), 'newer-format', '2'],
])('tells of %s once', async (_, files, code, marked, fix) => {
  const { findings, fixed } = await signalWith(files);
  expect(findings()).toMatchObject([{ code, marked }]);
  if (fix !== undefined) expect(await fixed(fix)).toEqual([]);
});

it.each<[string, Files]>([
  ['a way out from any state', machine([THERE, { to: '歇着', when: '移动速度＜１' }])],
  ['a death', machine([{ ...THERE, duration: '6f' }], { states: { 歇着: 'idle', 举着: 'die' } })],
  [
    'a nested machine that runs one way',
    node(states([THERE, BACK], { states: { 歇着: 'idle', 举着: '里' } }), {}, { 里: states([THERE]) }),
  ],
  [
    'a slowed clip',
    node(
      states([{ ...THERE, duration: '25f' }, BACK], { states: { 歇着: 'idle', 举着: '慢' } }),
      {},
      { 慢: { type: 'clip', clip: '抬起', rate: 0.5 } },
    ),
  ],
  ['a node named after its clip', graph({ nodes: { idle: { type: 'cache', input: 'idle' } } })],
  ['a node used twice', node(layered({ base: '乙', layer: '乙' }), {}, { 乙: { type: 'cache', input: 'idle' } })],
])('accepts %s', async (_, files) => {
  expect((await signalWith(files)).findings()).toEqual([]);
});

it('tells of a graph that doubles at each node, and of one that is too deep', async () => {
  const chain = (count: number, make: (next: string) => object) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`n${i}`, make(i + 1 < count ? `n${i + 1}` : 'idle')]));
  for (const nodes of [
    chain(40, (next) => layered({ base: next, layer: next })),
    chain(300, (input) => ({ type: 'cache', input })),
  ])
    expect((await signalWith(graph({ output: 'n0', nodes }))).findings()).toMatchObject([{ code: 'graph-too-large' }]);
});

it('reads a file with any value in any place, and at any point of its typing', async () => {
  const clips = {
    抬起: { rootMotion: { bone: 'root' }, notifies: [{ name: '响', at: 0 }], curves: { 力: [{ at: 0, value: 1 }] } },
  };
  const { written } = await signalWith({
    ...node(
      states([{ ...THERE, duration: '3f' }, BACK], { states: { 歇着: 'idle', 举着: '乙' } }),
      { clips, parameters: { 警觉: { default: 0 } } },
      { 乙: layered({}) },
    ),
    ...montage({
      segments: [{ clip: 'idle', from: 0 }],
      sections: { 头: { at: 0, next: '头' } },
      notifies: { click: { sound: '咔嗒' } },
    }),
    'actor.json': { borrow: { 螃蟹: { clips: ['招手'], bones: { 钳子: '横臂' } } } },
  });
  const odd = fc.constantFrom(
    'null',
    '[]',
    '{}',
    '""',
    '-1',
    '1e999',
    'true',
    '"__proto__"',
    '[[]]',
    '{"a":{}}',
    '"甲"',
    '',
  );
  const files = written().filter(({ path }) => path.startsWith(SIGNAL));
  const reads = fc.property(fc.constantFrom(...files), fc.nat(), odd, fc.boolean(), (file, pick, value, isCut) => {
    const places = [
      ...file.text.matchAll(/"[^"]*"|\d+|\{[^{}]*\}|\[[^[\]]*\]/g),
      ...file.text.matchAll(/"[^"]*"|\d+/g),
    ];
    const { index, 0: old } = places[pick % places.length]!;
    const text = file.text.slice(0, index) + value + (isCut ? '' : file.text.slice(index + old.length));
    for (const { start, end } of file.withText(text)!.problems)
      expect(0 <= start && start <= end && end <= text.length).toBe(true);
  });
  fc.assert(reads, { seed: 7, numRuns: 150 });
});

it('marks a montage in the editor, and checks it again when its character changes', async () => {
  const path = `${SIGNAL}/敬礼.montage.json`;
  const session = await startSession({ ...RIGGED, [path]: { segments: ['举手'] } });
  const file = await session.open(path);
  expect(await file.diagnostics()).toMatchObject([{ code: 'unknown-in-graph', range: { start: { line: 2 } } }]);
  await session.save(`${SIGNAL}/actor.json`, { names: { animations: { raise: '举手' } } });
  expect(await file.diagnostics()).toEqual([]);
  await file.change('{ "segments": ["举手"], "slot": "手" }');
  expect((await file.diagnostics()).map(({ range }) => file.textAt(range))).toEqual(['"手"']);
});
