/** Makes a writer's text safe inside one line or table cell of Markdown: no link, image, HTML or emphasis survives. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_{}[\]()<>#+\-.!|~&$:@]/g, '\\$&').replace(/\s*[\r\n]\s*/g, ' ');
}

/** A table of cells that are Markdown already. */
export function markdownTable(head: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
