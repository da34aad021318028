// What the panel says about sound.
export const ENGLISH_SOUND = {
  mute: 'Mute (M)',
  blocked: 'Click anywhere here to hear the sound.',
  onlyAtFullSpeed: 'Sound plays only at 1× speed.',
  unreadable: (file: string, reason: string): string => `${file} gives no sound (${reason}). Try exporting it again.`,
  noDecoder: (file: string, codec: string): string =>
    `The sound of ${file} is ${codec}, which cannot be decoded here. Convert it to WAV, MP3, Ogg or FLAC, or to MP3 within a video.`,
  unvoiced: (count: number): string => (count === 1 ? '1 line has no voice yet.' : `${count} lines have no voice yet.`),
  generate: 'Generate voices',
  command: 'To generate voices, run',
};

export const CHINESE_SOUND: typeof ENGLISH_SOUND = {
  mute: '静音（M）',
  blocked: '在这里点一下，才能听到声音。',
  onlyAtFullSpeed: '只有 1× 速度才有声音。',
  unreadable: (file, reason) => `读不出 ${file} 的声音（${reason}）。请重新导出这个文件。`,
  noDecoder: (file, codec) =>
    `${file} 的声音是 ${codec} 格式，这里解不了码。请转成 WAV、MP3、Ogg 或 FLAC；视频里的声音转成 MP3。`,
  unvoiced: (count) => `有 ${count} 句台词还没有声音。`,
  generate: '生成配音',
  command: '要生成配音，请运行',
};
