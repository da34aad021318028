import { expect, it } from 'vitest';
import { carriedBy, withGhost } from '../../../core/panel/ghost.js';
import { nodesAt } from '../../../core/panel/picking.js';
import { rowsOf } from '../../../core/panel/rows.js';
import { linesAt } from '../../../core/panel/running.js';
import { playerOf } from '../film-of.js';
import { previewOf } from './preview-of.js';

const shape = (name: string, form = '矩形') => `使用【形状】的模板创建【${name}】，入场，变换为【${form}】。\n`;

async function pickerOf(text: string) {
  const player = await playerOf(text);
  return (x: number, y: number) => nodesAt(player.film, player.sceneAt(0), [x, y]).map(({ name }) => name);
}

it('picks shapes by their outlines, the front one first', async () => {
  const pick = await pickerOf(shape('方') + shape('圆', '圆形') + shape('角', '三角形'));
  expect(pick(0, 0)).toEqual(['角', '圆', '方']);
  expect(pick(-60, -60)).toEqual(['圆', '方']);
  expect(pick(-95, -95)).toEqual(['方']);
  expect(pick(105, 0)).toEqual([]);
});

it('picks through the camera', async () => {
  const camera = '【舞台摄像机】的【变焦比例】变更为【2】【2】。\n【舞台摄像机】的【位置】变更为【200】【0】。';
  const pick = await pickerOf(shape('方') + camera);
  expect([pick(-590, 190), pick(-190, 0)]).toEqual([['方'], []]);
});

it('prefers an actor to a veil over the whole frame', async () => {
  const pick = await pickerOf(`${shape('方')}${shape('纱')}【纱】的【缩放比例】变更为【10】【10】。`);
  expect(pick(0, 0)).toEqual(['方', '纱']);
  expect(pick(980, 0)).toEqual([]);
});

it('takes what is attached along in a ghost', async () => {
  const player = await playerOf('【海獭】【帽子】【礁石】入场。\n【帽子】依附到【海獭】的【头】。');
  const scene = player.sceneAt(0);
  const { nodes } = withGhost(scene, carriedBy(player, scene, scene.nodes[0]!.actor), [50, 0]);
  expect(nodes.map(({ name }) => name)).toEqual(['海獭', '海獭', '帽子', '帽子', '礁石']);
  expect(nodes[3]!.matrix[4] - nodes[2]!.matrix[4]).toBe(50);
});

it('knows the lines that are playing', async () => {
  const fade = '【1】秒内，【海獭】的【透明度】减少【0.1】。';
  const script = await previewOf('【海獭】入场。', '异步循环执行：', `    ${fade}`, fade, '【3】秒后。');
  const at = (ms: number) => linesAt(script, rowsOf(script.film), ms);
  expect([at(0), at(500), at(1000), at(3500)]).toEqual([[0, 2, 3], [2, 3], [2], [2]]);
});
