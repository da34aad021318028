// Short ways to put bodies on a stage and to watch them.
import { loadPhysics } from '../../../../core/physics/load.js';
import type { Catalogue } from '../../../../core/project/catalogue.js';
import { Player } from '../../../../core/scene/player.js';
import { sharedSandbox } from '../../../../server/sandbox.js';
import { analyseText } from '../../film-of.js';

export const set = (name: string, values: Record<string, string | number | number[]>) =>
  Object.entries(values)
    .map(([key, value]) => `【${name}】的【${key}】变更为【${[value].flat().join('】【')}】。\n`)
    .join('');

export const block = (name: string, values: Parameters<typeof set>[1] = {}) =>
  `使用【形状】的模板创建【${name}】，入场。\n${set(name, values)}`;

export const ball = (name: string, values: Parameters<typeof set>[1] = {}) =>
  `${block(name)}【${name}】变换为【圆形】。\n${set(name, values)}`;

/** Its top is at y = 500. */
export const FLOOR = block('地板', { 宽度: 6000, 位置: [0, 600], 刚体: '静态' });
export const WEIGHTLESS = set('当前舞台', { 重力: [0, 0] });
export const wait = (seconds: number) => `【${seconds}】秒后。\n`;

export async function simulate(text: string, catalogue: Partial<Catalogue> = {}) {
  const { film, problems } = await analyseText(text, catalogue);
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join('\n'));
  const [physics, sandbox] = [await loadPhysics(), film.codes.length > 0 ? await sharedSandbox() : undefined];
  const newPlayer = () => new Player(film, sandbox, { physics });
  const player = newPlayer();
  const read = (key: string, seconds: number) => {
    const [name = '', property = ''] = key.split('.');
    return [player.stateAt(seconds * 1000).actors[name]?.properties[property]].flat() as number[];
  };
  return Object.assign(read, { player, newPlayer });
}
