const TYPES: Readonly<Record<string, string>> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
  svg: 'image/svg+xml',
  mp4: 'video/mp4',
  m4v: 'video/mp4',
  mov: 'video/quicktime',
  webm: 'video/webm',
  mkv: 'video/x-matroska',
};

/** A file's media type, by its extension in any letter case. */
export const mediaTypeOf = (path: string): string =>
  TYPES[/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? ''] ?? 'application/octet-stream';

export const isSvg = (path: string): boolean => mediaTypeOf(path) === TYPES.svg;

/** The bundled font: its family, and its file in the folder of the bundles. */
export const FONT = { family: 'Juben Sans', file: 'juben-sans.ttf', weight: '100 900' } as const;
