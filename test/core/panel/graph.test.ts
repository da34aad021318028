import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { cueLanesOf, exitsOf, originOfSpan, spansIn } from '../../../core/panel/graph/cue-tracks.js';
import { fitted, layOut } from '../../../core/panel/graph/layout.js';
import { animationOf, spanWithin } from '../../../core/panel/graph/origins.js';
import { Readings } from '../../../core/panel/graph/readings.js';
import { sketchesOf, type Sketch } from '../../../core/panel/graph/sketches.js';
import { rowsOf } from '../../../core/panel/rows.js';
import {
  CUE_HEIGHT,
  cuesAt,
  occurrencesAt,
  placeRows,
  RULER_HEIGHT,
  xOfTime,
} from '../../../core/panel/timeline-layout.js';
import { cuesOf } from '../../../core/scene/cues.js';
import { Player } from '../../../core/scene/player.js';
import { Batch } from '../../../server/batch.js';
import { projectWith } from '../../server/project-folder.js';
import { SIGNAL } from '../../server/rigged-project.js';
import { GRAPH, GRAPHED, SHIFT } from './graphed-project.js';

async function open(script = SHIFT, graph: object = GRAPH) {
  const { pathOf } = projectWith({ ...GRAPHED, [`${SIGNAL}/值班.graph.json`]: graph, '戏.juben': script });
  const { film } = (await new Batch().scriptPreview(pathOf('戏.juben')))!;
  const actor = film.actors.findIndex(({ name }) => name === '信号机');
  const animation = animationOf(film, actor)!;
  const readAt = (sketch: Sketch, ms: number) => {
    const readings = new Readings(sketch, new Player(film).animationAt(actor, ms), animation.clipNames);
    return {
      boxes: Object.fromEntries(sketch.boxes.map((box) => [box.name || box.is, readings.box(box)])),
      arrows: sketch.arrows.map((arrow) => readings.arrow(arrow)),
    };
  };
  const lanes = () =>
    cueLanesOf(
      film,
      [...exitsOf(film), ...cuesOf(film)].filter((cue) => !!cue),
      film.durationMs,
    );
  const spans = (kind: string) =>
    lanes()
      .get('信号机')!
      .flat()
      .filter(({ is }) => is === kind);
  const times = (kind: string) =>
    spans(kind).map(({ name, startMs, endMs }) => [name, Math.round(startMs), Math.round(endMs)]);
  const textOf = (path: string) => readFileSync(pathOf(path), 'utf8');
  return { film, animation, sketches: sketchesOf(animation), readAt, lanes, spans, times, textOf };
}

const linksOf = ({ boxes, arrows }: Sketch) =>
  arrows.map(({ from, to }) => [from, to].map((i) => boxes[i]!.name || boxes[i]!.is).join('>'));

const SIZES = { box: () => ({ width: 100, height: 30 }), label: () => ({ width: 40, height: 14 }) };

