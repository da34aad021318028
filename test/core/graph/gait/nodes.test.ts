import { describe, expect, it } from 'vitest';
import { gaitsOf } from '../../../../core/graph/gait/gait.js';
import { legsOf } from '../../../../core/rig/legs.js';
import { Rig, ROTATION } from '../../../../core/rig/rig.js';
import { channel, rigFrom } from '../../rig/drafts.js';
import { driftsOf, driven, hiker, indexOf } from './hiker.js';

const GAITS = {
  type: 'blend1d',
  parameter: '移动速度',
  samples: [{ clip: 'idle' }, { clip: 'walk' }, { clip: 'run' }],
};
const LOCKED = { lock: { type: 'footLock', input: 'gaits' }, gaits: GAITS };
const near = (...values: number[]) => values.map((value): unknown => expect.closeTo(value, 3));
type Figure = ReturnType<typeof driven>;
const weightsOf = (figure: Figure) => figure.status('gaits').samples!.map(({ weight }) => weight);

function worstDrift(figure: Figure, speedAt: (step: number) => number, steps = 240) {
  const rows = Array.from({ length: steps }, (_, i) => {
    figure.step({ x: speedAt(i) });
    return ['foot-l', 'foot-r'].map((name) => {
      const { x, y } = figure.bone(name);
      return { x: x + figure.actor.x, isDown: y < 24.5 };
    });
  });
  const drifts = [0, 1].flatMap((foot) => driftsOf(rows.map((row) => row[foot]!)));
  expect(drifts.length).toBeGreaterThan(3);
  return Math.max(...drifts);
}

/** The hiker with one more clip, made from its walk. */
function withClip(change: (walk: Rig['data']['clips'][number]) => object, curves: string[] = []) {
  const walk = hiker.data.clips[indexOf(hiker.data.clips, 'walk')]!;
  return new Rig({ ...hiker.data, curves, clips: [...hiker.data.clips, { ...walk, name: 'other', ...change(walk) }] });
}

describe('measuring a clip', () => {
  it('finds the ground speed from the feet', () => {
    const speeds = ['idle', 'walk', 'run', 'wave'].map(
      (name) => gaitsOf(hiker, []).gaitOf(indexOf(hiker.data.clips, name)).speed,
    );
    expect(speeds).toEqual(near(0, 210, 480, 0));
  });

  it('finds feet by name, or else by IK', () => {
    const feet = ['foot-r', 'foot-l'].map((name) => indexOf(hiker.data.bones, name)).sort();
    const nameless = new Rig({ ...hiker.data, bones: hiker.data.bones.map((bone, i) => ({ ...bone, name: `b${i}` })) });
    for (const rig of [hiker, nameless])
      expect(
        legsOf(rig)
          .map(({ foot }) => foot)
          .sort(),
      ).toEqual(feet);
  });
});

describe('a 1D blend space', () => {
  it.each([
    [0, [1, 0, 0], 1],
    [105, [0.5, 0.5, 0], 2],
    [210, [0, 1, 0], 1],
    [345, [0, 0.5, 0.5], 2],
    [900, [0, 0, 1], 1],
  ])('at %i samples only the clips on either side', (x, weights, sampled) => {
    const figure = driven({ gaits: GAITS });
    figure.step({ x });
    figure.bone('hip');
    expect(figure.animator.sampled).toBe(sampled);
    expect(weightsOf(figure)).toEqual(near(...weights));
  });

  it('fades when its parameter jumps', () => {
    const figure = driven({ gaits: { ...GAITS, smoothing: '3f' } });
    figure.step();
    figure.step({ x: 480 }, 3);
    expect(weightsOf(figure)).toEqual(near(0.5, 0, 0.5));
    figure.step({ x: 480 }, 3);
    expect(weightsOf(figure)).toEqual([0, 0, 1]);
  });

  it.each([210, -210, 60, 700])('matches its stride to %i px a second', (x) => {
    const samples = [{ clip: x > 480 ? 'run' : 'walk' }];
    // The clips themselves skid a little as a foot comes down.
    expect(worstDrift(driven({ gaits: { ...GAITS, samples } }), () => x, 400)).toBeLessThan(3);
  });

  it('goes by a speed that the graph gives', () => {
    const figure = driven({ gaits: { ...GAITS, samples: [{ clip: 'walk' }] } }, { walk: { speed: 420 } });
    figure.step();
    const from = figure.status('gaits').clip!.seconds;
    figure.step({ x: 210 }, 12);
    expect(figure.status('gaits').clip!.seconds - from).toBeCloseTo(0.1);
  });

  it('lines up a cycle that starts on the other foot', () => {
    const [left, right] = ['foot-target-l', 'foot-target-r'].map((name) => indexOf(hiker.data.bones, name));
    const rig = withClip(({ channels }) => ({
      channels: channels.map((it) =>
        it.of === 'bone' && (it.index === left || it.index === right)
          ? { ...it, index: left! + right! - it.index }
          : it,
      ),
    }));
    const samples = [
      { clip: 'walk', at: -1 },
      { clip: 'other', at: 1 },
    ];
    const figure = driven({ gaits: { type: 'blend1d', parameter: 'a', samples } }, {}, rig);
    const xs = Array.from({ length: 48 }, () => (figure.step(), figure.bone('foot-r').x));
    expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(85);
  });
});

