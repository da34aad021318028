export const INK = '#3B3147';
export const PAPER = '#FFFAF0';
export const LINE_WIDTH = 5;

/** A number that depends only on a name and a purpose, so that an actor looks the same in every film. */
export function hashOf(name: string, purpose: string): number {
  let hash = 0x811c9dc5;
  for (const character of `${purpose}/${name}`) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  // FNV's low bits, which choose from a short list, ignore a Han character's high bits until they are mixed in.
  hash = Math.imul(hash ^ (hash >>> 16), 0x45d9f3b);
  return (hash ^ (hash >>> 16)) >>> 0;
}

export const pick = <T>(choices: readonly T[], name: string, purpose: string): T =>
  choices[hashOf(name, purpose) % choices.length] as T;

/** Each is light enough to carry writing in ink. */
export const BRIGHTS = [
  '#FF8F7E',
  '#FFB45C',
  '#FFD966',
  '#A8D672',
  '#62CFA8',
  '#6CCBE0',
  '#82AEF5',
  '#B49CF2',
  '#F59BC7',
] as const;
export const HAIR_COLOURS = ['#54435E', '#7A4E38', '#B8703F', '#E6B655', '#48608F', '#C9605A', '#D9D5E6'] as const;
export const SKIN_COLOURS = ['#FFE6D1', '#FFDDBF', '#F8CFA9'] as const;
export const TROUSER_COLOURS = ['#566A9C', '#75608F', '#4F7F80', '#8A6A55'] as const;
