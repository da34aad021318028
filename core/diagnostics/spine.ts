// The diagnostics of Spine's exports: skeletons and atlases.
import type { Likeness } from '../text/likeness.js';
import { replace } from '../text/span.js';
import { brief } from './phrasing.js';
import { diagnostic, possibleFix } from './problem.js';

const HOW_TO_EXPORT = '在「导出」里选「JSON」，勾上「纹理图集」的「打包」';
const IF_NOT_EDITED = '如果没有手工改过它，请从 Spine 重新导出。';

export const spineVersion = diagnostic<{ version: string; isNewer: boolean }>(
  {
    code: 'spine-version',
    severity: 'error',
    title: '骨骼是别的 Spine 版本导出的',
    help: 'Spine 每个版本的导出格式都不一样，这里只读 4.2 的。只改文件里的版本号没有用。没有 Spine 的话，请画师重新导出一份。',
  },
  ({ version, isNewer }) =>
    `这份骨骼是 Spine ${brief(version)} 导出的，这里只能读 4.2 的。` +
    (isNewer
      ? `请在 Spine 里重新导出：${HOW_TO_EXPORT}，并把「版本」选为 4.2。`
      : `请在 Spine 启动器里选 4.2 版，打开工程（.spine）重新导出：${HOW_TO_EXPORT}。`),
);

export const binarySkeleton = diagnostic<{ path?: string }>(
  {
    code: 'binary-skeleton',
    severity: 'error',
    title: '骨骼是二进制格式的',
    help: 'Spine 能导出 JSON 和二进制（.skel）两种格式，这里只读 JSON。只改扩展名没有用。没有 Spine 的话，请画师重新导出一份。',
  },
  ({ path }) =>
    `${path === undefined ? '这' : `「${path}」`}是 Spine 的二进制导出（.skel），这里只能读 JSON。请用 Spine 4.2 重新导出：${HOW_TO_EXPORT}。`,
);

export const damagedSkeleton = diagnostic<{ cause: string }>(
  {
    code: 'damaged-skeleton',
    severity: 'error',
    title: '骨骼文件有错',
    help: '骨骼的 JSON 缺了内容，或者有对不上的值，多半是没有拷完整，或者手工改坏了。改好之前，这个演员由替身顶上。',
  },
  ({ cause }) => `${cause}。${IF_NOT_EDITED}`,
);

export const unknownInSkeleton = diagnostic<{ what: string; name: string; like: Likeness }>(
  {
    code: 'unknown-in-skeleton',
    severity: 'error',
    title: '骨骼文件里的名字对不上',
    help: '骨骼的 JSON 用到了它自己没有的骨骼、插槽、皮肤、附件、约束或事件。想用中文名字的话，不要改这个文件，写在 actor.json 里。',
  },
  ({ what, name, like: { guesses } }, span) => ({
    message:
      `这个文件里没有叫「${brief(name)}」的${what}。` +
      (guesses.length > 0 ? `是不是「${guesses.join('」或「')}」？` : IF_NOT_EDITED),
    fixes: guesses.map((guess) => possibleFix(`改为 ${guess}`, replace(span, JSON.stringify(guess)))),
  }),
);

export const missingSpineImage = diagnostic<{ path: string; more: number }>(
  {
    code: 'missing-spine-image',
    severity: 'warning',
    title: '找不到骨骼要用的图',
    help: '图集（.atlas）里没有这张图；不用图集时，是图片文件夹里没有。缺图的部分不画，其余照常。骨骼和图集要出自同一次导出。',
  },
  ({ path, more }) =>
    `找不到图「${brief(path, 60)}」${more > 0 ? `和另外 ${more} 张图` : ''}，这部分不会画出来。请把同一次导出的 .atlas 和 .png 放在骨骼文件旁边。`,
);

export const damagedAtlas = diagnostic<{ cause: string }>(
  {
    code: 'damaged-atlas',
    severity: 'error',
    title: '图集文件有错',
    help: '图集（.atlas）记着每张小图在大图上的位置。它缺了内容或者有读不懂的行时，这个演员由替身顶上。',
  },
  ({ cause }) => `${cause}。${IF_NOT_EDITED}`,
);

export const missingAtlasPage = diagnostic<{ name: string }>(
  {
    code: 'missing-atlas-page',
    severity: 'warning',
    title: '找不到图集的大图',
    help: '图集的每一页都是一张图片，要和 .atlas 放在一起。给图片改了名，图集里的这一行也要跟着改。',
  },
  ({ name }) => `图集的这一页「${brief(name, 60)}」找不到或者用不了，上面的图都不会画出来。请把它放在 .atlas 旁边。`,
);
