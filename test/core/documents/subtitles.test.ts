import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cuesOf, srtOf, vttOf } from '../../../core/documents/subtitles.js';
import type { Film } from '../../../core/film/film.js';
import { filmOf, INSET } from './films.js';

const cues = async (...lines: string[]) =>
  cuesOf(await filmOf(...lines)).map(({ startMs, endMs, text }) => `${startMs}-${endMs} ${text}`);
const caption = (text: string) => `【舞台字幕】的【内容】变更为【${text}】`;

describe('spoken lines', () => {
  it('get a cue each, in reading order when they start together', async () => {
    expect(await cues('【猫】说：“一二三四五”；【狗】说：“汪”。', '【猫】【狗】说：“好”。')).toEqual([
      '0-1100 一二三四五',
      '0-800 汪',
      '1100-1900 好',
    ]);
  });

  it('come again in each round of a loop, and are cut with it', async () => {
    expect(await cues('异步循环执行：', '    【猫】说：“喵”。', '【2】秒后。')).toEqual([
      '0-800 喵',
      '800-1600 喵',
      '1600-2000 喵',
    ]);
  });

  it('follow the clock of a 画中画', async () => {
    const start = '【2】秒后，播放【屏】，【1.2】秒后，';
    expect(await cues(...INSET, '【3】秒后。')).toEqual([]);
    expect(await cues(...INSET, `${start}暂停【屏】，【1】秒后。`)).toEqual(['3000-3200 回家']);
    expect(await cues(...INSET, `${start}【屏】的【音量】变更为【0.5】，【1】秒后。`)).toEqual(['3000-3800 回家']);
    expect(await cues(...INSET, `${start}【屏】的【音量】变更为【0】，【1】秒后。`)).toEqual(['3000-3200 回家']);
    expect(await cues(...INSET, `${start}【屏】的【播放方向】变更为【-1】，【1】秒后。`)).toEqual(['3000-3200 回家']);
  });
});

describe('a text on 舞台字幕', () => {
  it.each([
    [caption('秋'), ['0-1000 春', '1000-2000 秋']],
    ['【猫】说：“喵”', ['0-1000 春', '1000-1800 喵']],
    ['清空舞台', ['0-1000 春']],
    ['【舞台字幕】退场', ['0-1000 春']],
    ['【舞台字幕】的【内容】文本变更为：“”', ['0-1000 春']],
    ['【猫】入场', ['0-2000 春']],
  ])('followed by %s', async (next, wanted) => {
    expect(await cues(`${caption('春')}，【1】秒后。`, `${next}。`, '【1】秒后。')).toEqual(wanted);
  });

  it('counts whole while it is typed, and not at all if it is replaced at once', async () => {
    expect(await cues(`${caption('春')}。`, '【1】秒内，【舞台字幕】的【内容】文本变更为：“秋天”。')).toEqual([
      '0-1000 秋天',
    ]);
  });

  it('counts only while its stage is shown', async () => {
    expect(
      await cues(
        '使用【舞台】的模板创建【里】，使用【舞台】的模板创建【外】，切换舞台为【里】。',
        `${caption('春')}，【1】秒后，切换舞台为【外】，【1】秒后，切换舞台为【里】，【1】秒后。`,
      ),
    ).toEqual(['0-1000 春', '2000-3000 春']);
  });
});

describe('the files', async () => {
  const film = await filmOf('【3661.5】秒后，【猫】说：“喵”。');
  const saying = (text: string): Film => ({
    ...film,
    operations: film.operations.map((one) =>
      one.action.do === 'say' ? { ...one, action: { ...one.action, text } } : one,
    ),
  });
  const TIMES = '1\n01:01:01,500 --> 01:01:02,300\n';

  it('have the forms that players read', () => {
    expect(srtOf(film)).toBe(`${TIMES}喵\n\n`);
    expect(vttOf(film)).toBe('WEBVTT\n\n1\n01:01:01.500 --> 01:01:02.300\n喵\n\n');
    expect(vttOf(saying('<b>&-->'))).toContain('\n&lt;b&gt;&amp;--&gt;\n');
  });

  it.each([
    ['上\n\n \r\n下', '上\n下'],
    ['<i>斜</i>', '＜i＞斜＜/i＞'],
    ['{\\an8}甲\\N乙&amp;', '｛\\an8}甲＼N乙＆amp;'],
    ['甲 --> 乙', '甲 --＞ 乙'],
    ['1 < 2 > 0 & {好} >_<', '1 < 2 > 0 & {好} >_<'],
  ])('keep %j as text in SRT', (text, wanted) => {
    expect(srtOf(saying(text))).toBe(`${TIMES}${wanted}\n\n`);
  });

  it('hold one cue whatever is said', () => {
    const unit = fc.constantFrom('\n', '\r', ' ', '--', '>', '<', 'b', '\0', '1');
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        for (const file of [srtOf(saying(`${text}完`)), vttOf(saying(`${text}完`)).slice('WEBVTT\n\n'.length)]) {
          expect([file.split('-->').length, file.trim().split(/\n\s*\n|\r/).length]).toEqual([2, 1]);
          expect(file).not.toContain('<b');
        }
      }),
      { seed: 1 },
    );
  });
});
