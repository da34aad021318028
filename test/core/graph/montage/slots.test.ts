import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BOW, CLAP, HOP, montage, performer, rested, sections, segment } from './performer.js';

const BLENDS = { blendIn: 0.2, blendOut: 0.2 };
const show = montage(BLENDS);
const encore = montage({ ...BLENDS, name: 'encore', segments: [segment(CLAP, 0, 0.41), segment(HOP, 0.3, 0.8)] });
const looping = montage({ ...BLENDS, name: 'looping', sections: sections(['a', 0, 0.5, 0], ['b', 0.5, 1, -1]) });

describe('a montage', () => {
  it('blends in, plays through, and blends out from its last pose', () => {
    const one = rested({ montages: [show] });
    one.animator.playMontage(0, 0);
    expect([0.1, 0.1, 0.8, 0.1, 0.1].map((seconds) => one.armAfter(seconds))).toEqual([50.5, 102, 110, 55, 0]);
  });

  it('holds its last pose until its slot is taken', () => {
    const one = rested({ montages: [montage({ ...BLENDS, holds: true }), encore] });
    one.animator.playMontage(0, 0);
    expect([one.play(3), one.arm()]).toEqual([[], 110]);
    one.animator.playMontage(1, 0);
    expect(one.play(0.5)).toEqual(['4000 blending-out show', '4200 ended show']);
  });

  it('is interrupted by another in its slot, and then plays on in silence under it', () => {
    const one = rested({ montages: [show, encore], notifies: { bow: [{ name: 'tap', at: 0.55 }] } });
    one.animator.playMontage(0, 0);
    one.play(0.5);
    one.animator.playMontage(1, 0);
    expect([one.play(0.1), one.arm()]).toEqual([['1500 interrupted show'], (106 + 201) / 2]);
    expect(one.animator.statusAt(1).montages.map(({ name, weight }) => [name, weight.toFixed(3)])).toEqual([
      ['show', '0.500'],
      ['encore', '0.500'],
    ]);
    expect(one.play(0.2)).toEqual(['1700 ended show']);
  });

  it.each([0.3333, 0.6667, 0.5104, 0.5106])(
    'of %f s hands over at the millisecond that a script takes for its end',
    (to) => {
      const one = rested({ montages: [montage({ ...BLENDS, segments: [segment(BOW, 0, to)] }), encore] });
      const steps = Math.ceil((Math.round(to * 1000) * 60) / 1000);
      one.animator.playMontage(0, 0);
      const heard = one.play(steps / 60);
      expect(one.arm()).toBeCloseTo(100 + 10 * to, 2);
      one.animator.playMontage(1, steps / 60 - Math.round(to * 1000) / 1000);
      heard.push(...one.play(1 / 60));
      expect(one.arm(0)).toBeCloseTo(100 + 10 * to, 2);
      expect(heard.map((cue) => cue.split(' ')[1])).toEqual(['blending-out']);
    },
  );

  it('fades to the section that it jumps to', () => {
    const one = rested({ montages: [looping] });
    one.animator.playMontage(0, 0);
    one.play(0.3);
    one.animator.jump('b', 0);
    expect([0.1, 0.1].map((seconds) => one.armAfter(seconds))).toEqual([(104 + 106) / 2, 107]);
  });
});

describe('a single clip', () => {
  it('fades in and out in a straight line, and reports only its notifies', () => {
    const one = rested({ notifies: { bow: [{ name: 'tap', at: 1 }] } });
    one.animator.playClip(BOW, false, 0);
    expect(one.armAfter(0.05)).toBe(100.5 / 4);
    expect([one.play(1), one.arm()]).toEqual([['2000 notify tap'], 110 * 0.75]);
  });

  it('does not fade when it follows itself, or when the character has only just entered', () => {
    const one = performer({});
    one.animator.playClip(BOW, false, 0);
    expect([0.05, 0.95].map((seconds) => one.armAfter(seconds))).toEqual([100.5, 110]);
    one.animator.playClip(BOW, false, 0);
    expect(one.armAfter(0.05)).toBe(100.5);
  });

  it('leaves no trace when it is replaced at once', () => {
    const one = rested({});
    one.animator.playClip(BOW, false, 0);
    one.animator.playClip(CLAP, false, 0);
    expect(one.armAfter(0.1)).toBe(100.5);
  });
});

