// Scripts made at random from every kind of clause. They are well formed, though they may have warnings or clash.
import fc from 'fast-check';
import { code, shapes } from './scripts.js';

const actor = fc.constantFrom('【云】', '【鸟】', '【船】', '【群】');
const one = fc.constantFrom('【云】', '【鸟】', '【船】', '【橘猫】的【头】');
const number = fc.integer({ min: -200, max: 200 }).map((value) => `【${value}】`);
const seconds = fc.integer({ min: 0, max: 30 }).map((value) => `【${value / 20}】`);

function written(words: TemplateStringsArray, ...slots: fc.Arbitrary<string>[]) {
  return fc.tuple(...slots).map((values) => String.raw(words, ...values));
}

const verb = fc.constantFrom('变更为', '增加', '减少');

const clause = fc.oneof(
  written`${seconds}${fc.constantFrom('秒后', '秒后', '秒前', '秒内', '秒内')}`,
  written`${seconds}秒内，使用补间【${fc.constantFrom('缓入', '缓出', '缓入缓出')}】，${actor}的【${fc.constantFrom('位置', '相对位置')}】${verb}${number}${number}`,
  written`${seconds}秒内，${actor}的【${fc.constantFrom('旋转角度', '倾斜角度', '位置】的【纵向值')}】${verb}${number}`,
  written`${actor}的【位置】变更为${one}的${number}度方向${number}点处`,
  written`${seconds}秒内，${actor}绕${one}顺时针旋转${number}度`,
  written`${actor}${fc.constantFrom('入场', '退场', '解除依附', '添加标签【群】', '执行动作【晃】', '执行动画代码【颤】', '变换为【圆形】')}`,
  written`${actor}依附到${one}`,
  written`${actor}显示在${one}${fc.constantFrom('外侧', '里侧')}`,
  written`【锤】的【切分点】【1】变更为【0.5】【0.5】${number}`,
  fc.constantFrom(
    '【橘猫】说：“起风了，“收”衣服。”',
    '【舞台字幕】的【内容】文本变更为：“第二天”',
    '切换摄像机为【近】',
    '切换摄像机为【舞台摄像机】',
    '切换舞台为【梦】',
    '切换舞台为【初始舞台】',
    '清空舞台但保留【云】【鸟】',
    '播放【屏】',
    '暂停【屏】',
    '【屏】的【播放方向】变更为【-1】',
    '停止异步循环【风】',
  ),
);

const chain = fc.array(clause, { minLength: 1, maxLength: 3 }).map((clauses) => clauses.join('，'));
const sentence = fc.array(chain, { minLength: 1, maxLength: 3 }).map((chains) => `${chains.join('；\n')}。`);

function block(depth: number): fc.Arbitrary<string> {
  const head = fc.constantFrom('异步执行：', '异步循环执行：\n    【0.3】秒后。', '循环执行【3】次：');
  const nested = () =>
    fc.tuple(head, block(depth - 1)).map(([first, body]) => `${first}\n${body.replace(/^/gm, '    ')}`);
  return fc
    .array(depth === 0 ? sentence : fc.oneof(sentence, sentence, nested()), { minLength: 1, maxLength: 4 })
    .map((lines) => lines.join('\n'));
}

const SET_UP = `${shapes('云', '鸟', '船')}【橘猫】入场。 // 主角
【云】【鸟】添加标签【群】。
使用【摄像机】的模板创建【近】，入场，依附到【鸟】。
使用【舞台】的模板创建【梦】。
使用【碎片】的模板创建【锤】。
【锤】的【演员】【1】变更为【船】。
分镜【远方】：
    ${shapes('帆')}    【3】秒内，【帆】的【位置】增加【90】【0】。
使用【画中画】的模板创建【屏】，入场，【分镜】变更为【远方】。
动作【晃】：
    【0.2】秒内，【目标演员】的【相对旋转角度】增加【9】。
${code('颤', 'stopTime = startTime + 0.4;', 'function update() { for (const a of actors) a.Position.X += Math.random() * 9; }')}异步循环执行【风】：
    【0.01】秒内，【云】的【位置】增加【1】【0】。
`;

export const randomScript = block(2).map((body) => `${SET_UP}${body}\n`);
