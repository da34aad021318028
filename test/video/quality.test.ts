import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { jubenIn } from '../cli/juben.js';
import { SMALL } from '../cli/rendered.js';
import { projectWith } from '../server/project-folder.js';

const picture = (source: string) =>
  spawnSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', source, '-frames:v', '1', '-f', 'apng', '-']).stdout;

const example = (name: string) => readFileSync(`examples/trail/素材/${name}`);

const SCRIPT = `【渡口】【船夫】入场。
【舞台字幕】的【内容】文本变更为：“开船了”。
【1】秒内，【船夫】的【位置】增加【120】【-20】；
【1】秒内，【船夫】的【旋转角度】增加【25】；
【0.5】秒后，【0.3】秒内，【当前摄像机】的【变焦比例】变更为【1.2】【1.2】。
`;

it.each([
  [
    'bitmaps',
    { '素材/场景/渡口.png': picture('smptehdbars=s=640x360'), '素材/角色/船夫.png': picture('testsrc=s=120x200') },
  ],
  ['drawings', { '素材/场景/渡口.svg': example('场景/码头/码头.svg'), '素材/角色/船夫.svg': example('道具/瓷罐.svg') }],
  ['stand-ins', {}],
])('exports every frame of %s with an SSIM of 0.98 against its PNG', (_, art) => {
  const { pathOf } = projectWith({ ...SMALL, ...art, '戏.juben': SCRIPT });
  for (const output of [['片.mp4'], ['序列', '--sequence']])
    expect(jubenIn(pathOf(), 'render', '戏.juben', '-o', ...output).status).toBe(0);
  const reference = 'settb=1/30,setpts=N,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p';
  const filter = `[0:v]settb=1/30,setpts=N[video];[1:v]${reference}[png];[video][png]ssim=stats_file=ssim.txt`;
  spawnSync('ffmpeg', ['-i', '片.mp4', '-i', '序列/%06d.png', '-lavfi', filter, '-f', 'null', '-'], { cwd: pathOf() });
  const scores = [...readFileSync(pathOf('ssim.txt'), 'utf8').matchAll(/All:(\S+)/g)].map(([, all]) => Number(all));
  expect(scores).toHaveLength(30);
  expect(Math.min(...scores)).toBeGreaterThanOrEqual(0.98);
});
