// Makes the example episode's GIF and video from the SVG files in its drawings/ folder. It needs ffmpeg.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createCanvas, type Image, loadImage, type SKRSContext2D } from '@napi-rs/canvas';
import { inRoot } from './project.mjs';

const EPISODE = inRoot('examples/lighthouse');

interface Reel {
  readonly file: string;
  readonly size: readonly [width: number, height: number];
  readonly frames: number;
  readonly fps: number;
  readonly encoding: readonly string[];
  /** `progress` runs from 0 to just short of 1. */
  readonly draw: (context: SKRSContext2D, progress: number) => void;
}

const drawing = (name: string): Promise<Image> => loadImage(readFileSync(path.join(EPISODE, 'drawings', name)));

function encode({ file, size: [width, height], frames, fps, encoding, draw }: Reel): void {
  const pictures = Array.from({ length: frames }, (_, frame) => {
    const canvas = createCanvas(width, height);
    draw(canvas.getContext('2d'), frame / frames);
    return canvas.toBuffer('image/png');
  });
  const target = path.join(EPISODE, '素材', file);
  mkdirSync(path.dirname(target), { recursive: true });
  const source = ['-f', 'image2pipe', '-framerate', String(fps), '-i', '-'];
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...source, ...encoding, '-bitexact', target], {
    input: Buffer.concat(pictures),
  });
}

const [body, wing, card] = await Promise.all([
  drawing('gull-body.svg'),
  drawing('gull-wing.svg'),
  drawing('test-card.svg'),
]);

encode({
  file: '图片序列特效/海鸥.gif',
  size: [120, 100],
  frames: 8,
  fps: 10,
  encoding: ['-filter_complex', 'split[a][b];[a]palettegen=max_colors=32[p];[b][p]paletteuse=dither=none'],
  draw(context, progress) {
    context.drawImage(body, 0, 0);
    context.translate(0, 50);
    context.scale(1, 0.2 + 0.8 * Math.cos(progress * 2 * Math.PI));
    context.drawImage(wing, 0, -50);
  },
});

encode({
  file: '视频特效/彩条.webm',
  size: [320, 180],
  frames: 15,
  fps: 15,
  // Every Chromium decodes VP9, also one built without H.264.
  encoding: ['-c:v', 'libvpx-vp9', '-crf', '36', '-b:v', '0', '-pix_fmt', 'yuv420p'],
  draw(context, progress) {
    context.drawImage(card, 0, 0);
    // A band of the picture slips sideways as it rolls down, like a tape that is being wound back.
    const top = Math.round(progress * 156);
    context.drawImage(card, 0, top, 320, 24, 14, top, 320, 24);
    context.fillStyle = '#FFFFFF40';
    context.fillRect(0, top, 320, 24);
  },
});
