// The names that a particle file gives and uses.
import type { Node } from 'jsonc-parser';
import { unknownAmong } from '../../diagnostics/guesses.js';
import { takenParticleName, unknownParticlePath } from '../../diagnostics/particles.js';
import type { Problem } from '../../diagnostics/problem.js';
import type { JsonFile } from '../../json/json-file.js';
import { addItem, addMember, nodeAt, spanOf } from '../../json/tree.js';
import type { Edit } from '../../text/span.js';
import type { ParticleFile } from '../data.js';
import { ROOT_BONE, tidyName } from '../file.js';
import { PATH } from '../schema/surroundings.js';
import { textOf, type Written } from './written.js';

const LISTS = [
  ['systems', '粒子系统'],
  ['colliders', '碰撞体'],
  ['paths', '路径'],
] as const;

export function takenNamesIn(root: Node | undefined, file: ParticleFile): Problem[] {
  return LISTS.flatMap(([list, thing]) =>
    file[list].flatMap(({ name: free }, index) => {
      const node = nodeAt(root, list, index, 'name');
      const name = tidyName(textOf(node));
      if (!node || name === '' || !free.startsWith(`${name}_`)) return [];
      const reason = list === 'systems' && name === ROOT_BONE ? '是根骨骼的名字' : `已经是另一个${thing}的名字`;
      return [takenParticleName.at(spanOf(node), { name, reason, free })];
    }),
  );
}

function addedPath({ text, root }: JsonFile, name: string): Edit | undefined {
  const [list, path] = [nodeAt(root, 'paths'), { name, ...(PATH.form.default as object) }];
  if (list) return list.type === 'array' ? addItem(text, list, path) : undefined;
  return root && addMember(text, root, 'paths', [path]);
}

export function unknownPathIn({ node, field }: Written, json: JsonFile, { paths }: ParticleFile): Problem[] {
  const [name, known] = [tidyName(textOf(node)), paths.map((path) => path.name)];
  if (field.control !== 'path' || name === '' || known.includes(name)) return [];
  return [unknownParticlePath.at(spanOf(node), { ...unknownAmong(name, known), edit: addedPath(json, name) })];
}
