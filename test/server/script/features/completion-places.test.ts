import { describe, expect, it } from 'vitest';
import { CAST, HAZE, labelsAt, LEDGER, MOON } from './fixtures.js';

type Row = [name: string, fixture: string, offered: string[], leftOut: string[]];

/** What is offered is a whole label. What is left out is in no label at all. */
function check(rows: Row[]) {
  it.each(rows)('%s', async (_name, fixture, offered, leftOut) => {
    const labels = await labelsAt(fixture, LEDGER);
    expect(labels).toEqual(expect.arrayContaining(offered));
    expect(labels.filter((label) => leftOut.some((part) => label.includes(part)))).toEqual([]);
  });
}

const CAMERA = '使用【摄像机】的模板创建【远景】，入场。\n';
const NOD = '动作【点头】：\n    【1】秒后。\n';

// prettier-ignore
describe('the start of a clause', () => check([
  ['whole commands and actors', `${CAST}¦`, ['【船长】', '播放分镜【分镜名】', '【秒数】秒内', '【演员】说：“文字”', '分镜【分镜名】：'], ['目标演员']],
  ['an empty script', '¦', ['【舞台字幕】', '使用【模板】的模板创建【名字】'], []],
  ['actors, tags, built-ins and assets in a bracket', `${CAST}【海鸥】添加标签【飞鸟】。\n【¦`, ['【海鸥】', '【飞鸟】', '【当前舞台】', '【潜水员】', '【diver】'], ['播放分镜', '位置']],
  ['目标演员 in an action', '动作【转身】：\n    循环执行【2】次：\n        【¦】', ['【目标演员】'], []],
  ['目标演员 on a blank line of an action', `${NOD}    ¦`, ['【目标演员】'], []],
  ['no 目标演员 after an action', `${NOD}【¦】`, ['【舞台字幕】'], ['目标演员']],
  ['no 目标演员 in a shot', '分镜【港口】：\n    【¦】', ['【舞台字幕】'], ['目标演员']],
  ['no actor that is created further down', `【¦】\n${MOON}`, ['【舞台字幕】'], ['月亮']],
  ['an actor that is created before a shot plays', `分镜【夜】：\n    【¦】\n${MOON}播放分镜【夜】。`, ['【月亮】'], []],
  ['not the half of a name that is being typed', `${CAST}【chuan¦】入场。`, ['【船长】'], ['chuan']],
  ['only those that fit the verb after the bracket', `${CAST}${MOON}【¦】说：“喂。”。`, ['【船长】'], ['月亮', '舞台字幕', '秒']],
  ['no actor before 秒内', `${CAST}【¦】秒内`, [], ['船长']],
]));

// prettier-ignore
describe('after an entity', () => check([
  ['the verbs of a shape', `${MOON}【月亮】¦`, ['入场', '变换为【形态】', '依附到【父演员】', '的【属性或子演员】'], ['变更为', '增加', '说', '秒']],
  ['the verbs of a camera', `${CAMERA}【远景】¦`, ['退场'], ['变换为', '说']],
  ['the verbs of an effect', `${HAZE}【雾气】¦`, ['变换为【形态】'], ['依附', '绕']],
  ['the verbs of a new name', '【水手】¦', ['入场', '说：“文字”'], ['变更为']],
  ['the verbs that fit all of several', `${CAST}${MOON}【船长】【月亮】¦`, ['退场'], ['说']],
  ['the verbs of a vector', `${MOON}【月亮】的【位置】¦`, ['变更为【横向值】【纵向值】', '变更为【演员】的【位置】', '减少【横向值】【纵向值】'], ['文本', '入场', '移除']],
  ['the verbs of a component', `${MOON}【月亮】的【位置】的【横向值】¦`, ['增加【数字】'], ['的']],
  ['the verbs of a text', '【舞台字幕】的【内容】¦', ['文本变更为：“文字”'], ['增加', '的']],
  ['the verbs of 是/否', `${MOON}【月亮】的【可见】¦`, ['变更为【是/否】'], ['增加', '文本']],
  ['the verbs of a list', '【当前舞台】的【特效列表】¦', ['【序号】', '移除【序号或演员】'], ['增加', '变更为']],
  ['the verbs of an item', '【当前舞台】的【特效列表】【1】¦', ['变更为【演员】'], ['移除']],
  ['the verbs of a number', '【0.5】¦', ['秒内', '秒后', '秒前'], ['入场', '的']],
  ['the last word of a command', `${CAST}【海鸥】显示在【灯塔】¦`, ['外侧', '里侧'], ['入场']],
  ['the two ways to create', '使用【形状】¦', ['的模板创建【名字】', '的模板创建【个数】个名字前缀为【前缀】的演员'], ['入场']],
  ['more actors in a bracket', `${CAST}【船长】【¦`, ['【海鸥】'], ['船长', '入场']],
]));

