import { batch, computed, signal } from '@preact/signals';
import { applyEdits, parse, type JSONPath, type ParseError } from 'jsonc-parser';
import type { Selection } from '../../core/panel/particles/handles.js';
import type { FromParticles, ToParticles } from '../../core/panel/particles/messages.js';
import type { ParticlesPreview } from '../../core/panel/particles/preview.js';
import { WorkingText } from '../../core/panel/particles/working-text.js';
import type { ParticleFile } from '../../core/particles/data.js';
import { fileOf } from '../../core/particles/file.js';
import { urlOfFile } from '../art/browser-decoders.js';
import type { Host } from '../host/host.js';
import { words } from '../words.js';
import type { Change, Desk } from './desk.js';

type Shown = ParticlesPreview & { readonly folder: string };

/** An empty file counts as a pair of braces. */
function objectIn(text: string): object | undefined {
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  return errors.length === 0 && typeof json === 'object' && json && !Array.isArray(json) ? json : undefined;
}

/** The desk on a document that a host holds. */
export class DocumentDesk implements Desk {
  readonly shown = signal<Shown | undefined>(undefined);
  readonly text = signal('');
  readonly selected = signal<Selection | undefined>(undefined);
  /** Whether the last edit could not be made. */
  readonly refused = signal(false);
  /** The last text that could be read. */
  private readonly sound = signal<string | undefined>(undefined);
  private readonly drafted = signal<string | undefined>(undefined);
  private readonly pictures = signal<Shown['images']>({});
  readonly isBroken = computed(() => this.sound.value !== this.text.value);
  readonly hasFile = computed(() => this.sound.value !== undefined);
  readonly editable = computed(() => this.host.edits && !this.isBroken.value);
  readonly images = computed(() => Object.keys(this.pictures.value));
  readonly file = computed((): ParticleFile | undefined => {
    const [text, pictures] = [this.drafted.value ?? this.sound.value, new Map(Object.entries(this.pictures.value))];
    return text === undefined ? undefined : fileOf(objectIn(text), (path) => pictures.get(path));
  });
  private readonly working = new WorkingText();
  private readonly questions = new Map<number, (reply: Extract<ToParticles, { did: 'ask' }>) => void>();
  private lastQuestion = 0;
  private uri = '';

  constructor(private readonly host: Host) {}

  get hasEditor(): boolean {
    return this.host.edits;
  }

  show(uri: string, shown: Shown): void {
    if (uri === this.uri) this.working.heard(shown);
    else {
      this.uri = uri;
      this.working.open(shown);
      this.sound.value = this.drafted.value = undefined;
      this.selected.value = { list: 'systems', index: 0 };
      this.refused.value = false;
    }
    this.shown.value = shown;
    if (JSON.stringify(shown.images) !== JSON.stringify(this.pictures.value)) this.pictures.value = shown.images;
    this.settle();
  }

  receive(message: ToParticles): void {
    if (message.did === 'ask') {
      this.questions.get(message.id)?.(message);
      this.questions.delete(message.id);
      return;
    }
    if (!this.working.answered(message.id, message.version)) this.refused.value = true;
    this.settle();
  }

  addressOf(image: string): string | undefined {
    const [file, folder] = [this.pictures.value[image]?.file, this.shown.value?.folder];
    return file && folder !== undefined ? urlOfFile(folder, file) : undefined;
  }

  draft(change: Change | undefined): void {
    const text = this.text.peek();
    this.drafted.value = change && this.editable.peek() ? applyEdits(text, [...change(text)]) : undefined;
  }

  edit(change: Change): void {
    const edit = this.editable.peek() ? this.working.edit(change(this.working.text)) : undefined;
    if (edit) this.send(edit);
    batch(() => {
      this.drafted.value = undefined;
      this.refused.value = false;
      this.settle();
    });
  }

  reveal(path: JSONPath): void {
    this.send({ do: 'reveal', path });
  }

  ask(request: unknown): Promise<unknown> {
    if (!this.host.edits) return Promise.reject(new Error(words.particles.readOnly));
    return new Promise((resolve, reject) => {
      const id = ++this.lastQuestion;
      this.questions.set(id, ({ answer, failure }) =>
        failure === undefined ? resolve(answer) : reject(new Error(failure)),
      );
      this.send({ do: 'ask', id, request });
    });
  }

  send(message: FromParticles): void {
    this.host.send({ type: 'particles', uri: this.uri, message });
  }

  private settle(): void {
    const { text } = this.working;
    // A draft was worked out on the text before.
    if (text !== this.text.peek()) this.drafted.value = undefined;
    this.text.value = text;
    if (text !== this.sound.peek() && objectIn(text)) this.sound.value = text;
    const [selected, file] = [this.selected.peek(), this.file.peek()];
    if (!selected || !file) return;
    const last = file[selected.list].length - 1;
    if (selected.index > last) this.selected.value = last < 0 ? undefined : { ...selected, index: last };
  }
}
