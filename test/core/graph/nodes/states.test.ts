import { describe, expect, it } from 'vitest';
import { MATRIX_SIZE, WORLD_Y } from '../../../../core/rig/bones.js';
import { ROTATION } from '../../../../core/rig/rig.js';
import { ARM, FINGER, LEG, puppet, type Nodes, type Puppet } from '../puppet.js';

const machine = (states: Record<string, string>, transitions: object[], others: Nodes = {}) =>
  puppet({ 机: { type: 'states', states, transitions }, 一跳: { type: 'clip', clip: '跳', loop: false }, ...others });
const entered = ({ cues }: Puppet) =>
  cues.filter((cue) => cue.includes('state')).map((cue) => cue.replace(' state', ''));
const THREE = { a: '站', b: '蹲', c: '趴' };

describe('a state machine', () => {
  it('cross-fades over whole frames, and then samples one state', () => {
    // 220 ms are six whole frames.
    const played = machine(THREE, [{ from: 'a', to: 'b', when: '蹲着', duration: 220 }]).play(5);
    expect(played.cost).toBe(1);
    expect(played.play(6, { 蹲着: 1 }).read()).toBeCloseTo(30);
    expect(played.cost).toBe(2);
    expect(played.node('机')).toMatchObject({ state: 'b', transition: { index: 0, from: 'a', to: 'b' } });
    expect([played.play(6).read(), played.cost, played.node('机')?.transition]).toEqual([50, 1, undefined]);
  });

  it('starts in the state that the conditions lead to', () => {
    const ways = [
      { from: 'a', to: 'b', when: '甲 > 0' },
      { from: 'b', to: 'c', when: '甲 > 1' },
    ];
    const played = machine(THREE, ways).play(1, { 甲: 2 });
    expect([played.read(LEG, 0), entered(played)]).toEqual([90, ['0 c']]);
  });

  it('stays with the first of two ways from any state', () => {
    const ways = [
      { to: 'c', when: '甲' },
      { to: 'b', when: '乙' },
    ];
    const played = machine(THREE, ways).play(1).play(20, { 甲: 1, 乙: 1 }).play(20, { 甲: 0 });
    expect(entered(played)).toEqual(['0 a', '1 c', '21 b']);
  });

  it('finishes a transition that may not be interrupted', () => {
    const ways = [
      { from: 'a', to: 'b', when: '甲', duration: '5f', interruptible: false },
      { from: ['a', 'b'], to: 'c', when: '甲' },
    ];
    expect(entered(machine(THREE, ways).play(1).play(30, { 甲: 1 }))).toEqual(['0 a', '1 b', '11 c']);
  });

  it('never takes a way with a broken condition or an unknown state', () => {
    const ways = [
      { to: 'b', when: '非 丙' },
      { to: 'b', when: '甲 <' },
      { to: 'z' },
      { to: 'c', when: '停留秒数 >= 2' },
    ];
    expect(entered(machine(THREE, ways).play(130))).toEqual(['0 a', '120 c']);
  });

  it.each([
    [{ duration: '3f' }, 24],
    [{ duration: 0 }, 30],
    [{ duration: '3f', inertial: true }, 30],
  ])('leaves at the end of a clip with %j, and hears its last notify', (keys, step) => {
    const played = machine({ a: '一跳', b: '站' }, [{ from: 'a', to: 'b', ...keys }]).play(60);
    expect(entered(played)).toEqual(['0 a', `${step} b`]);
    expect(played.cues).toContain('29 notify 落地');
  });

  it.each([
    [1, 120],
    [-1, 120],
    [0.9, 134],
  ])('waits for the end of the round of a loop at rate %d', (rate, step) => {
    const ways = [{ to: 'b', when: '甲 且 播完', duration: 0 }];
    const played = machine({ a: '圈', b: '站' }, ways, { 圈: { type: 'clip', clip: '走', rate } });
    expect(entered(played.play(80).play(80, { 甲: 1 }))).toEqual(['0 a', `${step} b`]);
  });

  it('waits for a machine inside it to end, and starts that afresh', () => {
    const 内 = { type: 'states', states: { x: '一跳', y: '一跳' }, transitions: [{ from: 'x', to: 'y', duration: 0 }] };
    const ways = [
      { from: 'a', to: 'b', duration: 0 },
      { from: 'b', to: 'a', when: '真', duration: 0 },
    ];
    const played = machine({ a: '内', b: '站' }, ways, { 内 }).play(62);
    expect(entered(played)).toEqual(['0 a', '0 x', '30 y', '60 b', '61 a', '61 x']);
  });

  it('plays a clip from its start when it comes back before that has faded', () => {
    const ways = [
      { from: 'a', to: 'b', duration: '5f' },
      { from: 'b', to: 'a', when: '要跳', duration: '3f' },
    ];
    const played = machine({ a: '一跳', b: '站' }, ways).play(24);
    const shown = played.read();
    expect(played.play(1, { 要跳: 1 }).read(LEG, 0)).toBeCloseTo(shown);
    expect(played.play(5).read()).toBeCloseTo(106);
  });

  it('is still in its state after an action has hidden it', () => {
    const played = machine(THREE, [{ from: 'a', to: 'b', when: '甲' }])
      .play(1)
      .play(10, { 甲: 1 });
    played.animator.playClip(2, false, 0);
    expect([played.play(30, { 甲: 0 }).read(), played.node('机')]).toEqual([90, undefined]);
    expect([played.play(60).read(), entered(played)]).toEqual([50, ['0 a', '1 b']]);
  });

  it('lets a cycle go on when it comes back before that has faded', () => {
    const ways = [
      { to: 'b', when: '甲' },
      { to: 'a', when: '非 甲' },
    ];
    expect(machine({ a: '数', b: '站' }, ways).play(20).play(2, { 甲: 1 }).play(8, { 甲: 0 }).read()).toBeCloseTo(30);
  });
});

