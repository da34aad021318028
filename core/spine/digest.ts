import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

/** A short name for a text, equal only for equal texts. */
export const digestOf = (text: string): string => bytesToHex(sha256(text)).slice(0, 32);
