import { describe, expect, it } from 'vitest';
import { dubbingSheetOf } from '../../../core/documents/dubbing-sheet.js';
import { csvOf } from '../../../core/documents/spreadsheet.js';
import { filmOf, INSET } from './films.js';

const rows = async (...lines: string[]) =>
  dubbingSheetOf(await filmOf(...lines))
    .split('\r\n')
    .slice(1, -1);

describe('the dubbing sheet', () => {
  it('has a BOM, a head, and quotes where they are needed', async () => {
    expect(dubbingSheetOf(await filmOf('【1.5】秒后，【猫】说：“鱼,呢”。'))).toBe(
      '\uFEFF序号,角色,台词,开始（秒）,时长（秒）,时长来自,录音文件,备注\r\n1,猫,"鱼,呢",1.5,0.8,估计,配音/猫/鱼呢.wav,\r\n',
    );
  });

  it('keeps quotes and line breaks inside their cell', () => {
    expect(csvOf([['说"好"', '上\n下', 2]])).toBe('\uFEFF"说""好""","上\n下",2\r\n');
  });

  it('lists a line once for each who says it', async () => {
    expect(await rows('【猫】【狗】说：“好”。', '循环执行【2】次：', '    【猫】说：“好”。')).toEqual([
      '1,猫,好,0,0.8,估计,配音/猫/好.wav,和狗一起说。共说 3 次，录一次就够。',
      '2,狗,好,0,0.8,估计,配音/狗/好.wav,和猫一起说。',
    ]);
  });

  it('lists the lines of a 画中画, played or not', async () => {
    expect(await rows(...INSET, '【2】秒后，播放【屏】，【3】秒后。')).toEqual([
      '1,外婆,回家,3,0.8,估计,配音/外婆/回家.wav,在画中画里。',
    ]);
    expect(await rows(...INSET)).toEqual([expect.stringContaining('1,外婆,回家,,0.8,')]);
  });

  it('points out different lines that share a file', async () => {
    const found = await rows('【猫】说：“OK？”。', '【狗】说：“OK”。', '【猫】说：“ok！”。');
    expect(found.map((row) => /和序号 (\d)/.exec(row)?.[1])).toEqual(['3', undefined, '1']);
  });

  const cellOf = async (text: string) => (await rows(`【猫】说：“${text}”。`))[0]!.split(',')[2];

  it.each('=1+1|＝A1| +甲|-好|@猫|007|１２|3/4|1e5|50%|¥5|(1)|12:30|3月5日|三月五日|May 5|5 pm|true|#N/A'.split('|'))(
    'keeps Excel from converting %s',
    async (text) => {
      expect(await cellOf(text)).toBe(`'${text}`);
    },
  );

  it.each(['3 条鱼', '100！', '十分', 'May', '甲=乙'])('leaves %s alone', async (text) => {
    expect(await cellOf(text)).toBe(text);
  });
});
