/** Red, green, blue and alpha, each to 255, from `#RRGGBB` or `#RRGGBBAA`. */
export function parseColour(text: string, missingAlpha = 255): number[] | undefined {
  const digits = /^#([\da-f]{6}(?:[\da-f]{2})?)$/i.exec(text.normalize('NFKC').trim())?.[1];
  if (!digits) return undefined;
  return [0, 2, 4, 6].map((at) => (at < digits.length ? parseInt(digits.slice(at, at + 2), 16) : missingAlpha));
}

export function formatColour(rgba: readonly number[]): string {
  const byte = (level: number): string =>
    Math.round(Math.min(255, Math.max(0, level)))
      .toString(16)
      .padStart(2, '0');
  return `#${rgba.map(byte).join('').toUpperCase()}`;
}