describe('diagrams', () => {
  it('show the flow of poses, and each machine with its transitions in whole frames', async () => {
    const [flow, outer, inner] = (await open()).sketches;
    expect(linksOf(flow!)).toEqual(['班次>output', '晃动>班次', '手势>班次', '抬起>手势']);
    expect(linksOf(outer!)).toEqual(['空闲>放行', 'any>空闲']);
    expect(outer!.arrows.map(({ transition }) => transition)).toMatchObject([
      { frames: 12 },
      { frames: 3, inertial: true },
    ]);
    expect(outer!.boxes).toMatchObject([{ isInitial: true }, { opens: inner!.id }, { is: 'any' }]);
  });

  it('name the kinds of node in the panel’s language', async () => {
    const { animation } = await open();
    const machineIn = (language: 'en' | 'zh-CN') => sketchesOf(animation, language)[0]!.boxes[1];
    expect(machineIn('en')).toMatchObject({ kind: 'State machine', line: '空闲, 放行' });
    expect(machineIn('zh-CN')).toMatchObject({ kind: '状态机', line: '空闲、放行' });
  });

  it('show an unknown input, a cycle and a node that nothing uses', async () => {
    const nodes = {
      甲: { type: 'cache', input: '乙' },
      乙: { type: 'cache', input: '甲' },
      闲: { type: 'cache', input: '没有' },
    };
    const [flow] = (await open('【信号机】入场。', { schemaVersion: 1, output: '甲', nodes })).sketches;
    expect(linksOf(flow!)).toEqual(expect.arrayContaining(['甲>output', '乙>甲', '没有>闲']));
    expect(flow!.boxes.at(-1)).toMatchObject({ is: 'missing', target: { node: '闲', within: ['input'] } });
  });

  it('keep the part nearest the output of a graph that is too large', async () => {
    const nodes = Object.fromEntries(
      Array.from({ length: 100 }, (_, i) => [`n${i}`, { type: 'cache', input: i ? `n${i - 1}` : 'idle' }]),
    );
    const [flow] = (await open('【信号机】入场。', { schemaVersion: 1, output: 'n99', nodes })).sketches;
    expect([flow!.isCut, flow!.boxes.length, flow!.boxes[1]!.name]).toEqual([true, 80, 'n99']);
  });

  it('give every box and label a place of its own, with loops and twin transitions too', async () => {
    const transitions = [...GRAPH.nodes.班次.transitions, { from: ['空闲', '放行'], to: '放行', when: '急迫 > 0.5' }];
    const { sketches } = await open(SHIFT, {
      ...GRAPH,
      nodes: { ...GRAPH.nodes, 班次: { ...GRAPH.nodes.班次, transitions } },
    });
    for (const direction of ['TB', 'LR'] as const) {
      const { boxes, arrows, width, height } = layOut(sketches[1]!, SIZES, direction);
      const frames = [...boxes, ...arrows.map(({ label }) => label!)];
      expect(frames).toHaveLength(7);
      for (const a of frames) {
        expect([a.x >= 0, a.y >= 0, a.x + a.width <= width, a.y + a.height <= height]).not.toContain(false);
        const over = frames.filter(
          (b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
        );
        expect(over).toEqual([a]);
      }
      expect(arrows.map(({ path }) => path).join()).not.toContain('NaN');
    }
  });

  it('lie across a wide room and down a narrow one', async () => {
    const [flow] = (await open()).sketches;
    const both = [layOut(flow!, SIZES, 'TB'), layOut(flow!, SIZES, 'LR')] as const;
    expect(fitted(both, { width: 900, height: 120 }).layout).toBe(both[1]);
    expect(fitted(both, { width: 300, height: 120 }).layout).toBe(both[0]);
  });

  it('read the weights and the transition at a time', async () => {
    const { sketches, readAt } = await open(`【信号机】的【急迫】变更为【0.25】。\n${SHIFT}`);
    expect(readAt(sketches[0]!, 900).boxes).toMatchObject({
      晃动: { weight: 1, samples: [expect.closeTo(0.75, 2), expect.closeTo(0.25, 2)] },
      手势: { weight: 0 },
    });
    const half = expect.closeTo(0.5, 1) as number;
    expect(readAt(sketches[0]!, 1200).arrows).toEqual([1, half, half, half].map((weight) => ({ weight })));
    expect(readAt(sketches[1]!, 1200)).toMatchObject({
      boxes: { 空闲: { weight: half, isCurrent: false }, 放行: { weight: half, isCurrent: true } },
      arrows: [{ progress: half }, { weight: 0 }],
    });
  });

  it('lead to the JSON of a transition, or to its node if that has gone', async () => {
    const { animation, sketches, textOf } = await open();
    const { origin } = animation.graphs[0]!.nodes.find(({ name }) => name === '班次')!;
    const text = textOf(origin.path);
    const { start, end } = spanWithin(text, origin, sketches[1]!.arrows[1]!.transition!.target.within);
    expect(JSON.parse(text.slice(start, end))).toEqual(GRAPH.nodes.班次.transitions[1]);
    expect(spanWithin(text, origin, ['transitions', 9])).toBe(origin);
  });
});

describe('cues on the timeline', () => {
  it('end an inner machine with the state that holds it', async () => {
    expect((await open()).times('state')).toEqual([
      ['空闲', 0, 1000],
      ['放行', 1000, 3000],
      ['空闲', 3000, 4000],
      ['举着', 1000, 3000],
    ]);
  });

  it('leave a gap while the actor is off stage', async () => {
    const { times } = await open(
      '【信号机】入场。\n【1】秒后，【信号机】退场。\n【1】秒后，【信号机】入场。\n【1】秒后。',
    );
    expect(times('state')).toEqual([
      ['空闲', 0, 1000],
      ['空闲', 2000, 3000],
    ]);
  });

  it('show a looping section once, with its rounds, and lead to where it is written', async () => {
    const script =
      '【信号机】入场。\n异步执行：\n    【信号机】执行动作【示意】。\n【1】秒后，【信号机】的【片段】变更为【落】。\n【2】秒后。';
    const { film, spans, times, textOf } = await open(script);
    expect(spans('section')).toMatchObject([
      { name: '起' },
      { name: '摇', againMs: [expect.closeTo(600), expect.closeTo(900)] },
      { name: '落', fadesMs: expect.any(Number) as number },
    ]);
    expect(times('lasting')).toEqual([['鸣笛', 100, 200]]);
    const { path, start, end } = originOfSpan(film, spans('section')[1]!)!;
    expect(textOf(path).slice(start, end)).toBe('"摇"');
  });

  it('are found under the pointer, and only one to a pixel is drawn', async () => {
    const { film, lanes, spans } = await open();
    const rows = placeRows(rowsOf(film, [], lanes()));
    const row = rows.find(({ name }) => name === '信号机')!;
    const view = { width: 600, height: 400, left: 0, top: 0, pxPerMs: 0.1 };
    const [click] = spans('notify');
    const at = [
      xOfTime(view, click!.startMs) + 2,
      RULER_HEIGHT + row.cuesTop + (row.cues.length - 0.5) * CUE_HEIGHT,
    ] as const;
    expect([cuesAt(rows, view, ...at), occurrencesAt(rows, view, ...at)]).toEqual([[click], []]);
    const dense = Array.from({ length: 10_000 }, (_, ms) => ({ ...click!, startMs: ms, endMs: ms }));
    expect([...spansIn(dense, { fromMs: 1000, toMs: 2999, grainMs: 100 })]).toHaveLength(20);
  });
});
