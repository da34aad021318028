// The code action that writes a character's first graph and names it in its actor.json.
import { type URI, UriUtils } from 'langium';
import {
  type CodeAction,
  CodeActionKind,
  CreateFile,
  TextDocumentEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { readJson } from '../../../core/json/json-file.js';
import { addMember, nodeAt, spanOf } from '../../../core/json/tree.js';
import type { Asset } from '../../../core/project/catalogue.js';
import { type Edit, insert, replace } from '../../../core/text/span.js';
import type { SharedServices } from '../../module.js';
import { textEditsOf } from '../../text-edits.js';
import type { OpenProject } from '../../workspace/projects.js';
import { layOut } from '../offer.js';
import { type Starter, starterFor } from './starter.js';

export const WRITE_GRAPH = `${CodeActionKind.RefactorRewrite}.graph`;

export const starterText = ({ graph }: Starter): string => `${layOut(graph, '  ')}\n`;
export const starterTitle = ({ name }: Asset, { clips }: Starter): string =>
  `给${name}写一张动画图（${clips.join('、')}）`;

const GRAPH_NAME = '走跑.graph.json';

const asText = (text: string): string => text;

function edited(uri: URI, text: string, edit: Edit): TextDocumentEdit {
  const textDocument = TextDocument.create(uri.toString(), 'json', 0, text);
  return TextDocumentEdit.create({ uri: textDocument.uri, version: null }, textEditsOf({ textDocument }, [edit]));
}

/** Creation fails rather than overwrite a file that has appeared meanwhile. */
const created = (uri: URI, text: string): NonNullable<WorkspaceEdit['documentChanges']> => [
  CreateFile.create(uri.toString()),
  edited(uri, '', insert(0, text)),
];

/** Undefined for an actor.json that is broken, or that names a graph already. */
function naming(text: string, name: string): Edit | undefined {
  const { root, brokenAt } = readJson(text);
  if (brokenAt !== undefined) return undefined;
  if (!root) return insert(text.length, `${text.trim() ? '\n' : ''}${layOut({ graph: name }, '  ')}\n`);
  const written = nodeAt(root, 'graph');
  if (written) return written.value === '' ? replace(spanOf(written), JSON.stringify(name)) : undefined;
  return root.type === 'object' ? addMember(text, root, 'graph', name) : undefined;
}

/** Offered for a character that can walk and has no graph. */
export function starterActions(shared: SharedServices, project: OpenProject, asset: Asset): CodeAction[] {
  const files = shared.workspace.ProjectFiles;
  const canCreate = shared.lsp.LanguageServer.client.workspace?.workspaceEdit?.resourceOperations?.includes('create');
  const actorUri = project.places.get(asset.name)?.actorUri;
  const hasGraph = project.library.animationFiles.some((file) => file.is === 'graph' && file.asset.name === asset.name);
  const starter = canCreate && !hasGraph ? starterFor(asset) : undefined;
  if (!actorUri || !starter?.moves) return [];

  const graphUri = UriUtils.joinPath(UriUtils.dirname(actorUri), GRAPH_NAME);
  const text = files.read(actorUri, asText);
  const edit = naming(text ?? '', GRAPH_NAME);
  if (!edit || files.isFile(graphUri) || (text === undefined && files.isFile(actorUri))) return [];
  const documentChanges = [
    ...created(graphUri, starterText(starter)),
    ...(text === undefined ? created(actorUri, edit.text) : [edited(actorUri, text, edit)]),
  ];
  return [{ title: starterTitle(asset, starter), kind: WRITE_GRAPH, edit: { documentChanges } }];
}
