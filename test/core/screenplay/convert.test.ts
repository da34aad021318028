import { describe, expect, it } from 'vitest';
import { convertDialogue } from '../../../core/screenplay/convert.js';
import { applyEdits } from '../../../core/text/span.js';
import { parse } from '../film-of.js';
import { faultsOf } from '../scripts.js';

const convert = (text: string) =>
  applyEdits(text, convertDialogue(parse(text), { start: 0, end: text.length }, parse).edits);

const BOTH = '【阿禾】【老周】入场。\n';

describe('converting pasted dialogue', () => {
  it.each([
    [
      'names that the language keeps',
      '位置：北门\n舞台字母：无\n【云】说：散了，走吧',
      '// 位置：北门\n// 舞台字母：无\n【云】入场。\n【云】说：“散了，走吧”。',
    ],
    [
      'chat that happens to parse',
      '阿禾 09:01:02\n暂停\n【老周】入场，\n退场。',
      '【阿禾】入场。\n【阿禾】说：“暂停”。 // 09:01:02\n【老周】入场，\n退场。',
    ],
    [
      'names and words',
      '阿禾：到了，下车。\n老周: 等等！',
      `${BOTH}【阿禾】说：“到了，下车。”。\n【老周】说：“等等！”。`,
    ],
    [
      'directions',
      '阿禾（小声）：（回头）走吧\n老周：（点头）\n天黑了。',
      '【阿禾】入场。\n【阿禾】说：“走吧”。 // （小声） （回头）\n// 老周：（点头）\n// 天黑了。',
    ],
    [
      'headings and labels',
      '第一场：车站\n时间：傍晚\n【阿禾】：到了\n第二场 车上\n老周说：坐\n旁白：车开了',
      '// 第一场：车站\n// 时间：傍晚\n【阿禾】入场。\n【阿禾】说：“到了”。\n// 第二场 车上\n【老周】入场。\n【老周】说：“坐”。\n【旁白】说：“车开了”。',
    ],
    [
      'quotes',
      '阿禾：“他说“好”了”\n老周：他说“算了\n阿禾：哦',
      `${BOTH}【阿禾】说：“他说“好”了”。\n【老周】说：「他说“算了」。\n【阿禾】说：“哦”。`,
    ],
    [
      'times that are spoken',
      '阿禾：10:30\n老周：明天 10:30',
      `${BOTH}【阿禾】说：“10:30”。\n【老周】说：“明天 10:30”。`,
    ],
    [
      'a QQ log',
      '2025-03-02 9:01:07 阿禾(10001)\n注意：带伞\n[图片]\n\n2025-03-02 9:02:00 老周<z@example.com>\n。。。',
      `${BOTH}【阿禾】说：“注意：带伞”。 // 2025-03-02 9:01:07 (10001)\n【阿禾】说：“[图片]”。\n\n【老周】说：“。。。”。 // 2025-03-02 9:02:00 <z@example.com>`,
    ],
    [
      'a WeChat log',
      '阿禾\n2025年03月02日 09:01\n在吗\n\n老周\n2025年03月02日 09:02\n在',
      `${BOTH}【阿禾】说：“在吗”。 // 2025年03月02日 09:01\n\n【老周】说：“在”。 // 2025年03月02日 09:02`,
    ],
    [
      'times after names',
      '阿禾 09:01\n明天 10:30\n老周: 03-02 09:02:11\n好',
      `${BOTH}【阿禾】说：“明天 10:30”。 // 09:01\n【老周】说：“好”。 // 03-02 09:02:11`,
    ],
    [
      'times before names',
      '[09:01] 阿禾：早\n[09:02] 10086：欠费',
      '【阿禾】【用户10086】入场。\n【阿禾】说：“早”。 // [09:01]\n【用户10086】说：“欠费”。 // [09:02]',
    ],
    [
      'names on their own rows',
      '阿禾:\n早\n\n老周\n（打哈欠）\n早啊\n\n阿禾\n走吧',
      `${BOTH}【阿禾】说：“早”。\n\n// （打哈欠）\n【老周】说：“早啊”。\n\n【阿禾】说：“走吧”。`,
    ],
    [
      'script among it',
      '【阿禾】入场。\n// 注\n阿禾：早\n[1]秒后\n\u3000\u3000老周：早',
      '【阿禾】入场。\n// 注\n【阿禾】说：“早”。\n[1]秒后\n【老周】入场。\n【老周】说：“早”。',
    ],
    [
      'a paste into a block',
      '异步执行：\n    阿禾：早\n老周：早\n清空舞台。',
      `异步执行：\n    ${BOTH}    【阿禾】说：“早”。\n    【老周】说：“早”。\n清空舞台。`,
    ],
  ])('reads %s', async (_, pasted, script) => {
    expect(convert(pasted)).toBe(script);
    expect(await faultsOf(script)).toEqual([]);
    expect(convert(script)).toBe(script);
  });

  it('leaves script that has a slip in it to its own fix', () => {
    const text = '【阿禾】入厂。\n【阿禾】的【位置】飞到天边\n';
    expect(convert(text)).toBe(text);
  });
});