describe('an inertial transition', () => {
  const both = [
    { to: 'b', when: '甲', duration: '9f', inertial: true },
    { to: 'a', when: '非 甲', duration: '9f', inertial: true },
  ];

  it('keeps the pose and its speed, and samples only the new state', () => {
    const played = machine({ a: '数', b: '蹲' }, both).play(20).play(1, { 甲: 1 });
    expect(played.read(LEG, 0)).toBeCloseTo(20);
    expect((played.read(LEG, 0.01) - played.read(LEG, 0)) * 6000).toBeCloseTo(60, 0);
    played.read();
    expect(played.play(3).cost).toBe(1);
    expect(played.play(14).read()).toBe(50);
  });

  it('does not take the seam of a loop for speed', () => {
    const played = machine({ a: '数', b: '蹲' }, both).play(59);
    for (let i = 0; i < 18; i++) expect(Math.abs(played.play(1, { 甲: 1 }).read() - 55)).toBeLessThan(6);
  });

  it('turns the short way', () => {
    const played = machine({ a: '左', b: '右' }, both).play(1).play(9, { 甲: 1 });
    expect(played.read(ARM, 1, ROTATION)).toBeCloseTo(-180);
  });

  it('lets go of what an IK node reached for, and takes it up again, gradually', () => {
    const 够 = { type: 'ik', input: '站', bone: '指', target: [10, -50], length: 1 };
    const played = machine({ a: '够', b: '站' }, both, { 够 });
    const height = (steps: number, 甲: number) => {
      played.play(steps, { 甲 }).read();
      played.skeleton.solve(played.pose);
      played.animator.afterSolve(played.skeleton);
      return played.skeleton.world[FINGER * MATRIX_SIZE + WORLD_Y]!.toFixed(1);
    };
    expect([height(1, 0), height(9, 1), height(9, 1), height(9, 0), height(9, 0)].join(' ')).toBe(
      '10.0 7.1 0.0 7.1 10.0',
    );
  });

  it('can be evaluated after any number of interruptions', () => {
    const played = machine({ a: '站', b: '蹲' }, both);
    for (let i = 0; i < 20_000; i++) played.play(1, { 甲: i % 2 });
    expect(played.cost).toBeLessThan(60);
    expect(Math.abs(played.read() - 30)).toBeLessThan(25);
  });
});
