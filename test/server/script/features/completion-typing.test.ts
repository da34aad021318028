import { describe, expect, it } from 'vitest';
import { CompletionTriggerKind, type CompletionList } from 'vscode-languageserver';
import { openFixture, startSession } from '../../session.js';
import { accepting, CAST, labelsAt, LEDGER, MOON, openWithSnippets } from './fixtures.js';

describe('matching', () => {
  it.each([
    ['【月亮】的【xzjd¦】', '【旋转角度】'],
    ['【月亮】的【xuanzhuanjiaodu¦】', '【旋转角度】'],
    ['【月亮】的【xuanzh¦', '【旋转角度】'],
    ["【月亮】的【tou'ming¦】", '【透明度】'],
    ['【月亮】的【旋zjd¦】', '【旋转角度】'],
    ['【月亮】的【WZ¦】', '【位置】'],
    ['【月亮】的【未知¦】', '【位置】'],
    ['【月亮】的【角度¦】', '【旋转角度】'],
    ['【月亮】的【xdqx¦】', '【相对倾斜角度】'],
    ['【月亮】的【xdwz¦】', '【相对位置】'],
    ['【月亮】的bj¦', '【半径】'],
    ['【月亮】bj¦', '的【半径】'],
    ['【月亮】变换为sjx¦', '【三角形】'],
    ['【月亮】的【渲染模式】变更为【only¦】', '【capture_only】'],
    ['【chuanzhang¦】', '【船长】'],
    ['【chuanchang¦】', '【船长】'],
    ['【initial¦】', '【初始舞台】'],
    ['chongzhi¦', '重置【演员】'],
    ['bffj¦', '播放分镜【分镜名】'],
    ['cjyy¦', '使用【模板】的模板创建【名字】'],
    ['ylwz¦', '【月亮】的【位置】'],
    ['yueliangdeweizhi¦', '【月亮】的【位置】'],
    ['月亮的位置¦', '【月亮】的【位置】'],
    ['【ylbj¦】', '【月亮】的【半径】'],
    ['ylwzhxz¦', '【月亮】的【位置】的【横向值】'],
    ['ylbjzj¦', '【月亮】的【半径】增加【数字】'],
    ['hotc¦', '【海鸥】退场'],
    ['czshuo¦', '【船长】说：“文字”'],
    ['【海鸥】的【位置】变更为dtwz¦', '【灯塔】的【位置】'],
    ['0.5mn¦', '【0.5】秒内'],
  ])('%s puts %s first', async (typed, label) => {
    expect((await labelsAt(CAST + MOON + typed))[0]).toBe(label);
  });

  it('leaves out what does not match', async () => {
    expect(await labelsAt(`${MOON}【月亮】的【weizhi¦】`)).toEqual(['【位置】', '【相对位置】']);
    expect(await labelsAt(`${MOON}【月亮】的【qqq¦】`)).toEqual([]);
  });

  it('has the editor keep each item, in order, and ask again', async () => {
    const file = await openFixture(`${MOON}【月亮】的【jd¦】`);
    const { isIncomplete, items } = await file.ask<CompletionList>('completion');
    expect(isIncomplete).toBe(true);
    expect(items.length).toBeGreaterThan(3);
    expect(items.filter(({ filterText }) => !filterText?.startsWith('【jd'))).toEqual([]);
    const order = items.map(({ sortText }) => sortText);
    expect(order).toEqual(order.toSorted());
  });

  it('finds one of a large cast, and keeps the list short', async () => {
    const crowd = '使用【形状】的模板创建【900】个名字前缀为【浪花】的演员。\n';
    expect((await labelsAt(`${crowd}【¦`)).length).toBeLessThanOrEqual(200);
    expect((await labelsAt(`${crowd}lh777wz¦`))[0]).toBe('【浪花777】的【位置】');
  });
});

