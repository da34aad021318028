import { rmSync, symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { halves, svgOf } from '../core/images/samples.js';
import { projectWith } from '../server/project-folder.js';
import { startPreview } from './running-preview.js';

const PNG = halves('png', 'red');

async function served() {
  const project = projectWith({
    '戏.juben': '【猫 #1】入场。\n【狗】入场。\n',
    '素材/角色/猫 #1.png': PNG,
    '素材/角色/狗.svg': svgOf(''),
    '素材/角色/没用到.png': PNG,
    '../外面.png': PNG,
  });
  const { url } = await startPreview(project.pathOf(), ['戏.juben', '--no-open']);
  await fetch(`${url}subject`);
  const get = (file: string, headers = {}) => fetch(`${url}project/${encodeURIComponent(file)}`, { headers });
  return { ...project, get };
}

it('serves the files of the film, whole or in ranges', async () => {
  const { get } = await served();
  const part = async (range?: string) => {
    const response = await get('素材/角色/猫 #1.png', range ? { range } : {});
    return [response.status, Buffer.from(await response.arrayBuffer())];
  };
  expect(await part()).toEqual([200, PNG]);
  expect(await part('bytes=1-3')).toEqual([206, PNG.subarray(1, 4)]);
  expect(await part('bytes=8-')).toEqual([206, PNG.subarray(8)]);
  expect(await part('bytes=-4')).toEqual([206, PNG.subarray(-4)]);
  expect((await part('bytes=99999-'))[0]).toBe(416);
  expect((await get('素材/角色/狗.svg')).headers.get('content-security-policy')).toBe("default-src 'none'; sandbox");
});

it('serves no other file, nor one that has become a link to the outside', async () => {
  const { get, pathOf } = await served();
  rmSync(pathOf('素材/角色/猫 #1.png'));
  symlinkSync(pathOf('../外面.png'), pathOf('素材/角色/猫 #1.png'));
  for (const file of ['戏.juben', '素材/角色/没用到.png', '../外面.png', '素材/角色/猫 #1.png'])
    expect((await get(file)).status, file).toBe(404);
});
