import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { expect, it, onTestFinished } from 'vitest';
import { NodeDecoders } from '../../cli/render/node-decoders.js';
import { ImageStore } from '../../core/images/image-store.js';
import { BIN } from '../cli/juben.js';
import { near, rendered, SMALL } from '../cli/rendered.js';
import { projectWith } from '../server/project-folder.js';
import { clipOf, H264, shadeOf, VP9_ALPHA } from './clips.js';

const playing = (name: string, bytes: Buffer) =>
  projectWith({
    ...SMALL,
    [`素材/视频特效/${name}`]: bytes,
    '戏.juben': '【片】入场。\n播放【片】。\n【3】秒后，【片】的【旋转角度】增加【0】。\n',
  });

it.each([
  ['a.mp4', H264],
  [
    'uneven.mp4',
    ['-vf', "settb=1/1000,setpts='PTS-mod(N,2)*0.04/TB'", '-vsync', 'passthrough', '-enc_time_base', '1/1000', ...H264],
  ],
  ['$(a) %d.mov', ['-f', 'mov', ...H264]],
  ['a.webm', VP9_ALPHA],
])('gives the frames of %s in order, backwards and after a seek', async (path, encoding) => {
  const store = new ImageStore(new NodeDecoders(projectWith({ [path]: clipOf(path, encoding) }).pathOf()), 0);
  onTestFinished(() => store.close());
  for (const frame of [...Array(20).keys(), 13, 12, 11, 3, 17, 0]) {
    const ref = { path, stamp: '', atMs: frame * 100 };
    await store.loadAll([ref]);
    expect(store.failureOf(ref)).toBeUndefined();
    const context = createCanvas(1, 1).getContext('2d');
    context.drawImage(store.get(ref)!, -10, -10);
    expect([...context.getImageData(0, 0, 1, 1).data], `frame ${frame}`).toEqual([...near(shadeOf(frame)), 255]);
  }
});

it('draws a video with its alpha, and holds its last frame', async () => {
  const project = playing('片.webm', clipOf('a.webm', VP9_ALPHA));
  const { pixel } = await rendered(project, 0.75);
  expect([pixel(-40, 0), pixel(40, 0)]).toEqual([near(shadeOf(7)), [0, 0, 0]]);
  expect((await rendered(project, 2.9)).pixel(-40, 0)).toEqual(near(shadeOf(19)));
});

it('names a video whose frames are damaged', async () => {
  const clip = clipOf('a.mp4', H264);
  clip.fill(0xff, clip.indexOf('mdat') + 4, clip.indexOf('moov') - 4);
  expect((await rendered(playing('片.mp4', clip), 0)).stderr).toContain('读不出 素材/视频特效/片.mp4');
});

it('says how to get ffmpeg', () => {
  const { pathOf } = playing('片.mp4', clipOf('a.mp4', H264));
  const args = [BIN, 'render', '戏.juben', '--at', '0', '-o', '帧.png'];
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd: pathOf(),
    env: { PATH: pathOf() },
    encoding: 'utf8',
  });
  expect(stderr).toContain('brew install ffmpeg');
  expect([status, existsSync(pathOf('帧.png'))]).toEqual([2, false]);
});
