export const ENGLISH_EXPORT = {
  button: 'Export',
  label: 'Export a video, pictures, subtitles or sheets',
  hint: 'You can keep writing meanwhile. Closing this tab cancels the export.',
  byCommand: 'A browser cannot write the files. Run one of these in the script’s folder.',
  video: 'MP4 video',
  still: 'This frame',
  gif: 'GIF',
  sequence: 'PNG sequence',
  sheet: 'Dubbing sheet',
  storyboard: 'Storyboard',
};

export const CHINESE_EXPORT: typeof ENGLISH_EXPORT = {
  button: '导出',
  label: '导出视频、图片、字幕或表格',
  hint: '导出时可以接着写。关掉这个标签页会取消导出。',
  byCommand: '浏览器不能写文件。请在剧本所在的文件夹里运行下面的一条命令。',
  video: 'MP4 视频',
  still: '这一帧',
  gif: 'GIF 动图',
  sequence: 'PNG 序列',
  sheet: '配音表',
  storyboard: '故事板',
};
