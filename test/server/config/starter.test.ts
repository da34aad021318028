import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { type CodeAction, TextDocumentEdit, type TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Files } from '../project-folder.js';
import { RIGGED, SIGNAL } from '../rigged-project.js';
import { startSession } from '../session.js';

const HIKER = '素材/角色/阿枫';
const [ACTOR, GRAPH] = [`${HIKER}/actor.json`, `${HIKER}/走跑.graph.json`];
const CREATING = { workspace: { workspaceEdit: { documentChanges: true, resourceOperations: ['create'] } } };

const folder = new URL(`../../../examples/trail/${HIKER}/`, import.meta.url);
const SKELETON: Files = Object.fromEntries(
  readdirSync(folder)
    .filter((name) => name.startsWith('hiker.'))
    .map((name) => [`${HIKER}/${name}`, readFileSync(new URL(name, folder))]),
);

async function offered(files: Files, name: string, text: string, capabilities: object = CREATING) {
  const session = await startSession({ ...files, [name]: text.replace('¦', '') }, capabilities);
  const file = await session.open(name, text);
  const start = { line: 0, character: Math.max(0, text.indexOf('¦')) };
  const all = await file.ask<CodeAction[]>('codeAction', {
    range: { start, end: start },
    context: { diagnostics: [] },
  });
  return { session, file, action: all.find(({ kind }) => kind === 'refactor.rewrite.graph') };
}

const applied = (text: string, edits: TextEdit[]) =>
  TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits);

/** The text of each file after the action, by its name. */
function resultsOf({ edit }: CodeAction) {
  const changes = edit!.documentChanges!.filter((change) => TextDocumentEdit.is(change));
  return Object.fromEntries(
    changes.map(({ textDocument, edits }) => {
      const url = new URL(textDocument.uri);
      return [
        decodeURI(url.pathname).split('/').at(-1)!,
        applied(existsSync(url) ? readFileSync(url, 'utf8') : '', edits),
      ];
    }),
  );
}

it('writes a graph that walks and runs, and the actor.json that names it', async () => {
  const script =
    '【阿¦枫】入场。\n【2】秒内，【阿枫】的【位置】增加【960】【0】；\n【1】秒后，【阿枫】的【透明度】变更为【1】。';
  const { session, file, action } = await offered(SKELETON, '剧本.juben', script);
  expect(action?.title).toBe('给阿枫写一张动画图（idle、walk、run）');
  const results = resultsOf(action!);
  await session.save(GRAPH, results['走跑.graph.json']);
  await session.save(ACTOR, results['actor.json']);
  expect(results['走跑.graph.json']).toContain('"bones": ["torso"]');
  for (const name of [GRAPH, ACTOR]) expect(await (await session.open(name)).diagnostics()).toEqual([]);
  await file.change(script.replace('¦', '').replace('【阿枫】的【透', '【阿¦枫】的【透'));
  expect(await file.hover()).toMatch(/在播【run】(9\d|100)%/);
});

it('keeps what an actor.json has, and uses its names', async () => {
  const text = '{\n  // 中文名\n  "names": { "animations": { "walk": "散步" } }\n}';
  const results = resultsOf((await offered(SKELETON, ACTOR, text)).action!);
  expect(results['actor.json']).toBe(text.replace(/\n}$/, ',\n  "graph": "走跑.graph.json"\n}'));
  expect(results['走跑.graph.json']).toContain('{ "clip": "散步" }');
});

it.each(['', '{}', '// 还没写'])('fills a graph file that holds only "%s"', async (text) => {
  const name = `${SIGNAL}/新的.graph.json`;
  const { file, action } = await offered({ ...RIGGED, [`${SIGNAL}/actor.json`]: { graph: '新的' } }, name, text);
  const result = applied(text, action!.edit!.changes![file.uri]!);
  await file.change(result);
  expect(await file.diagnostics()).toEqual([]);
  expect(result.startsWith('//')).toBe(text.startsWith('//'));
});

it.each<[string, Files, string, string, object?]>([
  ['it has a graph', { ...SKELETON, [GRAPH]: '{ "output": "idle" }' }, ACTOR, '{}'],
  ['its actor.json is broken', SKELETON, ACTOR, '{ "names": '],
  ['it cannot walk', RIGGED, `${SIGNAL}/actor.json`, '{}'],
  ['the editor cannot create files', SKELETON, ACTOR, '{}', {}],
  ['the graph file has something in it', SKELETON, GRAPH, '{ "output": "idle" }'],
])('is not offered where %s', async (_, files, name, text, capabilities) => {
  expect((await offered(files, name, text, capabilities)).action).toBeUndefined();
});
