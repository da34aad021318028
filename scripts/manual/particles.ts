import { objectIn, type Field } from '../../core/json/format.js';
import { PARTICLES_FORMAT } from '../../core/particles/reading.js';
import { keysOf } from './keys.js';
import { blocks, page } from './markdown.js';

type Section = readonly [heading: string, lead: string, ...path: (string | number)[]];

const SYSTEM = ['systems', 0] as const;
const SECTIONS: readonly Section[] = [
  ['最外层', ''],
  ['粒子系统', '`systems` 的每一项。', ...SYSTEM],
  ['发射', '粒子系统的 `emission`。', ...SYSTEM, 'emission'],
  ['发射器', '粒子系统的 `emitter`。', ...SYSTEM, 'emitter'],
  ['受力', '粒子系统的 `forces`。', ...SYSTEM, 'forces'],
  ['图片', '粒子系统的 `images` 的每一项。', ...SYSTEM, 'images', 0],
  ['拖尾', '粒子系统的 `trails` 的每一项。', ...SYSTEM, 'trails', 0],
  ['曲线', '每一条写成花括号的曲线。这里以透明度曲线为例，别的曲线只有 `y` 的范围不同。', ...SYSTEM, 'opacityCurve'],
  ['碰撞体', '`colliders` 的每一项。', 'colliders', 0],
  ['路径', '`paths` 的每一项。', 'paths', 0],
  ['导出设置', '最外层的 `export`。', 'export'],
  ['编辑器设置', '最外层的 `editor`。', 'editor'],
];

export function particlesPage(): string {
  const fieldOf = ([heading, , ...path]: Section): Field => {
    const field = PARTICLES_FORMAT.fieldAt(path);
    if (!field) throw new Error(`The format has nothing at ${path.join('.')}, for the section ${heading}.`);
    return field;
  };
  const ownSections = new Set<Field | false | undefined>(SECTIONS.map(fieldOf));
  // What can be written in several ways is a curve or a gradient, and those are all alike.
  const isOpened = (field: Field): boolean => !field.anyOf && !ownSections.has(field) && !ownSections.has(field.items);
  return page(
    '粒子文件的键',
    '这一页列出[粒子特效](粒子特效.md)的文件里能写的每一个键，每个都可以不写。`a.b` 是说 `a` 的花括号里可以写 `b`；`a[].b` 是说 `a` 是一列东西，每一项里可以写 `b`。',
    ...SECTIONS.map((section) =>
      blocks(
        `## ${section[0]}`,
        section[1],
        keysOf(objectIn(fieldOf(section)), (key) => key !== '$schema', isOpened),
      ),
    ),
  );
}
