import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Notify } from '../../../core/graph/data.js';
import { cuesOf } from '../../../core/scene/cues.js';
import { CRANE, withCrane } from '../scene/crane.js';
import { performer } from './montage/performer.js';

function playing(bow: Notify[], rate: number, loop = true) {
  const one = performer({ nodes: { out: { type: 'clip', clip: 'bow', rate: 'knob', loop } }, notifies: { bow } });
  one.turn(rate);
  return one;
}

const ENDS = [
  { name: 'first', at: 0 },
  { name: 'last', at: 1 },
];

describe('an instant notify', () => {
  it('fires once a round, at any rate, either way and with any size of step', () => {
    const rates = fc.constantFrom(1, -1, 2.5, -2.5, 50, 0.5);
    fc.assert(
      fc.property(fc.nat(30), rates, fc.constantFrom(1 / 60, 1 / 24, 0.4, 2), (frame, rate, step) => {
        const one = playing([{ name: 'tap', at: Math.fround(frame / 30) }], rate);
        expect(one.play(4, step)).toHaveLength(Math.abs(rate) * 4);
      }),
      { seed: 7, numRuns: 150 },
    );
  });

  it('fires at both ends of a clip that plays once, and not while it rests there', () => {
    expect(playing(ENDS, 1, false).play(3)).toEqual(['0 notify first', '1000 notify last']);
    expect(playing(ENDS, -2, false).play(3)).toEqual(['0 notify last', '500 notify first']);
  });

  it('fires once where the clip turns round on it', () => {
    const one = playing([{ name: 'tap', at: 0.5 }], 1);
    const heard = one.play(0.5);
    one.turn(-1);
    expect([...heard, ...one.play(0.4)]).toEqual(['500 notify tap']);
  });
});

describe('a lasting notify', () => {
  const round = [{ name: 'hum', at: 0.8, until: 0.2 }];

  it('lasts round the end of a loop, within one step too', () => {
    const heard = ['0 begin hum', '200 end hum', '800 begin hum', '1200 end hum', '1800 begin hum'];
    for (const rate of [1, -1])
      for (const step of [1 / 60, 2]) expect(playing(round, rate).play(2, step)).toEqual(heard);
  });

  it('ends with a clip that plays once', () => {
    expect(playing([{ name: 'hum', at: 0.5, until: 1 }], 1, false).play(2)).toEqual(['500 begin hum', '1000 end hum']);
  });

  it('of no length begins and ends', () => {
    expect(playing([{ name: 'hum', at: 0.5, until: 0.5 }], 1).play(1)).toEqual(['500 begin hum', '500 end hum']);
  });
});

describe('in a blend', () => {
  function blended(bow: Notify[], clap: Notify[]) {
    const one = performer({
      nodes: { out: { type: 'blend', by: 'knob', inputs: ['bow', 'clap'], duration: 0 } },
      notifies: { bow, clap },
    });
    one.turn(0.3);
    return one;
  }

  it('only the leading clip is heard, and its lasting notifies end with its lead', () => {
    const notifies = (name: string) => [
      { name: 'hum', at: 0.1, until: 0.9 },
      { name, at: 0.3 },
      { name, at: 0.7 },
    ];
    const one = blended(notifies('bow'), notifies('clap'));
    expect(one.play(0.5)).toEqual(['100 begin hum', '300 notify bow']);
    one.turn(0.7);
    expect(one.play(0.5)).toEqual(['500 end hum', '500 begin hum', '700 notify clap', '900 end hum']);
  });

  it('a step that both clips have is heard once, although the lead changes between them', () => {
    const one = blended([{ name: 'step', at: 0.48 }], [{ name: 'step', at: 0.52 }]);
    const heard = one.play(0.5);
    one.turn(0.7);
    expect([...heard, ...one.play(1.5)]).toEqual(['480 notify step', '1520 notify step']);
  });
});

describe('in a film', () => {
  const idle = { ...CRANE.animations.idle, events: [{ time: 0.31, name: 'creak' }] };
  const art = {
    'crane.json': { ...CRANE, events: { creak: {} }, animations: { ...CRANE.animations, idle } },
    '卸货.montage.json': {
      segments: ['lift', 'swing'],
      sections: { 抬: { at: 0, next: '抬' }, 放: { at: 1000 } },
      marks: [{ name: '响', at: 500 }],
      blendIn: 0,
      blendOut: 0,
    },
  };
  const SCRIPT = '【1.01】秒后，【吊车】执行动作【卸货】。\n【0.8】秒后，【吊车】的【片段】变更为【放】，【1】秒后。';
  const EXPECTED = [
    '310 notify creak',
    '1010 section 抬',
    '1510 notify 响',
    '2010 section 抬',
    '2510 notify 响',
    '2810 section 放',
    '3310 blending-out 卸货',
    '3317 ended 卸货',
    '3627 notify creak',
  ];

  async function heardIn(script: string, fps: number) {
    const { film } = await withCrane(script, art, {}, { fps });
    expect(film.fps).toBe(fps);
    return [...cuesOf(film)].flatMap((cue) => (cue ? `${Math.round(cue.atMs)} ${cue.is} ${cue.name}` : []));
  }

  it.each([24, 60])('they come at the same times at %i fps', async (fps) => {
    expect(await heardIn(SCRIPT, fps)).toEqual(EXPECTED);
  });

  it.each(['【位置】变更为【90000】【0】', '【可见】变更为【否】'])(
    'a character with %s keeps them',
    async (change) => {
      expect(await heardIn(`【吊车】的${change}。\n${SCRIPT}`, 30)).toEqual(EXPECTED);
    },
  );
});
