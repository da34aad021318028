import type { FileSystemProvider, URI } from 'langium';
import { NodeFileSystem } from 'langium/node';
import { decodeText } from '../../core/text/decode.js';

/** The disk, with text in any encoding that writers' editors save. */
export function decodingFileSystem(): FileSystemProvider {
  const disk = NodeFileSystem.fileSystemProvider();
  return Object.assign(disk, {
    readFile: async (uri: URI): Promise<string> => decodeText(await disk.readBinary(uri)),
    readFileSync: (uri: URI): string => decodeText(disk.readBinarySync(uri)),
  });
}
