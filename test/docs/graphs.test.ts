import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { isSerious } from '../../core/diagnostics/problem.js';
import { cuesOf } from '../../core/scene/cues.js';
import { Player } from '../../core/scene/player.js';
import { inRoot } from '../../scripts/project.mjs';
import { Batch } from '../../server/batch.js';
import { analysisOf } from '../../server/script/script-document.js';
import { analyseText } from '../core/film-of.js';
import { blocksIn, read, scriptsIn } from './pages.js';

const PAGE = 'docs/manual/动画图.md';
const race = analysisOf(await new Batch().open(inRoot('examples/trail/等等我.juben')))!;

type Json = Record<string, object | string>;

function withPart(whole: Json, part: Json) {
  const added = Object.entries(part).map(([key, value]) => {
    const old = whole[key];
    return [key, typeof value === 'object' && typeof old === 'object' ? { ...old, ...value } : value] as const;
  });
  return { ...whole, ...Object.fromEntries(added) };
}

describe('the page on graphs', () => {
  it.each(scriptsIn(PAGE))('can play the script at $place', async ({ text }) => {
    expect((await analyseText(text, race.catalogue)).problems.filter(isSerious)).toEqual([]);
  });

  // A block names its file after the fence. One with no version is a part, which is laid over the example's file.
  it.each(blocksIn(PAGE).filter(({ info }) => info.startsWith('json')))(
    'has no mistake in the JSON at $place',
    async ({ info, text }) => {
      const folder = mkdtempSync(path.join(os.tmpdir(), 'juben-manual-'));
      onTestFinished(() => rmSync(folder, { recursive: true }));
      cpSync(inRoot('examples/trail'), folder, { recursive: true });
      const file = path.join(folder, '素材/角色', info.split(' ')[1]!);
      const shown = JSON.parse(text) as Json;
      const isPart = !('schemaVersion' in shown) && existsSync(file);
      const whole = isPart ? withPart(JSON.parse(read(file)) as Json, shown) : shown;
      writeFileSync(file, JSON.stringify(whole));
      const { diagnostics } = await new Batch().open(file);
      expect(diagnostics?.filter(({ severity }) => severity === 1 || severity === 2)).toEqual([]);
    },
  );
});

describe('the example race', () => {
  const player = new Player(race.film);
  const hiker = race.film.actors.findIndex(({ name }) => name === '阿枫');

  it('waves from the upper body in mid-walk', () => {
    expect(player.animationAt(hiker, 2200)?.montages).toMatchObject([{ name: '打招呼', slot: '上半身', weight: 1 }]);
  });

  it('has footsteps, dust, a landing, a loop that the script ends, and a change of state', () => {
    const names = [...cuesOf(race.film)].map((cue) => cue?.name);
    expect(names).toEqual(expect.arrayContaining(['footstep', '左脚蹬地', '右脚蹬地', 'land', '蹦跳', '收势', '雀跃']));
  });
});
