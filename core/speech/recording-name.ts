// The name of the file that holds a line's recording.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

export const RECORDINGS_FOLDER = '配音';

/** The key for all speakers or all lines, which a folder that cannot be read is kept under. */
export const EVERY = '/';

/** In bytes of UTF-8. File systems allow 255, and Windows little more than that for a whole path. */
const LONGEST_NAME = 120;
const KEPT_CHARACTERS = 20;

/** Windows keeps these names for devices, whatever follows the dot. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

export const digestOf = (text: string, digits: number): string => bytesToHex(sha256(text)).slice(0, digits);

const lettersOf = (text: string): string => text.normalize('NFKC').replace(/[^\p{L}\p{N}\p{Mc}]/gu, '');

const bytesOf = (character: string): number =>
  character.length > 1 ? 4 : character < '\u0080' ? 1 : character < '\u0800' ? 2 : 3;

/** A name's letters and digits. Where they are too many or none, a digest tells it from other names. */
function stemOf(text: string): string {
  const letters = lettersOf(text);
  if (letters === '') return `无字-${digestOf(text.normalize('NFKC').trim(), 6)}`;
  if (DEVICE.test(letters)) return `${letters}_`;
  const fits =
    letters.length <= LONGEST_NAME / 3 || [...letters].reduce((sum, one) => sum + bytesOf(one), 0) <= LONGEST_NAME;
  return fits ? letters : `${[...letters].slice(0, KEPT_CHARACTERS).join('')}-${digestOf(letters.toLowerCase(), 6)}`;
}

/** A speaker's name, as far as a folder can bear it. */
function folderOf(speaker: string): string {
  const name = speaker.replace(/[\\/:*?"<>|\p{Cc}]|^[.~]|[. ~]$/gu, '_');
  return DEVICE.test(name) || name.length > LONGEST_NAME / 3 ? stemOf(name) : name;
}

/** From the project's folder, such as 配音/阿禾/早上好.wav. */
export const recordingPath = (speaker: string, text: string): string =>
  `${RECORDINGS_FOLDER}/${folderOf(speaker)}/${stemOf(text)}.wav`;

/** What a speaker and the speaker's folder have in common. */
export const speakerKey = (name: string): string => folderOf(name).normalize('NFKC').toLowerCase();

/** What a line has in common with its file's name, whether that is the whole line or the shortened name. */
export const lineKey = (text: string): string => lettersOf(stemOf(text)).toLowerCase();
