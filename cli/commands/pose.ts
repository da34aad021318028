import { readFileSync } from 'node:fs';
import { fileFailed } from '../../core/diagnostics/config.js';
import { binarySkeleton } from '../../core/diagnostics/spine.js';
import type { RigData } from '../../core/rig/data.js';
import { NO_IMAGES } from '../../core/spine/images.js';
import { type PoseSample, posesOf } from '../../core/spine/poses.js';
import { readSkeleton } from '../../core/spine/skeleton.js';
import { decodeText } from '../../core/text/decode.js';
import { resembling } from '../../core/text/likeness.js';
import { LineIndex } from '../../core/text/line-index.js';
import { existingFile } from '../files.js';
import { findingLine, findingOf, statusOf } from '../findings.js';
import { printJson, printLines, table } from '../output.js';
import type { ExitStatus } from '../program.js';
import { WrongCall } from '../wrong-call.js';

export interface PoseOptions {
  readonly animation: string;
  readonly skin?: string;
  /** In seconds. */
  readonly at: readonly number[];
  readonly json?: boolean;
}

function open(file: string): ReturnType<typeof readSkeleton> & { text: string } {
  const start = { start: 0, end: 0 };
  if (/\.skel(\.bytes)?$/i.test(file)) return { text: '', problems: [binarySkeleton.at(start, {})] };
  if (/\.(atlas(\.txt)?|png|spine|juben)$/i.test(file)) {
    throw new WrongCall(`${file} 不是骨骼文件：这里要的是 Spine 导出的 .json。`);
  }
  let text;
  try {
    text = decodeText(readFileSync(file));
  } catch (error) {
    return { text: '', problems: [fileFailed.at(start, { reason: (error as Error).message })] };
  }
  return { text, ...readSkeleton(text, NO_IMAGES) };
}

function indexOf(name: string, things: RigData['clips' | 'skins'], what: string): number {
  const names = things.map((thing) => thing.name);
  if (names.includes(name)) return names.indexOf(name);
  const { guesses } = resembling(name, names);
  const guess = guesses.length > 0 ? `是不是「${guesses.join('」或「')}」？` : '';
  const known = names.length > 0 ? `现在有：${names.join('、')}。` : `它一个${what}也没有。`;
  throw new WrongCall(`这份骨骼没有叫「${name}」的${what}。${guess}${known}`);
}

/** Of one width, so that the points of a column line up whatever the signs. */
const fixed = (value: number, digits: number): string =>
  (Number(value.toFixed(digits)) + 0).toFixed(digits).padStart(digits > 2 ? 6 : 8);

function describe({ at, bones, slots }: PoseSample): string[] {
  const boneRows = Object.entries(bones).map(([name, matrix]) => [
    name,
    ...matrix.map((value, i) => fixed(value, i < 4 ? 3 : 2)),
  ]);
  const slotRows = Object.entries(slots).map(([name, { attachment, vertices }]) => [
    name,
    attachment ?? '无',
    vertices ? vertices.length / 2 : '',
  ]);
  const columns = ['a', 'b', 'c', 'd', 'x', 'y'].map((letter, i) => letter.padStart(i < 4 ? 6 : 8));
  return [
    `${at} 秒`,
    ...table(['骨骼', ...columns], boneRows),
    ...(slotRows.length > 0 ? ['', ...table(['插槽', '附件', '网格顶点数'], slotRows)] : []),
  ];
}

export function pose(file: string, options: PoseOptions): ExitStatus {
  const { text, rig, problems } = open(existingFile(file));
  if (!rig) {
    const lines = new LineIndex(text);
    const diagnostics = problems.map((problem) =>
      findingOf(problem, { start: lines.positionAt(problem.start), end: lines.positionAt(problem.end) }, file),
    );
    if (options.json) printJson({ diagnostics });
    printLines(diagnostics.map(findingLine), process.stderr);
    return statusOf(diagnostics);
  }
  const clip = indexOf(options.animation, rig.clips, '动画');
  const skin = options.skin === undefined ? -1 : indexOf(options.skin, rig.skins, '皮肤');
  const samples = posesOf(rig, clip, skin, options.at);
  if (options.json) printJson({ duration: rig.clips[clip]?.duration, samples });
  else printLines(samples.flatMap((sample) => ['', ...describe(sample)]).slice(1));
  return 0;
}
