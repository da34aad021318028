import * as vscode from 'vscode';
import { isParticleFile } from '../particles/particle-files.js';

/** Longer than the language client holds back news of files, so that the server has heard it first. */
const SETTLE_MS = 500;

/** A quick look that may say yes too often: the server decides. The manifest has the same pattern for its button. */
export const isCharacterFile = (uri: vscode.Uri): boolean =>
  uri.scheme === 'file' && !isParticleFile(uri) && /\/素材\/[^/]+\/.+\.(json|atlas|atlas\.txt)$/i.test(uri.path);

/** A character that is shown without a script has no build to announce that its art has changed. */
export function watchArt(changed: () => void): vscode.Disposable {
  let timer: NodeJS.Timeout | undefined;
  const settle = (): void => {
    clearTimeout(timer);
    timer = setTimeout(changed, SETTLE_MS);
  };
  const art = vscode.workspace.createFileSystemWatcher('**/素材/**');
  const listeners = [art.onDidCreate, art.onDidChange, art.onDidDelete].map((event) => event(settle));
  return vscode.Disposable.from(art, ...listeners, { dispose: () => clearTimeout(timer) });
}
