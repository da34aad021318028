import type { Clause } from '../syntax/script.js';

/** Who has been brought on stage, going by the order of the text alone, so that it needs no build. */
export class Presence {
  /** The latest to enter or speak comes last. */
  readonly names = new Set<string>();
  /** The names that the script creates from templates. */
  readonly created = new Set<string>();
  private subjects: readonly string[] = [];

  follow({ read: { phrase } }: Clause): void {
    if (!phrase) return;
    const { command, operands } = phrase;
    const namesAt = (slot: number): string[] =>
      (operands[slot]?.entities ?? []).filter(({ owned }) => !owned).map(({ name }) => name);
    const [first] = command.parts;
    if (typeof first === 'object' && first.subject && operands[0]) this.subjects = namesAt(0);
    switch (command.id) {
      case 'create':
        this.subjects = namesAt(1);
        for (const name of this.subjects) this.created.add(name);
        break;
      case 'enter':
      case 'say':
        for (const name of this.subjects) if (this.names.delete(name) || command.id === 'enter') this.names.add(name);
        break;
      case 'exit':
        for (const name of this.subjects) this.names.delete(name);
        break;
      case 'clear':
      case 'switchStage':
        this.names.clear();
        break;
      case 'clearExcept':
        for (const name of this.names) if (!namesAt(0).includes(name)) this.names.delete(name);
        break;
      default:
    }
  }
}
