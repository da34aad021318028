import { signal } from '@preact/signals';
import { FONT } from '../../core/images/formats.js';

/** Text is laid out only after this, or its lines would first break by another font's widths. */
export const fontSettled = signal(false);

async function load(): Promise<Blob | undefined> {
  try {
    const response = await fetch(`${document.body.dataset.base ?? ''}/${FONT.file}`);
    const bytes = await response.arrayBuffer();
    document.fonts.add(await new FontFace(FONT.family, bytes, { weight: FONT.weight }).load());
    return new Blob([bytes], { type: 'font/ttf' });
  } catch (error) {
    // The system's fonts stand in.
    console.warn(FONT.file, error);
    return undefined;
  } finally {
    fontSettled.value = true;
  }
}

export const font = load();

/** The font as a data URL, which is the only way for an SVG image to have it. */
export async function fontUrl(): Promise<string | undefined> {
  const blob = await font;
  if (!blob) return undefined;
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  return typeof reader.result === 'string' ? reader.result : undefined;
}
