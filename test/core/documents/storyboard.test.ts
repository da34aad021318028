import { describe, expect, it } from 'vitest';
import { storyboardOf } from '../../../core/documents/storyboard.js';
import { filmOf } from './films.js';

async function drawn(...lines: string[]) {
  const times: number[] = [];
  const page = await storyboardOf(await filmOf(...lines), '<i>戏', (atMs) => {
    times.push(atMs);
    return Promise.resolve('data:image/png;base64,AAAA');
  });
  const textIn = (html: string) => html.replace(/<[^>]*>/g, '').trim();
  const sections = page.split('<section>').slice(1);
  return { page, times, boards: sections.map(textIn), names: sections.map((one) => textIn(/<h2>.*/.exec(one)![0])) };
}

const SHOTS = ['分镜【早】：', '    【猫】说：“起床”。', '分镜【晚】：', '    【猫】说：“睡觉”。'];

describe('the storyboard', () => {
  it('has a frame, the time and the lines of each shot, and of the time between', async () => {
    const { names, boards, times } = await drawn(
      ...SHOTS,
      '播放分镜【早】，【1】秒后，播放分镜【晚】，播放分镜【早】。',
    );
    expect(names).toEqual(['早', '分镜之外', '晚', '早']);
    expect(times).toEqual([400, 1300, 2200, 3000]);
    expect(boards[2]).toMatch(/0:01\.8 – 0:02\.6，0\.8 秒\s+0:01\.8猫睡觉$/);
  });

  it('names shots inside and beside others, and those that take no time', async () => {
    const day = [
      '分镜【布景】：',
      '    【猫】入场。',
      '分镜【天】：',
      '    播放分镜【布景】，【1】秒后，播放分镜【早】，【1】秒后。',
    ];
    const { names, boards } = await drawn(...SHOTS, ...day, '播放分镜【天】。', '播放分镜【早】；播放分镜【晚】。');
    expect(names).toEqual(['天', '天 › 早', '天 （续）', '早 ＋ 晚']);
    expect(boards[0]).toContain('不占时间的分镜：布景');
  });

  it('folds the rounds of a loop', async () => {
    const { names, boards } = await drawn(...SHOTS, '循环执行【50】次：', '    播放分镜【早】，播放分镜【晚】。');
    expect(names).toEqual(['早', '晚']);
    expect(boards[1]).toMatch(/共 50 遍，到 1:20\.0 为止\s+0:00\.8猫睡觉$/);
    expect((await drawn(...SHOTS, '异步循环执行：', '    播放分镜【早】。', '【8】秒后。')).boards).toEqual([
      expect.stringContaining('循环到 0:08.0'),
      expect.stringContaining('起床 ×9'),
    ]);
  });

  it('divides a script with no shots at its cuts and in long talks, and loses no line', async () => {
    const talk = ['甲', '乙', '丙', '丁', '戊', '己'].map((word) => `【猫】说：“${word}”。`);
    const { boards } = await drawn('【树】入场，【2】秒后，清空舞台，【猫】入场。', ...talk);
    expect(boards.map((board) => board.match(/(?<=猫)./g)?.join(''))).toEqual([undefined, '甲乙丙', '丁戊己']);
    expect((await drawn('')).times).toEqual([0]);
  });

  it('picks a frame that shows something', async () => {
    const { times } = await drawn('【8】秒后，【树】入场，【1】秒后，【树】退场，【1】秒后。');
    expect(times).toEqual([8500]);
  });

  it('needs no sandbox for a film with code', async () => {
    const code = [
      '动画代码【抖】：',
      '    ```',
      '    stopTime = startTime + 1;',
      '    function update() {}',
      '    ```',
    ];
    expect((await drawn(...code, '【猫】入场，【猫】执行动画代码【抖】。')).times).toEqual([500]);
  });

  it('keeps text as text', async () => {
    const { page } = await drawn('分镜【<u>】：', '    【<s>】说：“<script>&lt;”。', '播放分镜【<u>】。');
    expect(page).not.toMatch(/<(i|u|s|script)>/);
    for (const text of ['&lt;i&gt;戏', '&lt;u&gt;', '&lt;s&gt;', '&lt;script&gt;&amp;lt;'])
      expect(page).toContain(text);
  });
});