describe('a 2D blend space', () => {
  const corners = [
    [0, 0],
    [100, 0],
    [0, 1],
    [100, 1],
  ];
  const samples = ['idle', 'walk', 'wave', 'run'].map((clip, i) => ({ clip, at: corners[i] }));
  const SPACE = { type: 'blend2d', x: 'a', y: 'b', samples, smoothing: 0 };

  it('gives a sample all at its place, and shares out the middle', () => {
    const figure = driven({ gaits: SPACE });
    figure.step({ a: 100 });
    expect(weightsOf(figure)).toEqual([0, 1, 0, 0]);
    figure.step({ a: 50, b: 0.5 });
    expect(weightsOf(figure)).toEqual(near(0.25, 0.25, 0.25, 0.25));
  });

  it('samples no more than its cap, and drops a clip without a jump', () => {
    const figure = driven({ gaits: { ...SPACE, maxClips: 2 } });
    let last: number[] | undefined;
    for (let a = 0; a <= 100; a++) {
      figure.step({ a, b: 0.3 });
      const weights = weightsOf(figure);
      expect(weights.filter((weight) => weight > 0).length).toBeLessThanOrEqual(2);
      expect(weights.reduce((sum, it) => sum + it)).toBeCloseTo(1);
      expect(Math.max(...weights.map((weight, i) => Math.abs(weight - (last?.[i] ?? weight))))).toBeLessThan(0.1);
      last = weights;
    }
  });

  it('takes a direction the short way round', () => {
    const around = [
      { clip: 'walk', at: [0, 0] },
      { clip: 'run', at: [180, 0] },
    ];
    const figure = driven({ gaits: { ...SPACE, x: '移动方向', samples: around } });
    figure.step({ direction: -135 });
    expect(weightsOf(figure)).toEqual(near(0.25, 0.75));
  });
});

describe('the foot lock', () => {
  it.each([
    ['a crawl', () => 25],
    ['a backward walk', () => -150],
    ['a speed between gaits', () => 330],
    ['fits and starts', (step: number) => [0, 480, 0, 120, -210, 300][Math.floor(step / 23) % 6]!],
  ])('holds through %s', (_, speedAt) => {
    expect(worstDrift(driven(LOCKED), speedAt)).toBeLessThan(2);
  });

  it.each([false, true])('holds through the transitions of a machine (inertial: %s)', (inertial) => {
    const transitions = [
      { from: 'stand', to: 'go', when: '移动速度 > 1', duration: '6f', inertial },
      { from: 'go', to: 'stand', when: '移动速度 < 1', duration: '6f', inertial },
    ];
    const gaits = { type: 'states', states: { stand: 'idle', go: 'walk' }, transitions };
    expect(worstDrift(driven({ ...LOCKED, gaits }), (step) => (step % 110 < 40 ? 0 : 180), 330)).toBeLessThan(2);
  });

  it('keeps a foot at its height on a slope', () => {
    const figure = driven(LOCKED);
    const places = [];
    for (let i = 0; i < 120; i++) {
      figure.step({ x: 200, y: 50 });
      const { x, y } = figure.bone('foot-r');
      places.push([x + figure.actor.x, y + figure.actor.y].map((value) => value.toFixed(1)).join());
    }
    expect(new Set(places).size).toBeLessThan(80);
  });

  it('leaves a walk on the spot alone, and everything at weight 0', () => {
    const [plain, locked] = [
      driven({ it: { type: 'clip', clip: 'walk' } }),
      driven({ it: { type: 'footLock', input: 'walk' } }),
    ];
    const off = driven({ it: { type: 'footLock', input: 'walk', weight: 'a' } });
    for (const figure of [plain, locked]) figure.step({}, 20);
    off.step({ x: 100 }, 20);
    expect(locked.bone('foot-r').x).toBeCloseTo(plain.bone('foot-r').x);
    expect(off.bone('foot-r')).toEqual(plain.bone('foot-r'));
  });

  it('goes by a curve where a clip has one', () => {
    const rig = withClip(({ channels }) => ({ channels: [...channels, channel(['curve', 0, 0], [0], [0])] }), ['down']);
    const feet = [{ bone: 'foot-r', curve: 'down' }];
    const notes = ['walk', 'other'].map((input) => {
      const figure = driven({ lock: { type: 'footLock', input, feet } }, {}, rig);
      figure.step({ x: 210 }, 5);
      return figure.status('lock').note;
    });
    expect(notes).toEqual(['踩住：foot-r', '腾空']);
  });

  it('passes a rig without legs through', () => {
    const figure = driven(LOCKED, {}, rigFrom({ clips: [{ name: 'idle' }, { name: 'walk' }] }));
    figure.step({ x: 100 }, 3);
    expect(figure.bone('bone0')).toEqual({ x: 0, y: 0 });
    expect(figure.status('lock').note).toBe('没有找到脚');
  });
});

