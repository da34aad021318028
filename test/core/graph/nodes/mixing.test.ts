import { describe, expect, it } from 'vitest';
import { ARM, LEG, puppet } from '../puppet.js';

describe('a clip', () => {
  it.each([
    [{}, 15],
    [{ loop: false }, 60],
    [{ rate: 2 }, 30],
    [{ rate: -1 }, 45],
    [{ rate: -1, loop: false }, 0],
    [{ rate: '甲' }, 37.5],
    // 120 ms are three whole frames.
    [{ start: 120 }, 21],
  ])('plays with %j', (keys, x) => {
    const played = puppet({ 出: { type: 'clip', clip: '数', ...keys } }).play(75, { 甲: 0.5 });
    expect(played.read()).toBeCloseTo(x);
  });

  it('is at its start after whole rounds, whatever the rounding', () => {
    const played = puppet({ 出: { type: 'clip', clip: '数' } });
    for (let round = 0; round < 20; round++) expect(played.play(60).read()).toBeCloseTo(0);
  });
});

describe('a blend', () => {
  const three = { type: 'blend', by: '甲', inputs: ['站', '蹲', '趴'] };

  it.each([
    [-3, 10, 1],
    [0.25, 20, 2],
    [1, 50, 1],
    [1.5, 70, 2],
    [9, 90, 1],
  ])('at %d gives %d and samples only the %d with weight', (甲, x, cost) => {
    const played = puppet({ 出: three }).play(1, { 甲 });
    expect([played.read(), played.cost]).toEqual([x, cost]);
  });

  it('spreads its inputs over a range', () => {
    expect(
      puppet({ 出: { ...three, range: [100, 20] } })
        .play(1, { 甲: 40 })
        .read(),
    ).toBeCloseTo(70);
  });

  it('fades after a switch, turns back midway, and starts where the switch is', () => {
    const nodes = { 出: { type: 'blend', by: '蹲着', inputs: ['站', '蹲'], duration: '6f' } };
    const played = puppet(nodes).play(1).play(6, { 蹲着: 1 });
    expect(played.read()).toBeCloseTo(30);
    expect(played.play(1, { 蹲着: 0 }).read(LEG, 0)).toBeCloseTo(30);
    expect([played.play(5).read(), played.cost]).toEqual([10, 1]);
    expect(puppet(nodes).play(1, { 蹲着: 1 }).read()).toBe(50);
  });

  it('neither plays nor hears a branch without weight, and restarts it', () => {
    const played = puppet({ 出: { type: 'blend', by: '甲', inputs: ['数', '走'] } }).play(20);
    played.play(100, { 甲: 1 }).play(3, { 甲: 0 });
    expect(played.cues.map((cue) => cue.split(' ')[2])).toEqual(['数到', '脚步', '脚步']);
    expect(played.read()).toBeCloseTo(3);
  });
});

describe('an additive', () => {
  it.each([
    [{}, 140, 140, 2],
    [{ weight: 2 }, 190, 190, 2],
    [{ weight: 0 }, 90, 90, 1],
    [{ reference: '站' }, 130, 130, 2],
    [{ bones: ['手'], weight: 0.5 }, 90, 115, 2],
  ])('adds with %j', (keys, leg, arm, cost) => {
    const played = puppet({ 出: { type: 'additive', base: '趴', add: '蹲', ...keys } }).play(1);
    expect([played.read(LEG), played.read(ARM), played.cost]).toEqual([leg, arm, cost]);
  });
});

describe('a layer', () => {
  it.each([
    [{ bones: ['手', '尾巴'] }, 10, 50, 2],
    [{ bones: { 根: 0.5, 腿: 0 } }, 10, 30, 2],
    [{ bones: ['手'], weight: '甲' }, 10, 10, 1],
    [{ bones: ['根'] }, 50, 50, 1],
  ])('covers %j', (keys, leg, arm, cost) => {
    const played = puppet({ 出: { type: 'layered', base: '站', layer: '蹲', ...keys } }).play(1);
    expect([played.read(LEG), played.read(ARM), played.cost]).toEqual([leg, arm, cost]);
  });

  it('keeps the curves and notifies of both sides', () => {
    const over = (base: string, layer: string) =>
      puppet({ 出: { type: 'layered', base, layer, bones: ['手'] } }).play(30);
    for (const played of [over('站', '握'), over('握', '站')])
      expect(played.animator.statusAt(1).curves.用力).toBeCloseTo(0.8);
    expect(over('走', '数').cues).toHaveLength(2);
  });
});

describe('a cached pose', () => {
  const twice = { type: 'blend', by: '甲', inputs: ['共用', '再用'] };
  const nodes = { 出: twice, 再用: { type: 'cache', input: '共用' }, 共用: { type: 'cache', input: '数' } };

  it('is updated once a step and evaluated once a frame', () => {
    const played = puppet(nodes).play(30, { 甲: 0.25 });
    expect(played.read()).toBeCloseTo(30);
    expect([played.cost, played.node('数')?.weight, played.cues.length]).toEqual([1, 1, 1]);
    expect(played.read(LEG, 0.5)).toBeCloseTo(29.5);
  });

  it('goes on as its users change', () => {
    expect(puppet(nodes).play(10).play(10, { 甲: 1 }).play(10, { 甲: 0 }).read()).toBeCloseTo(30);
  });
});

it('plays a linked graph, with its own names and the same parameters', () => {
  const linked = { 'b.graph.json': { 出: { type: 'blend', by: '甲', inputs: ['站', '蹲'] } } };
  const played = puppet({ 出: { type: 'link', graph: './b.graph.json' } }, linked).play(1, { 甲: 0.5 });
  expect(played.read()).toBe(30);
  expect(played.node('蹲')).toMatchObject({ graph: 'b.graph.json', weight: 0.5 });
});
