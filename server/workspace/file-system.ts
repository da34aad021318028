import { resolve } from 'node:path';
import { type FileSystemProvider, URI } from 'langium';
import { NodeFileSystem } from 'langium/node';
import { decodeText } from '../../core/text/decode.js';

/** A path's URI as an editor spells it, so that the two compare equal: on Windows the drive is in lower case. */
export const uriOf = (path: string): URI => URI.parse(URI.file(resolve(path)).toString());

/** The disk, with text in any encoding that writers' editors save. */
export function decodingFileSystem(): FileSystemProvider {
  const disk = NodeFileSystem.fileSystemProvider();
  return Object.assign(disk, {
    readFile: async (uri: URI): Promise<string> => decodeText(await disk.readBinary(uri)),
    readFileSync: (uri: URI): string => decodeText(disk.readBinarySync(uri)),
  });
}
