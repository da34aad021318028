import { URI } from 'langium';
import { DefaultDocumentUpdateHandler } from 'langium/lsp';
import type { DidChangeWatchedFilesParams, TextDocumentChangeEvent } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { SharedServices } from '../module.js';

export class ProjectUpdateHandler extends DefaultDocumentUpdateHandler {
  constructor(private readonly services: SharedServices) {
    super(services);
  }

  /** Unsaved text is gone with its editor, so the disk counts again. */
  didCloseDocument(event: TextDocumentChangeEvent<TextDocument>): void {
    this.services.workspace.ProjectFiles.forget(URI.parse(event.document.uri));
    this.didChangeContent(event);
  }

  /** Most changes in a workspace touch no project, and must not interrupt a build. */
  override didChangeWatchedFiles({ changes }: DidChangeWatchedFilesParams): void {
    const { ProjectFiles, TextDocuments } = this.services.workspace;
    const touched = changes.flatMap(({ uri }) => ProjectFiles.forget(URI.parse(uri)));
    if (touched.length > 0)
      this.fireDocumentUpdate(
        touched.filter((uri) => !TextDocuments.get(uri)),
        [],
      );
  }
}
