import { distance } from 'fastest-levenshtein';
import { pinyin, polyphonic } from 'pinyin-pro';

const readingsByCharacter = new Map<string, readonly string[]>();

/** Every toneless reading of one character. Anything but a Han character reads as itself. */
export function readingsOf(character: string): readonly string[] {
  let readings = readingsByCharacter.get(character);
  if (!readings) {
    const isHan = /\p{Script=Han}/u.test(character);
    const found = isHan ? polyphonic(character, { toneType: 'none', type: 'array', v: true })[0] : undefined;
    readings = found?.length ? [...new Set(found)] : [character.toLowerCase()];
    readingsByCharacter.set(character, readings);
  }
  return readings;
}

/** How a name is usually read, without tones: equal for 小满 and 小曼. */
export function soundOf(name: string): string {
  let sound = sounds.get(name);
  if (sound === undefined) {
    if (sounds.size > 50_000) sounds.clear();
    sounds.set(name, (sound = pinyin(name, { toneType: 'none', type: 'array', v: true }).join(' ').toLowerCase()));
  }
  return sound;
}

const sounds = new Map<string, string>();

/** Finds a name by how it sounds. Sounds are worked out only once one is looked up. */
export class Homophones {
  private readonly waiting: string[] = [];
  private readonly bySound = new Map<string, string>();

  add(name: string): void {
    this.waiting.push(name);
  }

  find(name: string): string | undefined {
    for (const added of this.waiting.splice(0)) this.bySound.set(soundOf(added), added);
    return this.bySound.get(soundOf(name));
  }
}

// Many speakers merge these pairs, and input methods offer both.
const blur = (reading: string): string => reading.replace(/^([zcs])h/, '$1').replace(/ng$/, 'n');

function soundGap(a: string, b: string): number {
  if (a === b) return 0;
  const [ours, theirs] = [readingsOf(a), readingsOf(b)];
  if (ours.some((reading) => theirs.includes(reading))) return 0.2;
  return ours.some((reading) => theirs.some((other) => blur(reading) === blur(other))) ? 0.4 : 1;
}

/** How far a typed word is from a known one, in characters. A homophone counts as a fraction of one. */
export function gapBetween(typed: string, known: string): number {
  const [ours, theirs] = [[...typed], [...known]];
  const bySpelling = distance(typed.toLowerCase(), known.toLowerCase());
  if (ours.length !== theirs.length) {
    const leftInPinyin = /^[a-z]{2,}$/i.test(typed) && soundOf(known).replaceAll(' ', '') === typed.toLowerCase();
    return leftInPinyin ? 0.3 : bySpelling;
  }
  const swapped = bySpelling === 2 && [...ours].sort().join('') === [...theirs].sort().join('');
  const bySound = ours.reduce((sum, character, i) => sum + soundGap(character, theirs[i] ?? ''), 0);
  return Math.min(swapped ? 0.9 : bySpelling, bySound);
}

export interface Likeness {
  /** The known words that the typed one may stand for, the likeliest first. */
  readonly guesses: readonly string[];
  /** The likeliest guess, where no other is as close. */
  readonly clear?: string;
}

export function resembling(typed: string, known: Iterable<string>): Likeness {
  const ranked: [word: string, gap: number][] = [];
  for (const word of typed.length > 40 ? [] : new Set(known)) {
    const longest = Math.max(typed.length, word.length);
    const gap = gapBetween(typed, word);
    if (word !== typed && gap <= (longest <= 4 ? 1.2 : 2.2) && gap < Math.min(longest, word.length + 1)) {
      ranked.push([word, gap]);
    }
  }
  ranked.sort((a, b) => a[1] - b[1]);
  const [best, second] = ranked;
  return {
    guesses: ranked.slice(0, 3).map(([word]) => word),
    clear: best && (!second || second[1] > best[1]) ? best[0] : undefined,
  };
}
