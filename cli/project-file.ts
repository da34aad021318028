import { realpath } from 'node:fs/promises';
import path from 'node:path';

/** Where a film's file lies on disk. It may have become a link since the film was built, so that is checked again. */
export async function projectFile(root: string, file: string): Promise<string> {
  const [folder, real] = await Promise.all([realpath(root), realpath(path.join(root, file))]);
  const inside = path.relative(folder, real);
  if (inside.split(path.sep)[0] === '..' || path.isAbsolute(inside)) throw new Error('它指向项目文件夹之外');
  return real;
}
