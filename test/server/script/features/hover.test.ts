import { describe, expect, it } from 'vitest';
import type { Hover } from 'vscode-languageserver';
import { COMMANDS, syntaxOf } from '../../../../core/vocabulary/commands.js';
import { openFixture } from '../../session.js';
import { CAST, HAZE, hoverAt, LEDGER, MOON } from './fixtures.js';

function check(rows: [name: string, fixture: string, parts: string[]][]) {
  it.each(rows)('%s', async (_name, fixture, parts) => {
    const hover = await hoverAt(fixture, LEDGER);
    for (const part of parts) expect(hover).toContain(part);
  });
}

const SWELL = '动作【鼓起】：\n    【0.5】秒内，【目标演员】的【半径】增加【10】。\n';

describe('commands', () => {
  it.each(COMMANDS.map((command) => [command.name, command] as const))('%s', async (_name, command) => {
    const file = await openFixture(command.example);
    const word = command.parts.filter((part) => typeof part === 'string').at(-1)!;
    const places = command.example
      .split('\n')
      .flatMap((text, line) =>
        [...text.matchAll(new RegExp(word, 'g'))].map(({ index }) => ({ line, character: index })),
      );
    const hovers = await Promise.all(places.map((position) => file.ask<Hover | null>('hover', { position })));
    const texts = hovers.map((hover) => (hover?.contents as { value: string } | undefined)?.value ?? '');
    const own = texts.find((text) => text.startsWith(`**${command.name}** · 命令`));
    expect(own).toContain(syntaxOf(command));
    expect(own).toContain(command.example);
  });

  check([
    ['when the clause runs', `${MOON}【2】秒后，【1】秒内，【月亮】的【半径】增¦加【5】。`, ['第 2 秒到第 3 秒']],
  ]);
});

// prettier-ignore
describe('properties', () => check([
  ['type, range and help', `${MOON}【月亮】的【透¦明度】。`, ['数字', '0 到 1', '完全看不见']],
  ['before and after', `${MOON}【1】秒内，【月亮】的【半¦径】增加【20】。`, ['第 0 秒到第 1 秒', '| 月亮 | 【100】 | → | 【120】 |']],
  ['among changes at one instant', `${MOON}【月亮】的【半径】变更为【1】。\n【月亮】的【半¦径】变更为【2】。\n【月亮】的【半径】变更为【3】。`, ['| 【1】 | → | 【2】 |']],
  ['read in the middle of a parallel change', `${MOON}【2】秒内，【月亮】的【宽度】增加【100】；\n【1】秒后，【月亮】的【高度】变更为【月亮】的【宽¦度】。`, ['当时的值', '| 月亮 | 【250】 |']],
  ['a component', `${MOON}【月亮】的【位置】的【纵¦向值】减少【40】。`, ['| 【0】 | → | 【-40】 |']],
  ['a component of a cut', '使用【碎片】的模板创建【刀】。\n【刀】的【切分点】【1】变更为【0.5】【0.5】【30】。\n【刀】的【切分点】【1】的【角¦度】。', ['【30】']],
  ['each actor of a tag', '使用【形状】的模板创建【2】个名字前缀为【星】的演员，入场。\n【星2】的【半径】变更为【7】。\n【星】的【半¦径】增加【1】。', ['| 星1 | 【100】 | → | 【101】 |', '| 星2 | 【7】 | → | 【8】 |']],
  ['a list', `${HAZE}【当前舞台】的【特效¦列表】【1】变更为【雾气】。`, ['| （空） | → | 【雾气】 |', '只能放后期特效']],
  ['the first of several runs', `${MOON}循环执行【3】次：\n    【1】秒内，【月亮】的【半¦径】增加【1】。`, ['共演 3 次', '| 【100】 | → | 【101】 |']],
  ['in an async loop', `${MOON}异步循环执行：\n    【1】秒内，【月亮】的【半径】增加【5】。\n    【1】秒内，【月亮】的【半¦径】减少【2】。\n【9】秒后。`, ['第一轮', '| 【105】 | → | 【103】 |']],
  ['in a 画中画', `分镜【往事】：\n    ${MOON}    【1】秒后，【月亮】的【半¦径】变更为【9】。\n【5】秒后，使用【画中画】的模板创建【舷窗】，入场。\n【舷窗】的【分镜】变更为【往事】。`, ['第 1 秒', '画中画', '| 【100】 | → | 【9】 |']],
  ['after code', `${MOON}动画代码【歪】：\n    \`\`\`\n    stopTime = startTime + 1;\n    function update() { actors[0].Rotation = 33; }\n    \`\`\`\n【月亮】执行动画代码【歪】。\n【月亮】的【旋转¦角度】。`, ['【33】']],
  ['from its value', `${MOON}【月亮】的【可见】变更为【¦否】。`, ['可见', '| 【是】 | → | 【否】 |']],
  ['from a number', `${MOON}【月亮】的【位置】变更为【3¦】【4】。`, ['| 【0】【0】 | → | 【3】【4】 |']],
  ['in a body that never runs', SWELL.replace('半径', '透¦明度'), ['0 到 1', '不会演到']],
  ['in a broken clause', `${MOON}【月亮】的【半¦径】天旋地转呀。`, ['圆形的半径']],
]));

