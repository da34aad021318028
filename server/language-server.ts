import { eagerLoad } from 'langium';
import { DefaultLanguageServer, type LangiumServices } from 'langium/lsp';

export class LightLanguageServer extends DefaultLanguageServer {
  /** Loading each language whole would build parsers that are never used, such as Langium's own for completion. */
  protected override eagerLoadServices(): void {
    eagerLoad(this.services);
    // Features listen for the client's capabilities, so they must exist before those are announced.
    for (const language of this.services.ServiceRegistry.all) eagerLoad((language as LangiumServices).lsp);
  }
}
