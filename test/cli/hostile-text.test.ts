import fs from 'node:fs';
import { expect, it } from 'vitest';
import type { CompletionItem, CompletionList } from 'vscode-languageserver';
import { projectWith } from '../server/project-folder.js';
import { startSession } from '../server/session.js';
import { ACTOR, HOSTILE, LINE, markup, PLAY } from './hostile-project.js';
import { jubenIn } from './juben.js';

/** What a Markdown renderer would still interpret: all but fenced blocks, escaped characters and code spans. */
const live = (markdown: string) =>
  markdown.replace(/^(`{3,})\w*\n[^]*?^\1$|\\.|(?<!`)(`+)(?!`)[^\n]*?(?<!`)\2(?!`)/gm, '');
const MARKUP = /<img src=x|\]\(x\)|\*斜\*|&lt;\$/;

function markdownIn(answer: unknown): string[] {
  if (typeof answer !== 'object' || answer === null) return [];
  const { kind, value } = answer as { kind?: unknown; value: string };
  return kind === 'markdown' ? [value] : Object.values(answer).flatMap(markdownIn);
}

const CAPABILITIES = { textDocument: { completion: { completionItem: { snippetSupport: true } } } };
const TEXTS = Object.keys(HOSTILE).filter((name) => /\.(juben|json)$/.test(name) && name !== 'juben.json');

it('leaves no markup of a name alive in any hover, hint, signature or suggestion', async () => {
  const session = await startSession(HOSTILE, CAPABILITIES);
  const answers: unknown[] = [];
  const items: CompletionItem[] = [];
  for (const name of TEXTS) {
    const file = await session.open(name);
    const lines = fs.readFileSync(new URL(file.uri), 'utf8').split('\n');
    const range = { start: { line: 0, character: 0 }, end: { line: lines.length, character: 0 } };
    answers.push(await file.ask('inlayHint', { range }));
    for (const [line, text] of lines.entries()) {
      for (const { index } of text.matchAll(/(?<=【|】|“|")(?![:,]|$)/g)) {
        const position = { line, character: index };
        const list = await file.ask<CompletionList | null>('completion', { position });
        items.push(...(list?.items ?? []));
        answers.push(await file.ask('hover', { position }), await file.ask('signatureHelp', { position }));
      }
    }
  }
  const cards = [...new Set(markdownIn([answers, items]))];
  expect.soft(Array.from('角骨片节态蒙段知撞效镜').filter((word) => !cards.join().includes(`${word}\\\``))).toEqual([]);
  expect.soft(cards.flatMap((card) => live(card).split('\n')).filter((line) => MARKUP.test(line))).toEqual([]);

  const snippets = items.filter(({ insertTextFormat }) => insertTextFormat === 2);
  const inserted = new Set(snippets.map(({ textEdit, insertText }) => textEdit?.newText ?? insertText ?? ''));
  expect([...inserted].filter((text) => text.includes('&lt;${1}'))).toEqual([]);
});

it('offers no command to copy that would run part of a name', () => {
  const offered = (folder: string) =>
    /juben preview .*/.exec(jubenIn(projectWith({}).pathOf(), 'init', folder).stdout)?.[0];
  expect(offered('新 片')).toMatch(/^juben preview "新 片.[^"]+\.juben"$/);
  expect(offered('$(touch 中招)')).toBe('juben preview 剧本.juben');
});

it('checks, draws and exports such a project with its names intact, and runs none of them', () => {
  const { pathOf } = projectWith(HOSTILE);
  const run = (...args: string[]) => {
    const { status, stdout, stderr } = jubenIn(pathOf(), ...args);
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  };
  expect(run('state', PLAY, '--at', '0.1', '--json')).toContain(ACTOR);
  run('render', PLAY, '--at', '0.1', '-o', `${markup('画')}.png`);
  run('export', 'storyboard', PLAY, '-o', '板.html');
  const page = fs.readFileSync(pathOf('板.html'), 'utf8');
  expect(page).toContain('&lt;img src=x');
  expect(page).not.toContain('<img src=x');
  run('export', 'dubbing', PLAY, '-o', '表.csv');
  expect(fs.readFileSync(pathOf('表.csv'), 'utf8')).toContain(LINE);
  expect(fs.readdirSync(pathOf()).sort()).toEqual(
    ['juben.json', PLAY, '板.html', `${markup('画')}.png`, '素材', '表.csv'].sort(),
  );
});