// prettier-ignore
describe('actors', () => check([
  ['kind, form and position', `${MOON}【月亮】变换为【圆形】。\n【月亮】的【位置】变更为【12】【-34】。\n【1】秒后，【月¦亮】退场。`, ['形状', '第 1 秒', '：在场', '【圆形】', '| 位置 | 【12】【-34】 |']],
  ['off stage', `${MOON}【月亮】退场。\n【月¦亮】入场。`, ['不在场']],
  ['its parent', `${CAST}【海鸥】依附到【灯塔】。\n【海¦鸥】退场。`, ['依附在【灯塔】上']],
  ['a stand-in', `${CAST}【船¦长】退场。`, ['替身', '还没有素材', '人物']],
  ['a child', `${CAST}【海鸥】依附到【灯塔】的【塔¦顶】。`, ['塔顶', '属于【灯塔】']],
  ["an effect's settings", `${HAZE}【雾¦气】退场。`, ['| 模糊半径 | 【8】 |']],
  ["a tag's members", `${CAST}【海鸥】【船长】添加标签【乘客】。\n【乘¦客】退场。`, ['标签', '2 个演员', '| 海鸥 |', '| 船长 |']],
  ['what 当前摄像机 is', '使用【摄像机】的模板创建【远景】，入场。\n切换摄像机为【远景】。\n【当前¦摄像机】的【位置】。', ['正在用的摄像机', '这里指【远景】']],
  ['who 目标演员 is', `${SWELL.replace('目标', '目¦标')}${MOON}【月亮】执行动作【鼓起】。`, ['这里指【月亮】']],
]));

// prettier-ignore
describe('lengths', () => check([
  ['a duration', '【0.4¦5】秒后。', ['450 毫秒', '13 帧', '433 毫秒', '17 毫秒']],
  ["a ledger's state", '【潜水员】入场，执行动作【spl¦ash】。', ['450 毫秒', '13 帧', '433 毫秒', '17 毫秒']],
  ['a shot where it is played', '分镜【出海】：\n    【2】秒后。\n播放分镜【出海】。\n播放分镜【出¦海】。', ['从第 2 秒演到第 4 秒', '60 帧', '第 1 行']],
  ['a shot where it is defined', '分镜【出¦海】：\n    【船长】说：“走。”。\n播放分镜【出海】。', ['0.8 秒', '估计']],
  ['a shot that is never played', '分镜【出¦海】：\n    【2】秒后。', ['还没有演到']],
  ['a shot of a 画中画', '分镜【往¦事】：\n    【2】秒后。\n使用【画中画】的模板创建【舷窗】，入场。\n【舷窗】的【分镜】变更为【往事】。', ['画中画', '60 帧']],
  ['an action', `${SWELL}${MOON}【月亮】执行动作【鼓¦起】。`, ['动作', '0.5 秒', '15 帧']],
  ['an action that nothing defines', `${CAST}【海鸥】执行动作【俯¦冲】。`, ['还没有定义', '估计用 1 秒']],
  ['a loop', `${MOON}异步循环执行【潮汐】：\n    【0.5】秒内，【月亮】的【半径】增加【1】。\n【3】秒后，停止异步循环【潮¦汐】。`, ['每轮 0.5 秒', '第 3 秒']],
  ['a spoken line', '【船长】说：“全速¦前进吧”。', ['估计 1.1 秒', '33 帧', '按字数']],
]));

// prettier-ignore
describe('the rest of the vocabulary', () => check([
  ['a tween', `${MOON}【1】秒内，使用补间【缓¦入】，【月亮】的【半径】增加【1】。`, ['越来越快', '| 6% | 25% | 56% | 100% |']],
  ['a template', '使用【形¦状】的模板创建【浮标】。', ['模板', '【三角形】', '【半径】']],
  ['an actor as a template', `${CAST}使用【海¦鸥】的模板创建【小海鸥】。`, ['**海鸥** · 替身']],
  ['a form', `${HAZE}【雾气】变换为【马¦赛克】。`, ['后期特效的形态', '【块大小】', '之前是【模糊】']],
  ['a count', '循环执行【¦3】次：\n    【1】秒后。', ['连做几遍']],
  ['a colour', `${MOON}【月亮】的【颜色】变更为【#FF80¦0080】。`, ['红 255，绿 128，蓝 0', '50%']],
  ['a number of an offset', `${CAST}【海鸥】的【位置】变更为【灯塔】的【9¦0】度方向【5】点处。`, ['偏移位置']],
]));

it('marks the whole entity, also from just after it', async () => {
  const file = await openFixture(`${MOON}【1】秒后，清空舞台但保留【月亮】¦。`);
  expect(file.textAt((await file.ask<Hover>('hover')).range!)).toBe('【月亮】');
});

it.each(['// 【月¦亮】', '///\n入¦场\n///', '¦', '动画代码【歪】：\n    ```\n    stopTime = sta¦rtTime;\n    ```'])(
  'says nothing in %j',
  async (fixture) => expect(await hoverAt(MOON + fixture)).toBe(''),
);

it("keeps a writer's text from becoming Markdown", async () => {
  const name = '<img src=x>*a*|`b`';
  const actor = await hoverAt(`【${name}】入场，变换为【${name}】。\n【¦${name}】退场。`);
  expect(actor).toContain(String.raw`\<img src=x\>\*a\*\|` + '\\`b\\`');
  expect(actor).not.toMatch(/(?<!\\)[<`]/);
  const text = await hoverAt('【舞台字幕】的【内¦容】文本变更为：“[点我](command:x)\n# 大字”。');
  expect(text).toContain(String.raw`\[点我\]\(command\:x\) \# 大字`);
});

it('shows the values of the newest text', async () => {
  const file = await openFixture(`${MOON}【月亮】的【半¦径】变更为【1】。`);
  expect(await file.hover()).toContain('| 【1】 |');
  await file.change(`${MOON}【月亮】的【半¦径】变更为【2】。`);
  expect(await file.hover()).toContain('| 【2】 |');
});
