import { LIMITS } from '../film/limits.js';
import { diagnostic, type Diagnostic } from './problem.js';

function limit(code: string, title: string, message: string): Diagnostic<void> {
  return diagnostic({ code, severity: 'error', title, help: message }, () => message);
}

/** `toLocaleString` would load the locale data at every start. */
const count = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

export const tooLarge = limit(
  'too-large',
  '剧本太大',
  `一个剧本最大 ${LIMITS.bytes / 1024 / 1024} MB，请分成几集来写。`,
);

export const tooDeep = limit(
  'too-deep',
  '套得太深',
  `缩进的段落或分镜、动作的调用最多套 ${LIMITS.depth} 层，请把里面的几层挪出来。`,
);

export const tooManyClips = limit(
  'too-many-clips',
  '片段太多',
  `一部影片最多 ${count(LIMITS.clips)} 个片段。请减少循环的次数，或改用“异步循环执行”。`,
);

export const tooManyActors = limit(
  'too-many-actors',
  '演员太多',
  `一部影片最多 ${count(LIMITS.actors)} 个演员，请少创建一些。`,
);

export const tooLong = limit(
  'too-long',
  '影片太长',
  `一部影片最长 ${LIMITS.durationMs / 3_600_000} 小时，请检查秒数和循环的次数。`,
);

export const tooManyMistakes = limit(
  'too-many-mistakes',
  '错误太多',
  `已经有 ${count(LIMITS.brokenLines)} 行读不懂，后面的内容没有再检查。这个文件可能不是剧本。`,
);
