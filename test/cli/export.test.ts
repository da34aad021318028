import { readFileSync } from 'node:fs';
import { loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { projectWith, type Files } from '../server/project-folder.js';
import { jubenIn } from './juben.js';

function exported(
  kind: string,
  output: string,
  files: Files = { '戏.juben': '【猫】说：“鱼？”。\n【猫】说：“鱼！”。\n' },
) {
  const { pathOf } = projectWith(files);
  return {
    ...jubenIn(pathOf(), 'export', kind, '戏.juben', '-o', output),
    read: () => readFileSync(pathOf(output), 'utf8'),
  };
}

/** Half a second of silence: 8 kHz, 8 bits, mono. */
function recording() {
  const head = Buffer.from(
    'RIFF____WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data____',
    'latin1',
  );
  head.writeUInt32LE(4036, 4);
  head.writeUInt32LE(4000, 40);
  return Buffer.concat([head, Buffer.alloc(4000, 128)]);
}

describe('juben export', () => {
  it('writes both kinds of subtitles', () => {
    expect(exported('srt', '戏.srt').read()).toContain('2\n00:00:00,800 --> 00:00:01,600\n鱼！');
    expect(exported('vtt', '戏.vtt').read()).toMatch(/^WEBVTT\n\n1\n00:00:00\.000 /);
  });

  it('writes the dubbing sheet with the lengths of recordings, and warns of a shared one', () => {
    const { read, stderr, status } = exported('dubbing', '戏.csv', {
      'juben.json': '{}',
      '戏.juben': '【猫】说：“鱼？”。\n【猫】说：“鱼！”。\n',
      '配音/猫/鱼.wav': recording(),
    });
    expect([status, stderr]).toEqual([0, expect.stringContaining('“鱼？”和“鱼！”会共用录音 配音/猫/鱼.wav')]);
    expect(read()).toContain('2,猫,鱼！,0.5,0.5,录音,配音/猫/鱼.wav');
  });

  it('writes a storyboard that holds its picture', async () => {
    const [, data] = /src="data:image\/jpeg;base64,([^"]+)"/.exec(exported('storyboard', '戏.html').read())!;
    const { width, height } = await loadImage(Buffer.from(data!, 'base64'));
    expect([width, height]).toEqual([1056, 594]);
  });

  it('refuses a script with errors, and keeps the file before', () => {
    const { status, stderr, read } = exported('srt', '戏.srt', { '戏.juben': '【猫】入厂。\n', '戏.srt': '旧的' });
    expect([status, stderr, read()]).toEqual([1, expect.stringContaining('戏.juben:1:4 错误'), '旧的']);
  });

  it.each([
    ['mp4', '戏.mp4', 'juben render'],
    ['srt', '戏.juben', '.srt'],
  ])('turns down %s to %s', (kind, output, complaint) => {
    expect(exported(kind, output)).toMatchObject({ status: 2, stderr: expect.stringContaining(complaint) });
  });
});
