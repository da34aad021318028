import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { near, SMALL } from '../../cli/rendered.js';
import { BLUE, halves, RED, svgOf } from '../../core/images/samples.js';
import { projectWith } from '../../server/project-folder.js';
import { clipOf, H264, shadeOf, VP9_ALPHA } from '../../video/clips.js';
import { PATIENCE_MS } from '../driver/host.js';
import { it, sharedEditor } from './shared-window.js';

it('shows the art and video of a project outside the workspace, and can read nothing else of it', async () => {
  const { pathOf, write } = projectWith({
    ...SMALL,
    '戏.juben': [
      '【点】入场，【位置】变更为【-200】【-100】。',
      '【线】入场，【位置】变更为【200】【-100】。',
      '【实】入场，【位置】变更为【-200】【100】。',
      '【透】入场，【位置】变更为【200】【100】。',
      '播放【实】，播放【透】，【2】秒后。',
    ].join('\n'),
    '素材/道具/点.png': halves('png', 'red'),
    '素材/道具/线.svg': svgOf('<rect width="80" height="80" fill="blue"/><text x="9" y="20" fill="white">早</text>'),
    '素材/视频特效/实.mp4': clipOf('a.mp4', H264),
    '素材/视频特效/透.webm': clipOf('a.webm', VP9_ALPHA),
  });
  const editor = await sharedEditor({});
  await editor.open(path.relative(editor.workspace, pathOf('戏.juben')));
  const panel = await editor.openPreview();
  const pixel = (x: number, y: number) =>
    expect.poll(
      () =>
        panel.locator('#scene').evaluate(
          (canvas: HTMLCanvasElement, [across, down]) => [
            ...canvas
              .getContext('2d')!
              .getImageData(canvas.width * across!, canvas.height * down!, 1, 1)
              .data.slice(0, 3),
          ],
          [0.5 + x / 640, 0.5 + y / 360],
        ),
      { timeout: PATIENCE_MS },
    );

  await editor.seek(36);
  await pixel(-200, -100).toEqual(RED);
  await pixel(200, -100).toEqual(BLUE);
  await pixel(-200, 100).toEqual(near(shadeOf(12)));
  await pixel(160, 100).toEqual(near(shadeOf(12)));
  await pixel(240, 100).toEqual([0, 0, 0]);
  write('素材/道具/点.png', halves('png', 'blue'));
  await pixel(-200, -100).toEqual(BLUE);

  const canRead = (file: string) =>
    panel
      .locator('body')
      .evaluate(
        async (body, wanted) => (await fetch(new URL(wanted, body.dataset.base))).ok,
        pathToFileURL(pathOf(file)).pathname,
      );
  expect([await canRead('素材/道具/点.png'), await canRead('戏.juben')]).toEqual([true, false]);
});
