import { fileFailed } from '../../core/diagnostics/config.js';
import { alignments } from '../../core/ledger/alignment.js';
import type { Ledger } from '../../core/ledger/ledger.js';
import { summarise, type Summary } from '../../core/ledger/summary.js';
import { Batch } from '../../server/batch.js';
import { configOf } from '../../server/config/config-document.js';
import { existingFile } from '../files.js';
import { findingLine, findingsIn, statusOf } from '../findings.js';
import { type Cell, printJson, printLines, table } from '../output.js';
import type { ExitStatus } from '../program.js';
import { WrongCall } from '../wrong-call.js';

function rowsOf({ id, cn, states, missing, totalFrames }: Summary['characters'][number]): Cell[][] {
  const rows: Cell[][] = [
    ...states.map(({ state, durationMs, frames, alignedMs, residualMs, clip }) => [
      state,
      durationMs,
      frames,
      alignedMs,
      residualMs,
      ...(clip === undefined
        ? []
        : [clip ? `${clip.frames} 帧（${clip.durationMs} 毫秒）${clip.differs ? '，不符' : ''}` : '没有动画']),
    ]),
    ...missing.map((state) => [`${state}（缺少）`]),
    ['合计', '', totalFrames],
  ];
  return rows.map((row, i) => [i > 0 ? '' : cn === null ? id : `${cn}（${id}）`, ...row]);
}

function describe(summary: Summary, { characters }: Ledger): string[] {
  const { designFps, blendMs, blendFrames, blendAlignedMs, hitFlashToken, hitFlashTokenExists } = summary;
  const pairs = alignments(characters).map(({ a, b, state, framesA, framesB, gcd, lcm }) => [
    `${a}/${b}`,
    state,
    `${framesA} 与 ${framesB}`,
    gcd,
    lcm,
  ]);
  const hasClips = summary.characters.some(({ states }) => states.some(({ clip }) => clip !== undefined));
  return [
    `帧率 ${designFps} fps；过渡 ${blendMs} 毫秒，即 ${blendFrames} 帧（${blendAlignedMs} 毫秒）。`,
    ...(hitFlashToken === null
      ? []
      : [`受击闪光 ${hitFlashToken}：${hitFlashTokenExists ? '视觉规范里有' : '没有在视觉规范里找到'}。`]),
    '',
    ...table(
      ['角色', '状态', '毫秒', '帧数', '对齐后', '残差', ...(hasClips ? ['动画的实际长度'] : [])],
      summary.characters.flatMap(rowsOf),
    ),
    ...(pairs.length > 0
      ? ['', ...table(['两个角色', '状态', '帧数', '公共帧（gcd）', '同时回到开头（lcm）'], pairs)]
      : []),
  ];
}

export async function ledger(file: string, options: { readonly json?: boolean }): Promise<ExitStatus> {
  const batch = new Batch();
  const document = await batch.open(existingFile(file));
  const found = configOf(document);
  const config = found?.is === 'ledger' ? found.ledger : undefined;
  const diagnostics = findingsIn(document, file);
  if (!config && !diagnostics.some(({ code }) => code === fileFailed.code)) {
    throw new WrongCall(`${file} 不是动画配置：它的最外层没有 designFps 或 requiredStates。`);
  }
  // After a syntax error the tree may lack whole characters, and a table of the rest would mislead.
  const isWhole = config && config.file.brokenAt === undefined;
  const { Projects } = batch.services.workspace;
  const summary = isWhole
    ? summarise(config, Projects.specOf(document.uri, config), Projects.realLengthsOf(document.uri, config))
    : undefined;
  if (options.json) printJson(summary ?? { diagnostics });
  else if (config && summary) printLines([...describe(summary, config), ...(diagnostics.length > 0 ? [''] : [])]);
  printLines(diagnostics.map(findingLine), process.stderr);
  return statusOf(diagnostics);
}
