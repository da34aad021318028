// The AAC encoder holds FFmpeg code under the LGPL, which its package does not declare. So it is never linked into a
// bundle: it is shipped as its makers built it, in a file that a user can replace.
import { readFileSync } from 'node:fs';
import { inRoot } from './project.mjs';

export const AAC_ENCODER = 'node_modules/@mediabunny/aac-encoder/dist/bundles/mediabunny-aac-encoder.js';

/** @returns {string} */
export function ffmpegNotice() {
  const version = /Lavc(\d+\.\d+\.\d+)/.exec(readFileSync(inRoot(AAC_ENCODER), 'utf8'))?.[1];
  if (version === undefined) throw new Error('The AAC encoder no longer names its FFmpeg. Check its licence anew.');
  return `FFmpeg's AAC encoder, from libavcodec ${version} and libavutil (LGPL-2.1-or-later)

Copyright (c) the FFmpeg developers. It is compiled to WebAssembly inside dist/aac-encoder.js, an unchanged copy of
mediabunny-aac-encoder.js from @mediabunny/aac-encoder. Juben loads that file only to export a video where the editor
has no AAC encoder, and you may replace it with a build of your own.

FFmpeg's source is at https://ffmpeg.org/download.html. The package's README gives the commands that build the file,
and its src/ holds the code that is linked to FFmpeg.

${readFileSync(inRoot('scripts/LGPL-2.1.txt'), 'utf8').replaceAll('\f', '').trimEnd()}`;
}
