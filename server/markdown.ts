/** Makes a writer's text safe inside one line or table cell of Markdown: no link, image, HTML or emphasis survives. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_{}[\]()<>#+\-.!|~&$:@]/g, '\\$&').replace(/\s*[\r\n]\s*/g, ' ');
}

/** A table of cells that are Markdown already. */
export function markdownTable(head: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  // A hover centres a table's heads and leaves no gap between its columns.
  const padded = head.map((cell) => `&emsp;${cell}&emsp;`);
  return [padded, head.map(() => ':-:'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
