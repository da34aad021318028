import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { LocationLink } from 'vscode-languageserver';
import { ART, block, CRAB } from '../../art-project.js';
import { openFixture } from '../../session.js';
import { hoverAt, labelsAt, LEDGER } from './fixtures.js';

const ENTER = '【沙滩】【螃蟹】【贝壳】【浪花】入场。\n';

const namesAt = async (...fixture: Parameters<typeof labelsAt>) =>
  (await labelsAt(...fixture)).map((label) => label.slice(1, -1));

function thumbnailIn(markdown: string) {
  const links = [...markdown.matchAll(/(?<!\\)!\[[^\]]*\]\(([^)]*)\)/g)].map(([, link]) => link!);
  expect(links).toHaveLength(1);
  const [, inline] = links[0]!.split('data:image/svg+xml;base64,');
  return inline ? Buffer.from(inline, 'base64').toString() : readFileSync(new URL(links[0]!), 'utf8');
}

/** Each picture's colour and place, from back to front. */
const picturesIn = (svg: string) =>
  [...svg.matchAll(/<image transform="matrix\((?:\S+ ){4}(.*?)\)".*?base64,(.*?)"/g)].map(
    ([, place, data]) => `${/#\w{6}/.exec(Buffer.from(data!, 'base64').toString())![0]} at ${place}`,
  );

describe('completion', () => {
  it.each([
    ['【贝壳】变换为【¦', ['合上', '张开']],
    ['【螃蟹】变换为【¦', ['趴着', '举钳']],
    ['使用【贝壳】的模板创建【扇贝】，变换为【¦', ['合上', '张开']],
  ])('offers exactly the forms for %s', async (line, forms) => {
    expect(new Set(await namesAt(ENTER + line, ART))).toEqual(new Set(forms));
  });

  it('offers children at any depth, and under a child only its own', async () => {
    expect(await namesAt(`${ENTER}【螃蟹】的【¦`, ART)).toEqual(expect.arrayContaining(['壳', '钳子', '钳尖']));
    const under = await namesAt(`${ENTER}【螃蟹】的【钳子】的【¦`, ART);
    expect(under).toContain('钳尖');
    expect(under).not.toContain('壳');
  });

  it('offers a ledger’s actions to a character that has art', async () => {
    const files = { ...LEDGER, '素材/角色/潜水员.svg': block('#000000') };
    expect(await namesAt('【潜水员】入场，执行动作【¦', files)).toEqual(['idle', 'splash']);
  });
});

describe('go to definition', () => {
  const lineOf = (key: string) => CRAB.split('\n').findIndex((line) => line.includes(`"${key}": {`));
  it.each([
    ['【沙¦滩】退场。', '场景/沙滩.svg', 0],
    ['【贝壳】变换为【张¦开】。', '贝壳/张开.svg', 0],
    ['使用【贝¦壳】的模板创建【扇贝】。', '贝壳/合上.svg', 0],
    ['使用【贝壳】的模板创建【扇贝】，变换为【张¦开】。', '贝壳/张开.svg', 0],
    ['使用【贝壳】的模板创建【扇贝】。\n【扇¦贝】入场。', '剧本.juben', 1],
    ['播放【浪¦花】。', '翻滚/1.svg', 0],
    ['【螃¦蟹】退场。', '螃蟹/actor.json', 0],
    ['【螃蟹】变换为【举¦钳】。', '螃蟹/actor.json', lineOf('举钳')],
    ['【螃蟹】的【壳】的【钳¦子】的【旋转角度】增加【5】。', '螃蟹/actor.json', lineOf('钳子')],
    ['分镜【没演】：\n    【螃蟹】的【钳¦尖】的【旋转角度】增加【5】。', '螃蟹/actor.json', lineOf('钳尖')],
    ['动作【夹】：\n    【目标演员】变换为【举¦钳】。\n【螃蟹】执行动作【夹】。', '螃蟹/actor.json', lineOf('举钳')],
  ])('leads from %s to %s', async (text, file, line) => {
    const [link] = await (await openFixture(ENTER + text, ART)).ask<LocationLink[]>('definition');
    expect([decodeURIComponent(link!.targetUri).slice(-file.length), link!.targetRange.start.line]).toEqual([
      file,
      line,
    ]);
  });
});

describe('hover', () => {
  it.each([
    ['【沙¦滩】退场。', ['#FFFF00 at 0 0']],
    ['【贝壳】变换为【张¦开】。', ['#00FFFF at 0 0']],
    ['【贝壳】变换为【张开】。\n【贝¦壳】退场。', ['#00FFFF at 0 0']],
    ['【贝壳】变换为【张开】。\n使用【贝¦壳】的模板创建【扇贝】。', ['#FF00FF at 0 0']],
    ['播放【浪¦花】。', ['#00FF00 at 0 0']],
    ['【螃¦蟹】退场。', ['#FF0000 at 0 0', '#0000FF at 40 0']],
    ['【螃蟹】变换为【举¦钳】。', ['#FF0000 at 0 0', '#0000FF at 0 -40']],
  ])('draws %s', async (text, pictures) => {
    expect(picturesIn(thumbnailIn(await hoverAt(ENTER + text, ART)))).toEqual(pictures);
  });

  it('links to a picture that is too large for Markdown', async () => {
    const large = block('#123456').replace('<rect', `<!--${' '.repeat(200_000)}--><rect`);
    const markdown = await hoverAt('【礁¦石】入场。', { '素材/道具/礁石.svg': large });
    expect(markdown.length).toBeLessThan(2000);
    expect(picturesIn(thumbnailIn(markdown))).toEqual(['#123456 at 0 0']);
  });

  it('keeps odd names and lettering as text', async () => {
    const markdown = await hoverAt('【牌¦_a_(1)!】入场。', {
      '素材/道具/牌_a_(1)!/旧.svg': block('#000000'),
      '素材/道具/牌_a_(1)!/actor.json': { texts: { 字: { text: '<b> & co' } } },
    });
    expect(markdown).toContain(String.raw`牌\_a\_\(1\)\!`);
    expect(thumbnailIn(markdown)).toContain('>&#60;b&#62; &#38; co</text>');
  });

  it('says why a broken file has no picture', async () => {
    const markdown = await hoverAt('【¦桶】入场。', { '素材/道具/桶.png': 'not a picture' });
    expect(markdown).toContain('用不了');
    expect(markdown).not.toContain('![');
  });
});
