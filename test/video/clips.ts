import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { projectWith } from '../server/project-folder.js';

export const H264 = ['-c:v', 'libx264', '-pix_fmt', 'yuv420p', '-crf', '10', '-g', '12'];
export const VP9_ALPHA = ['-c:v', 'libvpx-vp9', '-pix_fmt', 'yuva420p', '-lossless', '1'];

/** The colour of a clip's frame. */
export const shadeOf = (frame: number) => [(frame % 5) * 60, Math.floor(frame / 5) * 50, 200];

/** Two seconds at ten frames a second, each in its own colour. The right half is clear where the format allows. */
export function clipOf(name: string, encoding: string[]) {
  const file = projectWith({}).pathOf(name);
  const source = "color=s=160x96:r=10:d=2,format=gbrap,geq=r='mod(N,5)*60':g='floor(N/5)*50':b=200:a='255*lt(X,80)'";
  execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', source, ...encoding, file]);
  return readFileSync(file);
}
