import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { TextNode } from '../../../core/scene/scene.js';
import { at, BLUE, draw, RED, scene, text } from './canvas.js';

const subtitled = (words: string, more: Partial<TextNode> = {}) => draw(scene([], { subtitle: text(words, more) }));

describe('text', () => {
  it('is centred on its origin, in its colour and outline', () => {
    const style = { fontSize: 80, colour: '#FF0000FF', outlineColour: '#0000FFFF', matrix: at(100, -40) };
    const [plain, outlined] = [0, 6].map((outlineWidth) => draw(scene([text('HOH', { ...style, outlineWidth })])));
    const { left, right, top, bottom } = plain!.ink();
    expect(Math.abs((left + right) / 2 - 100)).toBeLessThan(3);
    expect(Math.abs((top + bottom) / 2 + 40)).toBeLessThan(5);
    expect([plain!.has(RED), plain!.has(BLUE), outlined!.has(RED), outlined!.has(BLUE)]).toEqual([
      true,
      false,
      true,
      true,
    ]);
    expect(Math.abs(left - outlined!.ink().left - 6)).toBeLessThanOrEqual(1);
  });

  it('fades without its outline showing through', () => {
    const style = { fontSize: 120, colour: '#FF0000FF', outlineWidth: 10, outlineColour: '#0000FFFF', opacity: 0.5 };
    const { data } = draw(scene([text('H', style)]));
    expect(data.some((value, i) => i % 4 === 0 && value > 120)).toBe(true);
    expect(data.some((value, i) => i % 4 === 0 && value > 125 && data[i + 2]! > 10)).toBe(false);
  });

  it('is typed out where it will stay', () => {
    const wholeText = 'ABC DEF\nGHI';
    const [first, second, whole] = ['AB', 'ABC DEF\nG', wholeText].map((typed) => subtitled(typed, { wholeText }));
    expect([first!.written, second!.written]).toEqual([['AB'], ['ABC DEF', 'G']]);
    expect(first!.ink().left).toBe(whole!.ink().left);
    expect(whole!.changes(second)!.top).toBeGreaterThan(first!.ink().bottom);
  });
});

describe('舞台字幕', () => {
  it('stays at the bottom wherever the camera is, and grows upwards', () => {
    const one = subtitled('HH');
    expect(one.ink().top).toBeGreaterThan(110);
    expect(one.ink().bottom).toBeLessThan(170);
    expect(draw(scene([], { subtitle: text('HH'), view: at(900, 50, 3) })).changes(one)).toBeUndefined();
    expect(subtitled('HH\nHH').changes(one)!.bottom).toBeLessThan(one.ink().top);
  });

  it('is moved by its own matrix', () => {
    expect(subtitled('HH', { matrix: at(0, -100) }).ink().top).toBe(subtitled('HH').ink().top - 100);
  });
});

describe('wrapping', () => {
  it('keeps the lines that were written, empty ones too', () => {
    expect(subtitled('甲\r\n乙\n丙').written).toEqual(['甲', '乙', '丙']);
    expect(subtitled('H\n\nH').ink().top).toBe(subtitled('H\nH\nH').ink().top);
  });

  it('makes even lines, and ends them at a pause where it can', () => {
    const [first, second] = subtitled('风'.repeat(40), { fontSize: 26 }).written;
    expect([first, second]).toEqual(['风'.repeat(20), '风'.repeat(20)]);
    const halves = ['月亮今天晚上好像来得有点迟，', '我们坐在山坡上一直等到了天亮的时候。'];
    expect(subtitled(halves.join(''), { fontSize: 31 }).written).toEqual(halves);
  });

  it('cuts a word only when no line can hold it', () => {
    const picture = subtitled('W'.repeat(45));
    expect(picture.written.join('')).toBe('W'.repeat(45));
    expect(picture.ink().right).toBeLessThan(300);
  });

  it('loses nothing, stays inside the frame and follows the rules for punctuation', () => {
    const phrase = fc.constantFrom(
      '山',
      '月亮',
      '好，',
      '走。',
      '谁？',
      '“来”',
      '《夜》',
      '啊……',
      '（注）',
      'moon ',
      '3.14米',
    );
    fc.assert(
      fc.property(
        fc.array(phrase, { minLength: 8, maxLength: 24 }),
        fc.integer({ min: 24, max: 44 }),
        (phrases, fontSize) => {
          const words = phrases.join('');
          const picture = draw(scene([text(words, { fontSize })]), { width: 160, height: 90 });
          expect(picture.written.join('').replaceAll(' ', '')).toBe(words.replaceAll(' ', ''));
          expect(Math.max(-picture.ink().left, picture.ink().right)).toBeLessThan(77);
          for (const line of picture.written) expect(line).not.toMatch(/^[，。？”》）…on.14]|[“《（mo3.]$/);
        },
      ),
      { seed: 7, numRuns: 60 },
    );
  });
});