describe('inserting', () => {
  it.each([
    ['an unclosed bracket', '【月亮】的【b¦', '【半径】', '【月亮】的【半径】'],
    ['an auto-closed bracket', '【月亮】的【b¦】', '【半径】', '【月亮】的【半径】'],
    ['ASCII brackets', '【月亮】的[b¦]。', '【半径】', '【月亮】的【半径】。'],
    ['no bracket', '【月亮】的¦', '【半径】', '【月亮】的【半径】'],
    ['the middle of a name', '【月亮】的【¦宽度】增加【1】。', '【半径】', '【月亮】的【半径】增加【1】。'],
    ['an unclosed bracket before a verb', '【yl¦退场。', '【月亮】', '【月亮】退场。'],
    ['a path before a verb', '【ylbj¦】增加【1】。', '【月亮】的【半径】', '【月亮】的【半径】增加【1】。'],
    ['a verb before its value', '【月亮】的【半径】增¦加【1】。', '增加【数字】', '【月亮】的【半径】增加【1】。'],
    [
      'a vector',
      '【月亮】的【位置】zj¦',
      '增加【横向值】【纵向值】',
      '【月亮】的【位置】增加【${1:横向值}】【${2:纵向值}】',
    ],
    ['a spoken line', '【船长】说¦', '说：“文字”', '【船长】说：“${1:文字}”'],
    ['a block', 'xhzx¦', '循环执行【次数】次：', '循环执行【${1:次数}】次：\n    '],
    ['several slots', '【月亮】rssz¦', '绕【中心】顺时针旋转【角度】度', '【月亮】绕【${1}】顺时针旋转【${2:角度}】度'],
    ["a name with a snippet's own marks", '【$1}】入场。【¦', '【$1}】', '【$1}】入场。【\\$1\\}】'],
  ])('%s', async (_name, typed, label, result) => {
    expect((await accepting(label, CAST + MOON + typed)).text).toBe(result);
  });

  it('opens the list again only where names have to follow', async () => {
    const reopens = async (label: string, typed: string) =>
      (await accepting(label, MOON + typed)).item.command?.command;
    expect(await reopens('【月亮】', '【¦')).toBe('editor.action.triggerSuggest');
    expect(await reopens('变换为【形态】', '【月亮】¦')).toBe('editor.action.triggerSuggest');
    expect(await reopens('退场', '【月亮】¦')).toBeUndefined();
    expect(await reopens('【圆形】', '【月亮】变换为【¦】')).toBeUndefined();
  });

  it('writes plain text for an editor without snippets', async () => {
    const file = await openFixture('xhzx¦');
    expect(file.accept((await file.completions())[0]!)).toBe('循环执行【次数】次：');
  });

  it('writes code that builds', async () => {
    const { text } = await accepting('动画代码【代码名】：', 'dhdm¦');
    const script = `${text.replace(/\$\{\d:?([^}]*)\}/g, '$1').replaceAll('\\', '')}\n${MOON}【月亮】执行动画代码【代码名】。`;
    expect(await (await openFixture(script)).diagnostics()).toEqual([]);
  });
});

describe('opening by itself', () => {
  const unasked = async (fixture: string) => {
    const context = { triggerKind: CompletionTriggerKind.TriggerCharacter, triggerCharacter: '】' };
    return (await (await openWithSnippets(fixture)).ask<CompletionList>('completion', { context })).items;
  };

  it('follows a bracket or 的', async () => {
    const { capabilities } = await startSession();
    expect(capabilities.completionProvider?.triggerCharacters).toEqual(
      expect.arrayContaining(['【', '[', '的', '】', ']']),
    );
    expect(await unasked(`${MOON}【月亮】¦`)).not.toEqual([]);
  });

  it('stays shut after a whole clause, where Enter means a new line', async () => {
    const fixture = `${CAST}【海鸥】的【位置】变更为【灯塔】的【位置】¦`;
    expect(await unasked(fixture)).toEqual([]);
    expect(await labelsAt(fixture)).not.toEqual([]);
  });
});

it('describes items in Chinese, and a state by its frames', async () => {
  const [splash] = await (await openFixture('【潜水员】执行动作【spl¦】', LEDGER)).completions();
  expect(splash?.detail).toBe('帧账里的状态，13 帧，433 毫秒');
  const [radius] = await (await openFixture(`${MOON}【月亮】的【bj¦】`)).completions();
  expect(radius).toMatchObject({ detail: '数字', documentation: { value: expect.stringContaining('圆形的半径') } });
});

it('follows the text as it changes, with any line ending', async () => {
  const file = await openFixture('【¦');
  await file.change(`${MOON.replace('\n', '\r\n')}【yl¦`);
  expect(file.accept((await file.completions())[0]!)).toMatch(/\r\n【月亮】$/);
});
