import { describe, expect, it } from 'vitest';
import type { SignatureHelp, TextEdit } from 'vscode-languageserver';
import { SET_UPS } from '../../../../server/script/features/completion/set-ups.js';
import { faultsOf } from '../../../core/scripts.js';
import { edited } from '../../edited.js';
import { openFixture } from '../../session.js';
import { accepting, CAST, labelsAt } from './fixtures.js';

async function accepted(label: string, fixture: string) {
  const file = await openFixture(fixture);
  return file.accept((await file.completions()).find((item) => item.label === label)!);
}

describe('set-ups', () => {
  it.each(SET_UPS.map(({ name }) => name))('%s builds cleanly: alone, again, and in a block', async (name) => {
    const label = `${name}（整段）`;
    const once = await accepted(label, '¦');
    expect(await faultsOf(once)).toEqual([]);
    expect(await faultsOf(await accepted(label, `${once}\n${name}¦`))).toEqual([]);
    expect(await faultsOf(await accepted(label, `${CAST}播放分镜【夜】。\n分镜【夜】：\n    ¦`))).toEqual([]);
  });

  it.each([
    ['jgd', '聚光灯'],
    ['dama', '马赛克'],
    ['hzh', '画中画'],
  ])('%s finds %s', async (typed, name) => expect(await labelsAt(`${typed}¦`)).toContain(`${name}（整段）`));

  it('links its tab stops, and starts with someone on stage', async () => {
    const { text } = await accepting('推镜头（整段）', `${CAST}tjt¦`);
    expect(text).toMatch(/^【\$\{1:1\.5\}】.*\$\{2:船长\}.*\n【\$\{1:1\.5\}】.*【\$\{3:2\}】【\$\{3:2\}】。$/);
  });

  it('is not offered inside a sentence', async () => {
    expect((await labelsAt('【1】秒后，jgd¦')).join()).not.toContain('整段');
  });
});

describe('bare dialogue', () => {
  it('offers to become a 说 line', async () => {
    expect(await accepted('【船长】说：“左转，快！”。', '异步执行：\n    船长：左转，快！¦')).toBe(
      '异步执行：\n    【船长】说：“左转，快！”。',
    );
  });

  it.each(['【船长】说：“好¦', '// 船长：好¦', '分镜【夜】：¦'])('leaves %s alone', async (fixture) => {
    expect(await labelsAt(fixture)).toEqual([]);
  });
});

describe('signature help', () => {
  async function activeAt(fixture: string) {
    const help = await (await openFixture(fixture)).ask<SignatureHelp | null>('signatureHelp');
    const signature = help?.signatures[0];
    return { signature, parameter: signature?.parameters?.[help?.activeParameter ?? 0] };
  }

  it.each([
    ['【云】绕【¦', '【演员】绕【中心】顺时针旋转【角度】度', '【中心】'],
    ['【云¦】【鸟】依附到【船】', '【演员】依附到【父演员】', '【演员】'],
    ['【云】入场，依附到¦', '【演员】依附到【父演员】', '【父演员】'],
    [
      '使用【形状】的模板创建【3¦】个名字前缀为【星】的演员',
      '使用【模板】的模板创建【个数】个名字前缀为【前缀】的演员',
      '【个数】',
    ],
    ['[云]說:"早¦"', '【演员】说：“文字”', '“文字”'],
    ['【云】的【位置】变更为【鸟】的【90】度方向【¦】点处', '【起点】的【角度】度方向【距离】点处', '【距离】'],
  ])('%s', async (fixture, label, slot) => {
    expect(await activeAt(fixture)).toMatchObject({ signature: { label }, parameter: { label: slot } });
  });

  it('tells what a property takes', async () => {
    expect((await activeAt('【云】的【位置】变更为【1】【¦】')).parameter?.documentation).toContain('二维向量');
  });

  it.each(['【云¦', '【云】入场。¦', '// 播放【¦'])('is silent at %s', async (fixture) => {
    expect((await activeAt(fixture)).signature).toBeUndefined();
  });
});

describe('formatting', () => {
  const text = '【云】入场,【云】说:"一\r\n二"\r\n[云]退场。\r\n';
  const options = { tabSize: 2, insertSpaces: false };

  it('edits only the characters that change', async () => {
    const edits = await (await openFixture(text)).ask<TextEdit[]>('formatting', { options });
    expect(edits.map(({ newText }) => newText)).toEqual(['，', '：“', '”。', '【', '】']);
  });

  it('keeps to a range', async () => {
    const range = { start: { line: 2, character: 1 }, end: { line: 2, character: 2 } };
    const edits = await (await openFixture(text)).ask<TextEdit[]>('rangeFormatting', { options, range });
    expect(edited(text, edits)).toBe(text.replace('[云]', '【云】'));
  });
});
