import fs from 'node:fs';
import { expect, it } from 'vitest';
import { ASSET_KINDS } from '../../core/vocabulary/kinds.js';
import { projectWith } from '../server/project-folder.js';
import { juben, jubenIn } from './juben.js';

it('makes a project that has no mistake, even in strict mode, and plays', () => {
  const { pathOf } = projectWith({});
  expect(jubenIn(pathOf(), 'init', '新 片/一')).toMatchObject({ status: 0, stderr: '' });
  const folder = pathOf('新 片/一');
  expect(JSON.parse(fs.readFileSync(`${folder}/juben.json`, 'utf8'))).toEqual({ schemaVersion: 1, size: [1920, 1080] });
  expect(fs.readdirSync(`${folder}/素材`).sort()).toEqual([...ASSET_KINDS].sort());
  const { diagnostics } = jubenIn(folder, 'check', '.', '--strict', '--json').json();
  expect(diagnostics).toMatchObject(Array(3).fill({ code: 'stand-in', severity: 'info' }));
  expect(jubenIn(folder, 'timeline', '第一集.juben', '--json').json().durationMs).toBeGreaterThan(2000);
});

it.each(['竖屏', 'portrait'])('takes the shape %s, and the current folder', (shape) => {
  const { pathOf } = projectWith({});
  jubenIn(pathOf(), 'init', '--shape', shape);
  expect(fs.readFileSync(pathOf('juben.json'), 'utf8')).toContain('[1080, 1920]');
});

it('adds only what is missing', () => {
  const files = { 'juben.json': '{ "fps": 24 }', '旧.juben': '【猫】入场。', '素材/角色/猫.png': '图' };
  const { pathOf } = projectWith(files);
  expect(jubenIn(pathOf(), 'init').stdout).toMatch(/新建 +素材\/场景.*保留 +juben\.json.*保留 +旧\.juben/s);
  for (const [name, text] of Object.entries(files)) expect(fs.readFileSync(pathOf(name), 'utf8')).toBe(text);
  expect(fs.readdirSync(pathOf()).sort()).toEqual(['juben.json', '旧.juben', '素材']);
  expect(jubenIn(pathOf(), 'init')).toMatchObject({ status: 0, stdout: expect.stringContaining('没有改动') });
});

it('adds the sample art, but for an actor that the project has', () => {
  const own = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const { pathOf } = projectWith({
    '素材/角色/橡果.svg': own,
    '试.juben': '【码头】【阿枫】【团团】【火焰】【橡果】入场。',
  });
  expect(jubenIn(pathOf(), 'init', '--samples').stdout).toMatch(/新建 +素材\/角色\/阿枫.*保留 +素材\/角色\/橡果\.svg/s);
  expect(fs.readFileSync(pathOf('素材/角色/橡果.svg'), 'utf8')).toBe(own);
  expect(fs.readdirSync(pathOf('素材/道具')).join()).not.toContain('橡果');
  expect(fs.readdirSync(pathOf()).sort()).toEqual(['juben.json', '素材', '试.juben']);
  expect(jubenIn(pathOf(), 'check', '试.juben', '--json').json().diagnostics).toEqual([]);
  expect(jubenIn(pathOf(), 'init', '--samples').stdout).toContain('没有改动');
});

it.each([
  ['init 片', /片：已经有一个同名的文件/],
  ['init 片/一', /是文件，不是文件夹/],
  ['init --shape 圆', /横屏.*「圆」不是/],
])('refuses `%s`', (args, message) => {
  expect(juben({ 片: '' }, args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
