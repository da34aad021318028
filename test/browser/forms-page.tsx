// The forms alone, on a text that the page holds. The test stands in for the extension.
import { computed, signal } from '@preact/signals';
import '@vscode/codicons/dist/codicon.css';
import { parse } from 'jsonc-parser';
import { render } from 'preact';
import { changed } from '../../core/particles/editing/change.js';
import { fileOf } from '../../core/particles/file.js';
import type { Desk, Selection } from '../../media/particles/desk.js';
import { ParticleForms } from '../../media/particles/forms/particle-forms.js';
import '../../media/styles/frame.css';
import '../../media/styles/theme.css';

const text = signal('');
const drafted = signal<string | undefined>(undefined);
const images = signal<string[]>([]);
const steps: string[] = [];

const desk: Desk = {
  text,
  images,
  file: computed(() => fileOf(parse(drafted.value ?? text.value))),
  editable: signal(true),
  selected: signal<Selection | undefined>({ list: 'systems', index: 0 }),
  addressOf: (image) => (images.value.includes(image) ? `/${image}` : undefined),
  draft: (change) => (drafted.value = change && changed(text.value, change)),
  edit(change) {
    drafted.value = undefined;
    steps.push((text.value = changed(text.value, change)));
  },
  reveal: () => undefined,
  ask: (request) => window.answer(request),
};

const bench = { text, drafted, images, steps };

declare global {
  interface Window {
    bench: typeof bench;
    answer(request: unknown): Promise<unknown>;
  }
}

window.bench = bench;
render(<ParticleForms desk={desk} reference={{ names: signal(['熊猫']), asset: signal(undefined) }} />, document.body);
