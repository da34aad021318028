import { describe, expect, it } from 'vitest';
import type {
  CodeLens,
  ColorInformation,
  ColorPresentation,
  DocumentSymbol,
  FoldingRange,
  InlayHint,
  SemanticTokens,
  SymbolInformation,
} from 'vscode-languageserver';
import { openFixture, startSession } from '../../session.js';

const rows = (from: number, to: number) => ({
  range: { start: { line: from, character: 0 }, end: { line: to, character: 0 } },
});
const ledger = (hop: number) =>
  `{ "designFps": 30, "blendMs": 100, "characters": [{ "id": "frog", "states": { "hop": ${hop}, "sit": "10f", "nap": 333, "bad": 0 } }] }`;

const FILM = `///
清晨
///
动作【点头】：
    【0.2】秒后。
    【0.3】秒后。
分镜【出门】：
    【阿福】入场。
    异步循环执行【呼吸】：
        【1】秒后。
        【1】秒后。
    【阿福】执行动作【点头】；
    【2】秒后，
        【阿福】执行动作【点头】。
    【阿福】说：“早”。
分镜【备用】：
    【4】秒后。
// 正片
// 开始
【61.25】秒后。播放分镜【出门】。
`;

describe('the outline', () => {
  it('nests what a shot brings in, and gives lengths', async () => {
    const session = await startSession(
      {},
      { textDocument: { documentSymbol: { hierarchicalDocumentSymbolSupport: true } } },
    );
    const outline = await (await session.open('剧本.juben', FILM)).ask<DocumentSymbol[]>('documentSymbol');
    const brief = ({ name, detail }: DocumentSymbol) => `${name}：${detail!}`;
    expect(outline.map(brief)).toEqual(['点头：0.5 秒 · 演 2 次', '出门：约 3.3 秒', '备用：4 秒 · 没有演到']);
    expect(outline[1]!.children!.map(brief)).toEqual(['阿福：替身', '呼吸：每轮 2 秒']);
    expect([outline[1]!.range.start.line, outline[1]!.range.end.line]).toEqual([6, 14]);
  });

  it('does not count runs in a shot that never plays', async () => {
    const file = await openFixture(
      '分镜【甲】：\n    播放分镜【乙】。\n分镜【乙】：\n    【1】秒后。\n播放分镜【乙】。',
    );
    const outline = await file.ask<DocumentSymbol[]>('documentSymbol');
    expect(outline.map(({ detail }) => detail)).toEqual(['1 秒 · 没有演到', '1 秒']);
  });

  it('is flat for a client that cannot nest', async () => {
    const outline = await (await openFixture(FILM)).ask<SymbolInformation[]>('documentSymbol');
    expect(outline[2]).toMatchObject({
      name: '阿福',
      containerName: '出门',
      location: { range: { start: { line: 7 } } },
    });
  });
});

describe('workspace symbols', () => {
  const files = { '第一集/剧本.juben': FILM, 'node_modules/别人的.juben': FILM };
  const search = async ({ client }: Awaited<ReturnType<typeof startSession>>, query: string) =>
    (await client.sendRequest<SymbolInformation[]>('workspace/symbol', { query })).map(({ name }) => name);

  it('finds names in closed scripts, by pinyin too', async () => {
    const session = await startSession(files);
    expect(await search(session, '')).toEqual(['点头', '出门', '阿福', '呼吸', '备用']);
    for (const query of ['出门', 'chumen', 'cm', '门']) expect(await search(session, query)).toEqual(['出门']);
  });

  it('follows the disk, and puts unsaved text before it', async () => {
    const session = await startSession(files);
    await search(session, '');
    await session.save('第一集/剧本.juben', '【阿贵】入场。');
    expect(await search(session, '')).toEqual(['阿贵']);
    await session.open('第一集/剧本.juben', '【阿香】入场。');
    expect(await search(session, '')).toEqual(['阿香']);
  });

  it("keeps a pinyin match through an editor's own filter", async () => {
    expect(await search(await startSession(files, { workspace: { symbol: {} } }), 'cm')).toEqual(['出门 · cm']);
  });
});

it('folds blocks, comments and code', async () => {
  const file = await openFixture(`${FILM}动画代码【抖】：\n    \`\`\`\n    function update() {}\n    \`\`\`\n\n`);
  const folds = await file.ask<FoldingRange[]>('foldingRange');
  expect(folds.map(({ startLine, endLine, kind = '' }) => `${startLine}-${endLine}${kind}`)).toEqual([
    '0-2comment',
    '3-5',
    '6-14',
    '8-10',
    '15-16',
    '17-18comment',
    '20-23',
  ]);
});

it('colours names by kind, and tells stand-ins apart', async () => {
  const session = await startSession({ 'anim.json': ledger(400) });
  const text =
    '【阿福】【frog】入场，添加标签【伙伴】。\n【舞台字幕】的【位置】增加【1】【2】。\n【frog】执行动作【hop】。\n【阿福】执行动作【跳】。';
  const file = await session.open('剧本.juben', text);
  const { tokenTypes, tokenModifiers } = session.capabilities.semanticTokensProvider!.legend;
  const read = ({ data }: SemanticTokens) => {
    const tokens = [];
    for (let [i, line, column] = [0, 0, 0]; i < data.length; i += 5) {
      [line, column] = [line + data[i]!, (data[i] ? 0 : column) + data[i + 1]!];
      const style = [tokenTypes[data[i + 3]!], ...tokenModifiers.filter((_, bit) => data[i + 4]! & (1 << bit))];
      tokens.push(`${text.split('\n')[line]!.slice(column, column + data[i + 2]!)} ${style.join('.')}`);
    }
    return tokens;
  };
  expect(read(await file.ask('semanticTokens/full'))).toEqual([
    '阿福 class.declaration.abstract',
    'frog class.declaration',
    '伙伴 interface.declaration',
    '舞台字幕 class.defaultLibrary',
    '位置 property',
    'frog class',
    'hop method.defaultLibrary',
    '阿福 class.abstract',
    '跳 method.abstract',
  ]);
  expect(read(await file.ask('semanticTokens/range', rows(3, 4)))).toContain('跳 method.abstract');
});

