import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import * as vscode from 'vscode';
import { eventually, inWorkspace, open, openUntitled, rangeOf, replace } from './workbench.js';

const SCRIPT = `分镜【放风筝】：
    使用【形状】的模板创建【风筝】，入场。
    【风筝】的【颜色】变更为【#FF8800】。
    【2】秒后。
【1.5】秒后。
播放分镜【放风筝】。
`;

const run = async <T>(command: string, ...args: unknown[]) =>
  vscode.commands.executeCommand<T>(`vscode.${command}`, ...args);

/** Opens the script, and waits until the server knows it. */
async function openScript() {
  const { document } = await openUntitled(SCRIPT);
  await eventually(async () =>
    assert.ok((await run<unknown[] | undefined>('executeDocumentSymbolProvider', document.uri))?.length),
  );
  return { document, uri: document.uri, onKite: rangeOf(document, '风筝】的').start };
}

async function hintsIn({ uri, lineCount }: vscode.TextDocument) {
  const hints = await run<vscode.InlayHint[]>('executeInlayHintProvider', uri, new vscode.Range(0, 0, lineCount, 0));
  return hints.map(({ label }) => label);
}

describe("finding one's way", () => {
  it('goes to a definition, and lists references and highlights', async () => {
    const { uri, onKite } = await openScript();
    const [link] = await run<vscode.LocationLink[]>('executeDefinitionProvider', uri, onKite);
    assert.equal(link!.targetSelectionRange!.start.line, 1);
    for (const command of ['executeReferenceProvider', 'executeDocumentHighlights']) {
      const found = await run<{ range: vscode.Range }[]>(command, uri, onKite);
      assert.deepEqual(
        found.map(({ range }) => range.start.line),
        [1, 2],
      );
    }
  });

  it('goes from a state to its config', async () => {
    const { document } = await open('雨天.juben');
    await eventually(async () => {
      const [link] = await run<vscode.LocationLink[]>(
        'executeDefinitionProvider',
        document.uri,
        rangeOf(document, 'hop').start,
      );
      assert.equal(link?.targetUri.path, inWorkspace('config/anim.json').path);
    });
  });

  it('renames, and says why it refuses', async () => {
    const { document, uri, onKite } = await openScript();
    await assert.rejects(run('executeDocumentRenameProvider', uri, onKite, '舞台字幕'), /内置/);
    await vscode.workspace.applyEdit(await run('executeDocumentRenameProvider', uri, onKite, '纸鸢'));
    assert.equal(document.getText(), SCRIPT.replaceAll('【风筝】', '【纸鸢】'));
  });

  it('has an outline, folds, colours and a lens', async () => {
    const { uri } = await openScript();
    const [shot] = await run<vscode.DocumentSymbol[]>('executeDocumentSymbolProvider', uri);
    assert.deepEqual([shot!.name, shot!.detail, shot!.children[0]!.name], ['放风筝', '2 秒', '风筝']);
    const [fold] = await run<vscode.FoldingRange[]>('executeFoldingRangeProvider', uri);
    assert.deepEqual([fold!.start, fold!.end], [0, 3]);
    assert.ok((await run<vscode.SemanticTokens>('provideDocumentSemanticTokens', uri)).data.length > 0);
    const [swatch] = await run<vscode.ColorInformation[]>('executeDocumentColorProvider', uri);
    const offered = await run<vscode.ColorPresentation[]>('executeColorPresentationProvider', swatch!.color, {
      uri,
      range: swatch!.range,
    });
    assert.equal(offered[0]!.label, '#FF8800');
    const [lens] = await run<vscode.CodeLens[]>('executeCodeLensProvider', uri);
    assert.deepEqual(lens!.command!.arguments, [uri.toString(), 1500]);
    assert.ok((await vscode.commands.getCommands()).includes(lens!.command!.command));
  });

  it('finds a name in a closed script by its initials', async () => {
    await openScript();
    const found = await run<vscode.SymbolInformation[]>('executeWorkspaceSymbolProvider', 'ct');
    assert.ok(found.some(({ name, location }) => name.startsWith('池塘') && location.uri.path.endsWith('雨天.juben')));
  });

  it("shows a config's frames, and times that follow them", async () => {
    const config = await open('config/anim.json');
    await eventually(async () => assert.deepEqual(await hintsIn(config.document), ['= 30 帧', '= 13 帧']));
    await replace(config, '440', '700');
    const { document } = await open('雨天.juben');
    await eventually(async () => assert.deepEqual(await hintsIn(document), ['0:00.0', '0:00.0', '0:00.7', '0:01.7']));
  });
});
