import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { MontageData } from '../../../../core/graph/data.js';
import { passOf } from '../../../../core/graph/montage/pass.js';
import { BOW, CLAP, HOP, montage, performer, sections, segment } from './performer.js';

const LOOPING = sections(['in', 0, 0.2, 1], ['loop', 0.2, 0.6, 1], ['out', 0.6, 1, -1]);

function started(given: Partial<MontageData>, notifies = {}, late = 0) {
  const one = performer({ montages: [montage(given)], notifies });
  one.animator.playMontage(0, late);
  return one;
}

const only = (kinds: string, heard: string[]) => heard.filter((cue) => new RegExp(` (${kinds}) `).test(cue));

describe('one pass', () => {
  it.each<[string, Partial<MontageData>, number]>([
    ['adds up segments at their rates', { segments: [segment(BOW), segment(CLAP, 1, 0.5, 2)], rate: 0.5 }, 2.5],
    ['counts a loop once', { sections: LOOPING }, 0.6],
    [
      'leaves out what is jumped over',
      { sections: sections(['a', 0, 0.2, 2], ['b', 0.2, 0.9, 2], ['c', 0.9, 1, -1]) },
      0.3,
    ],
    ['comes to a loop from the end in reverse', { sections: LOOPING, rate: -2 }, 0.4],
  ])('%s', (_, given, seconds) => expect(passOf(montage(given))).toBeCloseTo(seconds, 9));
});

describe('the line', () => {
  it('plays segments end to end, each at its rate and in its direction', () => {
    const one = started({ segments: [segment(BOW, 0.5, 1), segment(CLAP, 1, 0, 2)] });
    expect([0.25, 0.25, 0.25].map((seconds) => one.armAfter(seconds))).toEqual([107.5, 210, 205]);
  });

  it('fades from one clip to another, in the line and round a loop, but not from a clip to itself', () => {
    const segments = [segment(BOW, 0, 0.5), segment(BOW, 0, 0.5), segment(CLAP)];
    const one = started({ segments, sections: sections(['all', 0, 2, 0]), blendIn: 0.2 });
    const seen = [0.6, 0.4, 0.1, 0.1, 0.8, 0.1].map((seconds) => one.armAfter(seconds));
    expect(seen).toEqual([101, 105, (105 + 201) / 2, 202, 210, (210 + 101) / 2]);
  });

  it('plays the whole in reverse', () => {
    const one = started({ segments: [segment(BOW), segment(CLAP)], rate: -2 });
    expect([0.25, 0.5, 0.25].map((seconds) => one.armAfter(seconds))).toEqual([205, 105, 100]);
  });

  it('loops a section until it is steered out, and then ends', () => {
    const one = started({ sections: LOOPING, blendOut: 0.1 });
    expect(one.play(1.4)).toEqual(['0 section in', '200 section loop', '600 section loop', '1000 section loop']);
    expect(one.animator.section).toBe('loop');
    one.animator.jump('out', 0);
    expect(one.play(1)).toEqual(['1400 section out', '1800 blending-out show', '1900 ended show']);
    expect([one.animator.section, one.arm()]).toEqual(['', 0]);
  });

  it('keeps a loop of several sections in reverse', () => {
    const one = started({ sections: sections(['a', 0, 0.5, 1], ['b', 0.5, 1, 0]), rate: -1 });
    expect(one.play(1.2)).toEqual(['0 section b', '500 section a', '1000 section b']);
  });

  it('ignores a jump to a section that it lacks', () => {
    const one = started({ sections: LOOPING });
    one.animator.jump('nowhere', 0);
    expect(one.play(0.3)).toEqual(['0 section in', '200 section loop']);
  });

  it('catches up on a late start', () => {
    const one = started({ notifies: [{ name: 'go', at: 0.004 }] }, {}, 0.01);
    expect(one.play(0.5)).toEqual(['-6 notify go']);
    expect(one.arm()).toBe(105.1);
  });

  it('gets through sections of no length, and a loop of them', () => {
    const one = started({ sections: sections(['a', 0, 0, 1], ['b', 0, 0.1, 2], ['c', 0.1, 0.1, 2]) });
    expect(one.play(0.1)).toEqual(['0 section a', '0 section b']);
    expect(one.armAfter(0.1)).toBe(101);
  });

  it('samples nothing', () => {
    const one = started({ sections: LOOPING }, { bow: [{ name: 'tap', at: 0.3 }] });
    expect(only('notify', one.play(2))).toHaveLength(5);
    expect(one.animator.sampled).toBe(0);
  });

  it('moves the actor by all of its root motion, whatever its blends', () => {
    const segments = [segment(HOP), segment(BOW), segment(HOP, 0.5, 0, 3), segment(HOP, 0, 1, 7)];
    const one = performer({ montages: [montage({ segments, blendIn: 0.3, blendOut: 0.3 })] });
    one.play(0.5);
    one.animator.playMontage(0, 0.007);
    one.play(3);
    expect(one.travelled).toBeCloseTo(90, 4);
  });
});