it('shows swatches, and writes a picked colour in the form that was there', async () => {
  const file = await openFixture(
    '【舞台字幕】的【字体颜色】变更为【#FF0000】。\n【舞台字幕】的【字体颜色】文本变更为：“#00FF00FF”。\n【阿福】说：“#0000FF”。',
  );
  const swatches = await file.ask<ColorInformation[]>('documentColor');
  expect(swatches.map(({ range, color }) => [file.textAt(range), color])).toEqual([
    ['#FF0000', { red: 1, green: 0, blue: 0, alpha: 1 }],
    ['#00FF00FF', { red: 0, green: 1, blue: 0, alpha: 1 }],
  ]);
  const pick = async (swatch: number, alpha: number) => {
    const params = { range: swatches[swatch]!.range, color: { red: 0, green: 0, blue: 1, alpha } };
    return (await file.ask<ColorPresentation[]>('colorPresentation', params))[0]!.textEdit!.newText;
  };
  expect([await pick(0, 1), await pick(0, 0.5), await pick(1, 1)]).toEqual(['#0000FF', '#0000FF80', '#0000FFFF']);
});

describe('inlay hints', () => {
  const hintsIn = async (file: Awaited<ReturnType<typeof openFixture>>, from = 0, to = 99) =>
    (await file.ask<InlayHint[]>('inlayHint', rows(from, to))).map(
      ({ position, label }) => `${position.line} ${label as string}`,
    );

  it('give times on the clock of the film, or of a body that repeats', async () => {
    expect(await hintsIn(await openFixture(FILM))).toEqual([
      '3 0.5 秒 · 演 2 次',
      '4 +0 秒',
      '5 +0.2 秒',
      '6 约 3.3 秒',
      '7 1:01.25',
      '8 1:01.25',
      '9 +0 秒',
      '10 +1 秒',
      '11 1:01.25 同时 1/2',
      '12 1:01.25 同时 2/2',
      '14 1:03.75',
      '15 4 秒 · 没有演到',
      '16 +0 秒',
      '19 0:00.0',
      '19 1:01.25',
    ]);
  });

  it('count a shot that plays twice from its own start', async () => {
    const file = await openFixture(
      '【5】秒后，播放分镜【甲】，播放分镜【甲】。\n分镜【甲】：\n    【1】秒后。\n    【1】秒后。',
    );
    expect(await hintsIn(file, 2)).toEqual(['2 +0 秒', '3 +1 秒']);
  });

  it('follow the punctuation, and keep to the range', async () => {
    const file = await openFixture('【1】秒后。\n【1】秒后；【2】秒后，【1】秒后。// 注\n【1】秒后。');
    const hints = await file.ask<InlayHint[]>('inlayHint', rows(1, 2));
    expect(hints.map(({ position }) => position.character)).toEqual([6, 18]);
  });

  it('give the frames of each state in a config', async () => {
    expect(await hintsIn(await openFixture(ledger(400), {}, 'anim.json'))).toEqual([
      '0 = 3 帧',
      '0 = 12 帧',
      '0 = 10 帧 · 334 毫秒',
      '0 = 9 帧 余 33 毫秒',
    ]);
  });

  it.each([
    [{ inlayHint: { refreshSupport: true }, codeLens: { refreshSupport: true } }, ['inlayHint', 'codeLens']],
    [{}, []],
  ])('are refreshed by a change of the project, where the client allows it', async (workspace, expected) => {
    const session = await startSession({ 'anim.json': ledger(400) }, { workspace });
    const refreshed: string[] = [];
    for (const what of ['inlayHint', 'codeLens', 'semanticTokens'])
      session.client.onRequest(`workspace/${what}/refresh`, () => void refreshed.push(what));
    const file = await session.open('剧本.juben', '');
    await file.change('【frog】入场，执行动作【hop】。\n【frog】退场。');
    expect([await hintsIn(file, 1), refreshed]).toEqual([['1 0:00.4'], []]);
    await session.save('anim.json', ledger(700));
    expect([await hintsIn(file, 1), refreshed]).toEqual([['1 0:00.7'], expected]);
  });
});

it('puts a lens on each shot that plays the film from there', async () => {
  const file = await openFixture(
    `${FILM}播放分镜【出门】。\n分镜【梦】：\n    【1】秒后。\n使用【画中画】的模板创建【窗】。\n【窗】的【分镜】变更为【梦】。`,
  );
  const lenses = await file.ask<CodeLens[]>('codeLens');
  expect(lenses.map(({ range, command }) => [range.start.line, command!.command, command!.arguments])).toEqual([
    [6, 'juben.playFrom', [file.uri, 61250]],
    [6, 'juben.playFrom', [file.uri, 64550]],
    [15, '', undefined],
    [21, 'juben.playFrom', [file.uri, 67850]],
  ]);
});

it("leaves another tool's JSON alone", async () => {
  const file = await openFixture('{ "a¦": "#FF0000" }', {}, 'other.json');
  for (const method of ['documentColor', 'inlayHint', 'documentSymbol', 'foldingRange', 'codeLens', 'definition'])
    expect((await file.ask(method, rows(0, 1))) ?? []).toEqual([]);
});
