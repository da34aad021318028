import { expect, it } from 'vitest';
import { Batch } from '../../../server/batch.js';
import { uriOf } from '../../../server/workspace/file-system.js';
import { particleFileAt } from '../../../server/workspace/particle-files.js';
import { type Files, projectWith } from '../project-folder.js';
import { buildWith, picture } from './art.js';

const PNG = picture(12, 6);
const showing = (image: string) => ({ systems: [{ images: [{ image }] }] });

it('makes each particle file of a folder a form, and none of its images', async () => {
  const built = await buildWith({
    '粒子特效/炉火/大.particles.json': showing('图\\苗.PNG'),
    '粒子特效/炉火/炉火.particles.json': showing('../images/点.png'),
    '粒子特效/炉火/图/苗.png': PNG,
    '粒子特效/雨.particles.json': {
      systems: [{ emitter: { shape: 'line', width: 600 }, images: [{ image: 'images/点.png' }] }],
    },
    '粒子特效/images/点.png': PNG,
  });
  expect([built.assets.map(({ name }) => name), built.forms('炉火'), built.faults]).toEqual([
    ['炉火', '雨'],
    ['炉火', '大'],
    [],
  ]);
  const pictures = built.assets.flatMap(({ forms }) =>
    forms.flatMap((form) => form.particles!.systems[0]!.images[0]!.pictures),
  );
  expect(pictures.map(({ file, width }) => [file?.path, width])).toEqual([
    ['素材/粒子特效/images/点.png', 12],
    ['素材/粒子特效/炉火/图/苗.png', 12],
    ['素材/粒子特效/images/点.png', 12],
  ]);
  expect(built.asset('雨').forms[0]!.box).toMatchObject({ x: -340, width: 680 });
});

it('stands in for a broken file, tells the script, and recovers', async () => {
  const built = await buildWith({ '粒子特效/雨.particles.json': '{\n"systems": [' }, '【雨】入场。\n');
  expect(built.asset('雨').forms).toMatchObject([{ broken: true }]);
  expect(built.problems).toMatchObject([{ code: 'faulty-particle-file', message: expect.stringContaining('第 2 行') }]);
  built.write('素材/粒子特效/雨.particles.json', { seed: 7 });
  const mended = await built.look();
  expect([mended.problems, mended.asset('雨').forms[0]!.particles?.seed]).toEqual([[], 7]);
});

it('says where a particle file belongs', async () => {
  const { faults } = await buildWith({ '道具/雨.particles.json': {} });
  expect(faults).toMatchObject([{ code: 'stray-asset', message: expect.stringContaining('素材/粒子特效/') }]);
});

async function opened(files: Files, name: string) {
  const { pathOf } = projectWith(files);
  return (await particleFileAt(new Batch().services.workspace.Projects, uriOf(pathOf(name))))!;
}

it.each<[Files, string]>([
  [{}, '图/点.png'],
  [{ 'juben.json': {} }, '草稿/图/点.png'],
])('opens a file that is no asset, beside %j', async (marks, path) => {
  const files = { ...marks, '草稿/试.particles.json': showing('图/点.png'), '草稿/图/点.png': PNG, '草稿/另.png': PNG };
  const { file, problems, images } = await opened(files, '草稿/试.particles.json');
  expect([problems, Object.keys(images)]).toEqual([[], ['另.png', '图/点.png']]);
  expect(file!.systems[0]!.images[0]!.pictures).toMatchObject([{ width: 12, height: 6, file: { path } }]);
});

it.each([
  ['点.jpg', 'missing-particle-image', '是不是「图/点.png」'],
  ['坏.png', 'unusable-asset', '坏.png'],
  ['图', 'unusable-asset', 'frames'],
  ['../点.png', 'unusable-asset', '相对路径'],
  ['C:\\图\\点.png', 'unusable-asset', '相对路径'],
])('only warns of the image %s, and keeps its path', async (image, code, told) => {
  const files = { '试.particles.json': showing(image), '图/点.png': PNG, '坏.png': 'no picture' };
  const { file, problems } = await opened(files, '试.particles.json');
  expect(problems).toMatchObject([{ code, severity: 'warning', message: expect.stringContaining(told) }]);
  expect(file!.systems[0]!.images[0]!.pictures).toEqual([{ path: image, width: 32, height: 32 }]);
});
