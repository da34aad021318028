// Keeps a writer's words as they are in the places where VS Code reads markup.

/** A notification turns `[text](address)` into a link, which can run a command. */
export const plain = (text: string): string => text.replaceAll('](', '] (');

/** A list to pick from turns `$(name)` into an icon. */
export const plainLabel = (text: string): string => text.replace(/\$\([\w-]+(~\w+)?\)/g, '\\$&');
