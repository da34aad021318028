import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { animationOf, ARM, BUSY, LEG, Puppet, puppet, type Nodes } from './puppet.js';

const upTo = (max: number) => fc.integer({ min: 0, max });
const moves = fc.array(
  fc.tuple(
    fc.integer({ min: 1, max: 14 }),
    fc.record({ 移动速度: upTo(1), 蹲着: upTo(1), 要跳: upTo(1), 甲: upTo(2), 乙: upTo(1) }),
  ),
  { minLength: 4, maxLength: 16 },
);
const SEEDED = { seed: 7, numRuns: 60 };

describe('an animator', () => {
  const busy = animationOf(BUSY);

  it('shows the start before any step, and times between steps', () => {
    const counting = puppet({ 出: { type: 'clip', clip: '数', start: '15f' } });
    expect(counting.read()).toBeCloseTo(30);
    counting.play(2);
    expect([0, 0.25, 1].map((share) => counting.read(LEG, share).toFixed(3))).toEqual(['31.000', '31.250', '32.000']);
  });

  it('samples nothing while nobody asks for a pose', () => {
    const unseen = new Puppet(busy).play(30, { 移动速度: 1 }).play(3, { 要跳: 1 }).play(60, { 要跳: 0, 蹲着: 1 });
    expect(unseen.cues.length).toBeGreaterThan(4);
    expect(unseen.animator.sampled).toBe(0);
  });

  it('gives the same bits after seeking as after playing with every frame looked at', () => {
    fc.assert(
      fc.property(moves, (script) => {
        const [played, early, sought] = [new Puppet(busy), new Puppet(busy), new Puppet(busy)];
        for (const [steps, values] of script)
          for (let i = 0; i < steps; i++)
            for (const share of [0.4, 1]) played.play(share < 1 ? 1 : 0, values).read(LEG, share);
        for (const [steps, values] of script.slice(0, 2)) early.play(steps, values);
        const saved = early.animator.save();
        early.play(9, { 要跳: 1 }).read();
        sought.play(5, { 甲: 2 }).read(LEG, 0.4);
        sought.animator.restore(saved);
        for (const [steps, values] of script.slice(2)) sought.play(steps, values);
        for (const share of [0.4, 1]) {
          for (const each of [played, sought]) each.read(LEG, share);
          expect(sought.pose).toEqual(played.pose);
        }
        expect(sought.animator.statusAt(0.7)).toEqual(played.animator.statusAt(0.7));
      }),
      SEEDED,
    );
  });

  it('never pops, however its transitions interrupt each other', () => {
    fc.assert(
      fc.property(moves, (script) => {
        const played = new Puppet(busy).play(1);
        let [last, seam, stride] = [played.read(ARM), 0, 0];
        for (const [steps, values] of script)
          for (let i = 0; i < steps; i++) {
            seam = Math.max(seam, Math.abs(played.play(1, values).read(ARM, 0) - last));
            for (const share of [0.25, 0.5, 0.75, 1]) {
              const now = played.read(ARM, share);
              stride = Math.max(stride, Math.abs(now - last));
              last = now;
            }
          }
        expect(seam).toBeLessThan(1e-4);
        // The clips are 40 to 130 apart, and the shortest fade takes 24 of these quarter steps.
        expect(stride).toBeLessThan(9);
      }),
      SEEDED,
    );
  });

  it('tells what has weight, with parameters and curves', () => {
    const { animator } = puppet({ 出: { type: 'blend', by: '甲', inputs: ['数', '握', '趴'] } }).play(30, { 甲: 0.25 });
    const { nodes, parameters, curves } = animator.statusAt(1);
    expect(nodes).toMatchObject([
      { name: '数', isClip: true, weight: 0.75, clip: { seconds: expect.closeTo(0.5) as number, duration: 1 } },
      { name: '握', weight: 0.25 },
      { graph: 'a.graph.json', name: '出', weight: 1, inputs: [{ name: '数', share: 0.75 }, { name: '握' }] },
    ]);
    expect(parameters).toMatchObject({ 甲: 0.25, 移动速度: 0 });
    expect(curves.用力).toBeCloseTo(0.2);
    expect(animator.sampled).toBe(0);
  });

  it('takes a value that is no number as 0', () => {
    const played = puppet({ 出: { type: 'clip', clip: '数', rate: '甲' } }).play(3, { 甲: NaN });
    expect(played.play(6, { 甲: 1 }).read()).toBeCloseTo(6);
  });
});

describe('a broken graph', () => {
  it.each<[string, Nodes]>([
    ['no nodes', {}],
    ['an unknown type', { 出: { type: '飞' } }],
    ['an unknown clip', { 出: { type: 'clip', clip: '飞' } }],
    ['an unknown input', { 出: { type: 'cache', input: '飞' } }],
    ['an unknown graph', { 出: { type: 'link', graph: 'b.graph.json' } }],
    ['a cycle', { 出: { type: 'cache', input: '回' }, 回: { type: 'cache', input: '出' } }],
    ['a link to itself', { 出: { type: 'link', graph: 'a.graph.json' } }],
  ])('plays the idle for %s', (_, nodes) => {
    expect(puppet(nodes).play(2).read()).toBe(10);
  });

  it('stops growing when each node doubles the next', () => {
    const doubling = Array.from({ length: 60 }, (_, i) => [
      `层${i}`,
      { type: 'blend', by: '甲', inputs: [`层${i + 1}`, `层${i + 1}`] },
    ]);
    expect(puppet(Object.fromEntries(doubling) as Nodes).play(1, { 甲: 0.5 }).cost).toBeLessThan(4096);
  });
});
