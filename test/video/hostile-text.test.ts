import fs from 'node:fs';
import { expect, it } from 'vitest';
import { markup, PLAY } from '../cli/hostile-project.js';
import { jubenIn } from '../cli/juben.js';
import { projectWith } from '../server/project-folder.js';
import { wav } from '../server/speech-server.js';
import { streamsOf } from '../editor/user/exporting.js';

it('hands names and lines to ffmpeg and the speech engine as text', () => {
  const [sound, film] = ['-响%d$(touch 中招)`id`', `-${markup('片')}%d.mp4`];
  const { pathOf } = projectWith({
    'juben.json': { size: [160, 90], fps: 10 },
    [`素材/音频/${sound}.wav`]: wav(300),
    [PLAY]: `【${sound}】【阿禾】入场，播放【${sound}】。\n【阿禾】说：“-w 中招 ${markup('话')}”。\n`,
  });
  for (const args of [
    ['speak', PLAY],
    ['render', PLAY, `--output=${film}`],
  ]) {
    const { status, stderr } = jubenIn(pathOf(), ...args);
    expect(status, stderr).toBe(0);
  }
  expect(streamsOf(pathOf(film)).map(({ codec_type }) => codec_type)).toEqual(['video', 'audio']);
  expect(fs.readdirSync(pathOf()).sort()).toEqual([film, 'juben.json', PLAY, '素材', '配音'].sort());
});