// prettier-ignore
describe('after 的', () => check([
  ['properties of the kind', `${MOON}【月亮】的【¦`, ['【位置】', '【半径】'], ['模糊半径', '声线', '度方向']],
  ['with no bracket yet', '【舞台字幕】的¦', ['【内容】', '【字体大小】'], ['半径', '的']],
  ['what all of a tag have', `${CAMERA}${MOON}【月亮】【远景】添加标签【夜色】。\n【夜色】的¦`, ['【位置】'], ['半径', '变焦比例']],
  ['what those who perform an action have', `动作【鼓起】：\n    【目标演员】的¦\n${MOON}【月亮】执行动作【鼓起】。`, ['【半径】'], ['声线']],
  ['children used on a stand-in', `${CAST}【海鸥】依附到【灯塔】的【塔顶】。\n【灯塔】的【¦】`, ['【塔顶】', '【位置】'], []],
  ['only children where an actor is wanted', `${CAST}【灯塔】的【塔顶】的【可见】变更为【否】。\n【海鸥】依附到【灯塔】的¦`, ['【塔顶】'], ['位置']],
  ['components of a vector', `${MOON}【月亮】的【位置】的¦`, ['【横向值】', '【纵向值】'], ['角度', '半径']],
  ['components of a cut', '使用【碎片】的模板创建【刀】。\n【刀】的【切分点】【1】的【¦】', ['【横向值】', '【角度】'], []],
  ['values of the right type, and an offset', `${CAST}${MOON}【海鸥】的【位置】变更为【月亮】的¦`, ['【位置】', '【角度】度方向【距离】点处'], ['可见', '半径']],
  ['the rest of an offset', `${CAST}【海鸥】的【位置】变更为【灯塔】的【90】¦`, ['度方向【距离】点处'], ['秒']],
  ['properties that fit the verb after the bracket', '【舞台字幕】的【¦】文本变更为：“嗨”。', ['【内容】'], ['位置', '字体大小']],
  ['traditional characters and ASCII brackets', '[當前攝像機]的[¦', ['【变焦比例】'], ['声线']],
]));

// prettier-ignore
describe('names', () => check([
  ['built-in forms', `${HAZE}【雾气】变换为【¦】`, ['【马赛克】'], ['三角形', '雾气']],
  ['forms used on a stand-in', `${CAST}【海鸥】变换为【展翅】。\n【船长】变换为【敬礼】。\n【海鸥】变换为【¦】`, ['【展翅】'], ['敬礼']],
  ['not the form that is being typed', `${CAST}【海鸥】变换为【展翅】。\n【海鸥】变换为【zh¦】。`, ['【展翅】'], ['zh']],
  ['shots, also further down', '播放分镜【¦】。\n分镜【返航】：\n    【1】秒后。', ['【返航】'], ['舞台']],
  ['no shot inside itself', '分镜【出海】：\n    播放分镜【¦】。\n分镜【返航】：\n    【1】秒后。', ['【返航】'], ['出海']],
  ["the script's actions and the ledger's states", `${NOD}【潜水员】入场，执行动作【¦】`, ['【点头】', '【idle】', '【splash】'], []],
  ["no states of another actor", `${NOD}${MOON}【月亮】执行动作¦`, ['【点头】'], ['idle']],
  ['code', `${MOON}动画代码【抖动】：\n    \`\`\`\n    stopTime = startTime + 1;\n    function update() {}\n    \`\`\`\n【月亮】执行动画代码【¦`, ['【抖动】'], ['月亮']],
  ['loops', '异步循环执行【潮汐】：\n    【1】秒后。\n停止异步循环【¦】', ['【潮汐】'], ['舞台']],
  ['tags', `${CAST}【海鸥】添加标签【飞鸟】。\n【海鸥】移除标签【¦】`, ['【飞鸟】'], ['船长']],
  ['tweens', '使用补间【¦】', ['【线性】', '【缓入】', '【缓出】', '【缓入缓出】'], ['舞台']],
  ['templates', `${CAST}使用【¦】的模板创建【小船】`, ['【碎片】', '【摄像机】', '【海鸥】', '【潜水员】'], ['当前舞台']],
  ['cameras', `${CAMERA}${MOON}切换摄像机为【¦】`, ['【远景】', '【舞台摄像机】'], ['月亮', '字幕']],
  ['stages', `${CAMERA}切换舞台为¦`, ['【初始舞台】'], ['远景']],
  ['what can be played', `${MOON}【涛声】入场。\n暂停【¦】`, ['【涛声】'], ['月亮']],
  ['a name that a definition is wanted for', `${CAST}【海鸥】执行动作【俯冲】。\n动作【¦】`, ['【俯冲】'], ['海鸥']],
]));

