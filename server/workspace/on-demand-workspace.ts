import { DefaultWorkspaceManager } from 'langium';

/** Reads nothing at start-up: a project is found from the file that is opened, wherever the window's folders are. */
export class OnDemandWorkspace extends DefaultWorkspaceManager {
  protected override traverseFolder(): Promise<void> {
    return Promise.resolve();
  }
}
