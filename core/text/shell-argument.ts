const HARMLESS = /^[\p{L}\p{N}_./][\p{L}\p{N}_./\\:\- （）《》，、：·]*$/u;

/**
 * A path as it stands in a command that is shown for copying. No quoting suits every shell, so one that would need
 * care is left for the writer to fill in.
 */
export function argumentOf(path: string, placeholder = '剧本.juben'): string {
  if (!HARMLESS.test(path)) return placeholder;
  return path.includes(' ') ? `"${path}"` : path;
}
