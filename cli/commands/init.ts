import path from 'node:path';
import type { FrameShape } from '../../core/project/template.js';
import { argumentOf } from '../../core/text/shell-argument.js';
import { createProject } from '../../server/new-project.js';
import { printLines } from '../output.js';
import { WrongCall } from '../wrong-call.js';

const CAUSES: Readonly<Record<string, string>> = {
  EEXIST: '已经有一个同名的文件',
  ENOTDIR: '路径里有一段是文件，不是文件夹',
  EACCES: '没有权限在这里写入',
  EPERM: '没有权限在这里写入',
  EROFS: '这个磁盘是只读的',
  ENOSPC: '磁盘已满',
  ENAMETOOLONG: '名字太长',
};

export function init(folder: string, shape: FrameShape, samples?: boolean): void {
  const project = createProject({ folder: path.resolve(folder), shape, samples });
  if ('failedAt' in project)
    throw new WrongCall(`建不了 ${project.failedAt}：${CAUSES[project.code] ?? project.code}。`);
  const { script, made, kept } = project;
  const file = path.join(folder, script);
  printLines([
    made.length > 0 ? `项目建在 ${path.resolve(folder)}：` : `${path.resolve(folder)} 已经是一个项目，没有改动。`,
    ...made.map((name) => `  新建  ${name}`),
    ...(made.length > 0 ? kept.filter((name) => !name.endsWith('/')).map((name) => `  保留  ${name}`) : []),
    `用 VS Code 打开这个文件夹，或者运行：juben preview ${argumentOf(file)}`,
  ]);
}