describe('a slot', () => {
  const upper = { ...looping, slot: 'upper' };
  const notifies = { rest: [{ name: 'breath', at: 0.5 }] };
  const nodes = { top: { type: 'slot', slot: 'upper', input: 'rest', bones: ['arm'] } };

  it('with bones leaves the others to its input, notifies and all', () => {
    const one = rested({ montages: [upper], nodes, notifies });
    one.animator.playMontage(0, 0);
    expect(one.play(0.8)).toContain('1500 notify breath');
    expect(one.limbs()).toEqual([0, 103]);
  });

  it('over the whole body silences its input, and does not sample it', () => {
    const one = rested({ montages: [show], notifies });
    one.animator.playMontage(0, 0);
    expect([one.play(0.8), one.limbs(), one.animator.sampled]).toEqual([[], [108, 108], 1]);
  });

  it('goes on while another slot plays', () => {
    const one = rested({ montages: [upper], nodes });
    one.animator.playMontage(0, 0);
    one.animator.playClip(CLAP, false, 0);
    one.play(0.5);
    expect([one.limbs(), one.animator.section]).toEqual([[205, 205], 'a']);
    one.animator.stop(0);
    one.play(0.3);
    expect(one.limbs()).toEqual([0, 103]);
  });

  it('whose bones leave out the root does not move the actor', () => {
    const one = rested({ montages: [montage({ slot: 'upper', segments: [segment(HOP)] })], nodes });
    one.animator.playMontage(0, 0);
    one.play(0.5);
    expect([one.limbs(), one.travelled]).toEqual([[0, 305], 0]);
  });

  it('that the graph lacks plays over the whole body', () => {
    const one = rested({ montages: [upper] });
    one.animator.playMontage(0, 0);
    one.play(0.3);
    expect(one.limbs()).toEqual([103, 103]);
  });
});

describe('whatever a script asks for', () => {
  const hum = [{ name: 'hum', at: 0.1, until: 0.9 }];
  const given = { montages: [show, encore, looping], notifies: { bow: hum, clap: hum } };
  const requests = fc.array(fc.tuple(fc.nat(5), fc.integer({ min: 0, max: 16 }), fc.integer({ min: 6, max: 80 })), {
    maxLength: 8,
  });

  function ask({ animator }: ReturnType<typeof performer>, what: number, lateMs: number) {
    if (what < 3) animator.playMontage(what, lateMs / 1000);
    else if (what === 3) animator.playClip(CLAP, true, lateMs / 1000);
    else if (what === 4) animator.jump('b', lateMs / 1000);
    else animator.stop(lateMs / 1000);
  }

  it('each step starts where the last ended, every begin ends, and so does every montage', () => {
    fc.assert(
      fc.property(requests, (all) => {
        const one = rested(given);
        const heard: string[] = [];
        for (const [what, lateMs, steps] of [...all, [5, 0, 30] as const]) {
          ask(one, what, lateMs);
          for (let i = 0; i < steps; i++) {
            const before = one.arm();
            heard.push(...one.play(1 / 60));
            expect(one.arm(0)).toBeCloseTo(before, 2);
          }
        }
        const kinds = heard.map((cue) => cue.split(' ')[1]);
        expect(kinds.filter((is) => is === 'begin' || is === 'end').join('')).toMatch(/^(beginend)*$/);
        expect(kinds.filter((is) => is === 'ended')).toHaveLength(all.filter(([what]) => what < 3).length);
        expect(one.arm()).toBe(0);
      }),
      { seed: 7, numRuns: 60 },
    );
  });

  it('seeking equals playing', () => {
    fc.assert(
      fc.property(requests, (all) => {
        const [played, sought] = [rested(given), rested(given)];
        for (const [what, lateMs, steps] of all) {
          ask(played, what, lateMs);
          const saved = played.animator.save();
          const heard = played.play(steps / 60);
          sought.animator.restore(saved);
          expect([sought.play(steps / 60), sought.arm(0.4)]).toEqual([heard, played.arm(0.4)]);
        }
      }),
      { seed: 7, numRuns: 20 },
    );
  });
});