describe("a montage's notifies", () => {
  const bow = [0, 0.2, 0.6, 1].map((at) => ({ name: `n${at}`, at: Math.fround(at) }));

  it('on a border belong to the section that starts there, and the last is not lost', () => {
    const one = started({ sections: LOOPING }, { bow });
    expect(only('notify', one.play(1))).toEqual(['0 notify n0', '200 notify n0.2', '600 notify n0.2']);
    one.animator.jump('out', 0);
    expect(only('notify', one.play(1))).toEqual(['1000 notify n0.6', '1400 notify n1']);
  });

  it('fire once for a clip that is cut into segments, and the other way round in reverse', () => {
    const segments = [segment(BOW, 0, 0.2), segment(BOW, 0.2, 0.6), segment(BOW, 0.6, 1)];
    const heard = (rate: number) => only('notify', started({ segments, rate }, { bow }).play(2));
    expect(heard(1)).toEqual(['0 notify n0', '200 notify n0.2', '600 notify n0.6', '1000 notify n1']);
    expect(heard(-1)).toEqual(['0 notify n1', '400 notify n0.6', '800 notify n0.2', '1000 notify n0']);
  });

  it('follow a segment that is played backwards', () => {
    const one = started({ segments: [segment(BOW, 1, 0, 2)] }, { bow: [{ name: 'hum', at: 0.2, until: 0.6 }, bow[3]] });
    expect(only('notify|begin|end', one.play(1))).toEqual(['0 notify n1', '200 begin hum', '400 end hum']);
  });

  it('last across a loop and a jump within them, and end where a jump leaves them', () => {
    const one = started({ sections: LOOPING, notifies: [{ name: 'hum', at: 0.1, until: 0.7 }] });
    expect(only('begin|end', one.play(2))).toEqual(['100 begin hum']);
    one.animator.jump('out', 0);
    expect(only('begin|end', one.play(0.05))).toEqual([]);
    one.animator.jump('in', 0);
    expect(only('begin|end', one.play(0.5))).toEqual(['2050 end hum', '2150 begin hum']);
    one.animator.stop(0);
    expect(one.play(1)).toEqual(['2550 end hum', '2550 interrupted show', '2550 ended show']);
  });

  it('are the same whatever the size of the steps', () => {
    const frame = fc.integer({ min: 0, max: 30 }).map((count) => Math.fround(count / 30));
    const notify = fc.record({ at: frame, until: fc.option(frame, { nil: undefined }) });
    fc.assert(
      fc.property(fc.array(notify, { maxLength: 4 }), fc.constantFrom(1, -1, 2, -0.5), (notifies, rate) => {
        const named = { bow: notifies.map((each, i) => ({ ...each, name: `n${i}` })) };
        const heard = (step: number) => started({ sections: LOOPING, rate }, named).play(3, step).sort();
        for (const step of [1 / 24, 0.75, 3]) expect(heard(step)).toEqual(heard(1 / 60));
      }),
      { seed: 7, numRuns: 60 },
    );
  });
});
