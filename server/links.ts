// The answers to "go to definition", for scripts and configs.
import { UriUtils } from 'langium';
import type { Location, LocationLink, Range } from 'vscode-languageserver';
import type { Origin } from '../core/graph/data.js';
import type { Place } from '../core/project/inventory.js';
import { LineIndex } from '../core/text/line-index.js';
import type { SharedServices } from './module.js';
import type { OpenProject } from './workspace/projects.js';

const FILE_START: Range = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

const linesOf = (text: string): LineIndex => new LineIndex(text);

export function placeOf({ workspace }: SharedServices, { root }: OpenProject, origin: Origin): Place | undefined {
  const uri = root && UriUtils.joinPath(root.uri, origin.path);
  const lines = uri && workspace.ProjectFiles.read(uri, linesOf);
  const range = lines && { start: lines.positionAt(origin.start), end: lines.positionAt(origin.end) };
  return range && { uri: uri.toString(), range };
}

/** A client that knows no links reads the same answer as a location. `whole` is all that declares the name. */
export function linkTo(
  { lsp }: SharedServices,
  from: Range,
  { uri, range = FILE_START }: Place,
  whole: Range = range,
): LocationLink & Partial<Location> {
  const link = { originSelectionRange: from, targetUri: uri, targetSelectionRange: range, targetRange: whole };
  return lsp.LanguageServer.client.textDocument?.definition?.linkSupport ? link : { ...link, uri, range };
}
