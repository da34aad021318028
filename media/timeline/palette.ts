// A canvas cannot use CSS variables, so the timeline reads the theme's colours, and again when the theme changes.
import { computed, signal } from '@preact/signals';

const NAMES = [
  'background',
  'text',
  'muted',
  'border',
  'font',
  'shot',
  'flow',
  'speech',
  'action',
  'change',
  'camera',
] as const;

export type Palette = Record<(typeof NAMES)[number], string>;

const style = signal(getComputedStyle(document.body));
const reread = (): void => {
  style.value = getComputedStyle(document.body);
};
new MutationObserver(reread).observe(document.documentElement, { attributeFilter: ['style'] });
new MutationObserver(reread).observe(document.body, { attributeFilter: ['class'] });
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', reread);

export const palette = computed(
  () => Object.fromEntries(NAMES.map((name) => [name, style.value.getPropertyValue(`--${name}`).trim()])) as Palette,
);
