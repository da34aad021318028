/** Why a line was not spoken, in words for the writer. */
export class SpeechFault extends Error {
  constructor(
    message: string,
    /** Whether it has nothing to do with the line, so that the next is likely to fail too. */
    readonly lasting = false,
    readonly wantsKey?: string,
  ) {
    super(message);
  }
}

/** The start of what a program or a server said, on one line. */
export function quoted(said: string): string {
  const words = [...said.replace(/[\s\p{Cc}]+/gu, ' ').trim()];
  return words.length === 0 ? '' : `（${words.slice(0, 200).join('')}${words.length > 200 ? '…' : ''}）`;
}