// prettier-ignore
describe('values', () => check([
  ['是 and 否', `${MOON}【月亮】的【可见】变更为【¦】`, ['【是】', '【否】'], ['月亮']],
  ['choices', `${MOON}【月亮】的【渲染模式】变更为【¦`, ['【visible】', '【capture_only】'], ['月亮']],
  ['actors of the kind that a list holds', `${MOON}${HAZE}【当前舞台】的【特效列表】【1】变更为【¦】`, ['【雾气】'], ['月亮', '字幕']],
  ['actors to remove', `${MOON}${HAZE}【当前舞台】的【特效列表】移除【¦】`, ['【雾气】'], ['月亮']],
  ['a mask', `${MOON}${HAZE}【雾气】的【遮罩形状】变更为【¦】`, ['【月亮】'], ['雾气', '当前舞台']],
  ['the shot of a 画中画', '分镜【往事】：\n    【1】秒后。\n使用【画中画】的模板创建【舷窗】。\n【舷窗】的【分镜】变更为【¦】', ['【往事】'], ['舷窗']],
  ['voices in use', `${CAST}【船长】的【声线】变更为【沙哑】。\n【海鸥】的【声线】变更为【¦】`, ['【沙哑】'], ['船长']],
  ['colours in use', `${MOON}【月亮】的【颜色】变更为【#FFEEAA】。\n【舞台字幕】的【字体颜色】变更为【¦】`, ['【#FFEEAA】'], ['月亮']],
]));

// prettier-ignore
describe('after a comma', () => check([
  ['the verbs of what was created', '使用【形状】的模板创建【浮标】，¦', ['入场', '变换为【形态】', '【秒数】秒后'], ['说', '变更为', '分镜【分镜名】：']],
  ['its forms', '使用【形状】的模板创建【浮标】，入场，变换为【¦】', ['【圆形】'], ['模糊']],
  ['the subject across a wait', `${CAST}【船长】退场，【1】秒后，¦`, ['说：“文字”', '入场'], []],
  ['the subject across a line', `${CAST}【船长】退场，\n¦`, ['入场'], []],
  ['a property', `${MOON}【月亮】的【半径】变更为【5】，¦`, ['增加【数字】'], ['文本变更为']],
  ['播放 with no name', '【涛声】入场，¦', ['播放', '播放【演员】'], []],
]));

it('carries no subject over a semicolon or a full stop', async () => {
  expect(await labelsAt(`${CAST}【船长】退场；¦`)).not.toContain('入场');
  expect(await labelsAt(`${CAST}【船长】退场。¦`)).not.toContain('入场');
});

it.each([
  ['a string', '【船长】说：“【¦”。'],
  ['an unclosed string', '【船长】说：“我的¦'],
  ['the second line of a string', '【船长】说：“一\n二的¦”。'],
  ['a comment', '【船长】退场。 // 【¦'],
  ['a long comment', '///\n我的【¦\n///'],
  ['an unclosed long comment', '///\n我的¦'],
  ['code', '动画代码【抖动】：\n    ```\n    actors[¦\n    ```'],
  ['what follows a colon', '分镜【出海】：¦'],
  ['a number of a vector', '【海鸥】的【位置】变更为【10】【¦】'],
  ['the end of a whole clause', '【海鸥】入场¦'],
])('offers nothing in %s', async (_name, fixture) => {
  expect(await labelsAt(CAST + fixture)).toEqual([]);
});

it("puts the properties of an effect's current form first", async () => {
  expect((await labelsAt(`${HAZE}【雾气】的¦`))[0]).toBe('【模糊半径】');
  expect((await labelsAt(`${HAZE}【雾气】变换为【马赛克】。\n【雾气】的¦\n【雾气】变换为【遮罩】。`))[0]).toBe(
    '【块大小】',
  );
});

it('puts the actor that was named last first', async () => {
  expect((await labelsAt(`${CAST}【海鸥】退场。\n【¦`)).slice(0, 2)).toEqual(['【海鸥】', '【船长】']);
});