it.each([
  {
    type: 'blend1d',
    parameter: 'a',
    samples: [
      { clip: 'held', at: 0 },
      { clip: 'swung', at: 1 },
    ],
  },
  { type: 'blend', by: 'a', inputs: ['held', 'swung'] },
])('makes no jump in a $type while two clips pass half a turn apart', (node) => {
  const turning = (name: string, values: number[]) => ({
    name,
    channels: [channel(['bone', 0, ROTATION], [0, 0.5, 1], values)],
  });
  const rig = rigFrom({
    bones: [{}, { x: 100 }],
    clips: [turning('held', [40, 40, 40]), turning('swung', [0, -190, 0])],
  });
  const figure = driven({ node }, {}, rig);
  const angles = Array.from({ length: 30 }, () => {
    figure.step({ a: 0.5 });
    const { x, y } = figure.bone('bone1');
    return (Math.atan2(y, x) * 180) / Math.PI;
  });
  expect(angles).toEqual(near(...angles.map((_, step) => 20 - (95 * (step + 1)) / 30)));
});

describe('the IK node', () => {
  const handOf = (json: object, values = {}, rig = hiker) => {
    const figure = driven({ ik: { type: 'ik', input: 'idle', bone: 'hand-r', ...json } }, {}, rig);
    figure.step(values);
    return { ...figure.bone('hand-r'), figure };
  };

  it('reaches a point, two parameters or a bone', () => {
    for (const { x, y } of [handOf({ target: [40, -220] }), handOf({ target: ['a', 'b'] }, { a: 40, b: -220 })])
      expect([x, y]).toEqual(near(40, 220));
    const { x, y, figure } = handOf({ target: 'forearm-l' });
    expect([x, y]).toEqual(near(figure.bone('forearm-l').x, figure.bone('forearm-l').y));
  });

  it('is weighed by a parameter or a curve, and ignores an unknown target', () => {
    const rest = handOf({ target: [40, -220], weight: 0 }).x;
    const half = handOf({ target: [40, -220], weight: 'a' }, { a: 0.5 }).x;
    expect(half).toBeGreaterThan(rest + 5);
    const rig = withClip(() => ({ channels: [channel(['curve', 0, 0], [0], [1])] }), ['grab']);
    expect(handOf({ target: [40, -220], curve: 'grab' }, {}, rig).x).toBe(rest);
    expect(handOf({ target: [40, -220], curve: 'grab', input: 'other' }, {}, rig).x).toBeCloseTo(40);
    expect(handOf({ target: 'nowhere' }).x).toBe(rest);
  });
});

describe('root motion', () => {
  const rig = rigFrom({
    clips: [
      { name: 'still' },
      { name: 'go', channels: [channel(['bone', 0, 0], [0, 1], [5, 65]), channel(['bone', 0, 1], [0, 1], [0, 30])] },
    ],
  });
  const notes = { go: { rootMotion: { bone: 0, x: true, y: false } } };

  it.each([1, -1, 90])('moves the actor across loops at rate %i, and leaves the other axis in the pose', (rate) => {
    const figure = driven({ it: { type: 'clip', clip: 'go', rate } }, notes, rig);
    figure.step({}, 150);
    expect([figure.actor.x, figure.actor.y, figure.bone('bone0').x]).toEqual(near(150 * rate, 0, 5));
    if (Math.abs(rate) === 1) expect(figure.bone('bone0').y).toBeCloseTo(15);
  });

  it('is blended by weight', () => {
    const samples = [
      { clip: 'still', at: 0 },
      { clip: 'go', at: 1 },
    ];
    const figure = driven({ it: { type: 'blend1d', parameter: 'a', samples } }, notes, rig);
    figure.step({ a: 0.25 }, 120);
    expect(figure.actor.x).toBeCloseTo(30);
  });
});
