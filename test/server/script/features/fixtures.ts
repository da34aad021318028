import { expect } from 'vitest';
import type { Files } from '../../project-folder.js';
import { openFixture, startSession } from '../../session.js';

export const CAST = '【灯塔】【海鸥】【船长】入场。\n【船长】说：“起锚。”。\n';
export const MOON = '使用【形状】的模板创建【月亮】，入场。\n';
export const HAZE = '使用【后期特效】的模板创建【雾气】，入场。\n';

export const LEDGER: Files = {
  'anim.json': JSON.stringify({
    designFps: 30,
    requiredStates: ['idle'],
    characters: [{ id: 'diver', cn: '潜水员', states: { idle: 1000, splash: 450 } }],
  }),
};

export async function labelsAt(fixture: string, files?: Files) {
  const items = await (await openFixture(fixture, files)).completions();
  return items.map(({ label }) => label);
}

/** Opens a fixture in an editor that takes snippets. */
export async function openWithSnippets(fixture: string) {
  const capabilities = { textDocument: { completion: { completionItem: { snippetSupport: true } } } };
  return (await startSession({}, capabilities)).open('剧本.juben', fixture);
}

/** Accepts the item with a label, and gives the text from the cursor's line on. */
export async function accepting(label: string, fixture: string) {
  const file = await openWithSnippets(fixture);
  const items = await file.completions();
  expect(items.map((item) => item.label)).toContain(label);
  const item = items.find((each) => each.label === label)!;
  return { item, text: file.accept(item).slice(fixture.lastIndexOf('\n', fixture.indexOf('¦')) + 1) };
}

export const hoverAt = async (fixture: string, files?: Files) => (await openFixture(fixture, files)).hover();
