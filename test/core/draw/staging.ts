// Short ways to write a script with effects, and to see its frames.
import { expect } from 'vitest';
import type { DrawOptions } from '../../../core/draw/draw-scene.js';
import type { Catalogue } from '../../../core/project/catalogue.js';
import { watch } from '../scripts.js';
import { draw, FRAME } from './canvas.js';

type Values = Record<string, string | number | number[]>;

export const set = (name: string, values: Values) =>
  Object.entries(values)
    .map(([key, value]) => `【${name}】的【${key}】变更为${[value].flat().map((part) => `【${part}】`).join('')}。\n`)
    .join(''); // prettier-ignore

export const make = (template: string, name: string, values: Values = {}, form?: string) =>
  `使用【${template}】的模板创建【${name}】，入场${form ? `，变换为【${form}】` : ''}。\n${set(name, values)}`;

/** Red, and 200 by 200, unless the values say otherwise. */
export const block = (name: string, values: Values = {}, form?: string) =>
  make('形状', name, { 颜色: '#FF0000', ...values }, form);

export const wall = (colour: string) => block('墙', { 颜色: colour, 宽度: FRAME[0], 高度: FRAME[1] });

export const effect = (form: string, values: Values = {}, place = 1, owner = '当前舞台') =>
  `${make('后期特效', `${owner}效果${place}`, values, form)}【${owner}】的【特效列表】【${place}】变更为【${owner}效果${place}】。\n`;

export const group = (...members: string[]) =>
  make('演员组', '组') + members.map((name, i) => `【组】的【演员列表】【${i + 1}】变更为【${name}】。\n`).join('');

export async function frameOf(
  script: string,
  seconds = 0,
  options: Partial<DrawOptions> = {},
  catalogue: Partial<Catalogue> = {},
) {
  const { player } = await watch(`${script}【1】秒后。`, { size: FRAME, ...catalogue });
  return draw(player.sceneAt(seconds * 1000), options);
}

export const near = (colour: number[], shade = 3): unknown[] =>
  colour.map((wanted): unknown => expect.toSatisfy((value: number) => Math.abs(value - wanted) <= shade, `${wanted}`));

/** The greatest difference of any channel of any pixel. */
export const distance = (one: { data: Uint8ClampedArray }, other: { data: Uint8ClampedArray }) =>
  one.data.reduce((most, value, i) => Math.max(most, Math.abs(value - other.data[i]!)), 0);
