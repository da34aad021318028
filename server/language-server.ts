import { eagerLoad } from 'langium';
import { DefaultLanguageServer } from 'langium/lsp';

export class LightLanguageServer extends DefaultLanguageServer {
  /** Loading each language whole would build parsers that are never used, such as Langium's own for completion. */
  protected override eagerLoadServices(): void {
    eagerLoad(this.services);
  }
}
