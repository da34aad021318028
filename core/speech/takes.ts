// Finds the file that a line is heard from.
import type { Asset, Dubbing, Take } from '../project/catalogue.js';
import { EVERY, lineKey, speakerKey } from './recording-name.js';
import { generatedName, voiceKey, voiceNamed } from './voices.js';

export interface Speaker {
  readonly name: string;
  readonly asset?: Asset;
  /** Its 声线, if the script has set that. */
  readonly voice?: string;
}

/** A line's text, in an object that lasts from one build to the next, so that it is hashed once. */
export interface Line {
  readonly value: string;
}

const names = new WeakMap<Line, Map<string, string>>();

function remembered(line: Line, purpose: string, work: () => string): string {
  const known = names.get(line) ?? new Map<string, string>();
  const name = known.get(purpose) ?? work();
  names.set(line, known.set(purpose, name));
  return name;
}

export const voiceNameOf = ({ voice, asset }: Speaker): string => voice ?? asset?.voice ?? '';

export function recordingOf({ recordings }: Dubbing, { name, asset }: Speaker, line: Line): Take | undefined {
  if (recordings.size === 0) return undefined;
  // An actor that is only made from an asset is somebody else.
  const others = asset ? [asset.name, ...asset.aliases] : [];
  for (const each of others.includes(name) ? others : [name]) {
    const takes = recordings.get(speakerKey(each)) ?? recordings.get(EVERY);
    const take = takes?.get(remembered(line, '', () => lineKey(line.value))) ?? takes?.get(EVERY);
    if (take) return take;
  }
  return undefined;
}

/** A recording wins, a damaged one too. Damaged generated speech counts as missing, so it is made again. */
export function takeFor(dubbing: Dubbing, speaker: Speaker, line: Line): Take | undefined {
  const recording = recordingOf(dubbing, speaker, line);
  if (recording ?? dubbing.generated.size === 0) return recording;
  const key = voiceKey(voiceNamed(dubbing.voices, voiceNameOf(speaker)));
  const take = dubbing.generated.get(remembered(line, key, () => generatedName(line.value, key)));
  return take && 'file' in take ? take : undefined;
}
