import { describe, expect, it } from 'vitest';
import { captionOf, rowsOf } from '../../../core/panel/rows.js';
import * as layout from '../../../core/panel/timeline-layout.js';
import { previewOf } from './preview-of.js';

const SCRIPT = [
  '分镜【河边】：',
  '    【海獭】【贝壳】入场。',
  '    【海獭】变换为【仰泳】。',
  '    【2】秒内，【海獭】的【位置】增加【200】【0】；',
  '    【1】秒后，【1】秒内，【海獭】的【头】的【相对旋转角度】增加【20】。',
  '    【海獭】说：“好”。',
  '播放分镜【河边】。',
];

describe('rows', () => {
  it('hold shots first, then each actor with its children, parallel clips in lanes of their own', async () => {
    const { film } = await previewOf(...SCRIPT);
    const rows = rowsOf(film).map(({ kind, name, lanes, marks }) => ({
      title: name || kind,
      lanes: lanes.map((lane) => lane.map(({ clips }) => captionOf(clips[0], film))),
      marks: marks.flat().length,
    }));
    expect(rows).toEqual([
      { title: 'shots', lanes: [['河边']], marks: 0 },
      { title: '海獭', lanes: [['位置', '好'], ['头 · 相对旋转角度']], marks: 2 },
      { title: '贝壳', lanes: [], marks: 1 },
    ]);
  });

  it('give a loop a band in the flow row, and its body to the actor', async () => {
    const { film } = await previewOf(
      '【水车】入场。',
      '异步循环执行【转】：',
      '    【1】秒内，【水车】的【旋转角度】增加【90】。',
      '【5】秒后，停止异步循环【转】。',
    );
    const [wheel, flow] = rowsOf(film);
    expect(wheel).toMatchObject({ name: '水车', lanes: [[{ startMs: 0, endMs: 5000 }]] });
    expect(flow).toMatchObject({ kind: 'flow', lanes: [[{ startMs: 0, endMs: 5000 }]] });
  });

  it('list what a crowd does once', async () => {
    const { film } = await previewOf(
      '使用【形状】的模板创建【300】个名字前缀为【雪】的演员，入场。',
      '【1】秒内，【雪】的【位置】增加【0】【90】。',
    );
    expect(rowsOf(film).map(({ kind, lanes }) => [kind, lanes.length])).toEqual([['crowd', 1]]);
  });
});

describe('the layout', () => {
  const view = { width: 600, height: 200, left: 50, top: 10, pxPerMs: 0.2 };

  it('finds the clip or the marks under a point', async () => {
    const { film, sources } = await previewOf(...SCRIPT);
    const rows = layout.placeRows(rowsOf(film));
    const linesAt = (ms: number, depth: number, seen = view) =>
      layout
        .occurrencesAt(rows, seen, layout.xOfTime(seen, ms), depth + layout.RULER_HEIGHT - seen.top)
        .map(({ clip }) => sources[clip.source]![0]);
    const { lanesTop, marksTop } = rows[1]!;
    expect(linesAt(1500, lanesTop + 5)).toEqual([3]);
    expect(linesAt(2001, lanesTop + 5)).toEqual([5]);
    expect(linesAt(1500, lanesTop + layout.LANE_HEIGHT + 5)).toEqual([4]);
    expect(linesAt(500, lanesTop + layout.LANE_HEIGHT + 5)).toEqual([]);
    expect(linesAt(0, marksTop + 5, { ...view, left: 0 })).toEqual([1, 2]);
    // Scrolled under the column of names.
    expect(linesAt(0, marksTop + 5)).toEqual([]);
  });

  it('lists only the rows in view', () => {
    const rows = layout.placeRows(
      Array.from({ length: 10_000 }, (_, index) => ({
        kind: 'actor',
        name: String(index),
        lanes: [],
        marks: [],
        sounds: [],
        cues: [],
      })),
    );
    const shown = layout.rowsInView(rows, { ...view, top: rows[5000]!.top + 1 });
    expect([shown[0]!.name, shown.length]).toEqual(['5000', 8]);
  });

  it('fits a film, and never grows wider than a browser can scroll', () => {
    const { least, most } = layout.scaleLimits(600, 21_600_000, 60);
    expect(layout.contentWidth({ ...view, pxPerMs: least }, 21_600_000)).toBeLessThanOrEqual(600);
    expect(layout.contentWidth({ ...view, pxPerMs: most }, 21_600_000)).toBeLessThan(2 ** 24);
  });

  it('scrolls a time to a place', () => {
    expect(layout.xOfTime({ ...view, left: layout.leftFor(view, 9000, 300) }, 9000)).toBeCloseTo(300);
  });
});
