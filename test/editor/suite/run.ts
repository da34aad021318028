import path from 'node:path';
import Mocha from 'mocha';
import * as vscode from 'vscode';
import { PATIENCE_MS } from '../driver/host.js';

/** The bundled test files, which suite.test.ts fills in. */
declare const SUITE_FILES: string[];

/** VS Code calls this, and exits with 1 if it rejects. */
export async function run(): Promise<void> {
  const mocha = new Mocha({
    timeout: PATIENCE_MS,
    slow: PATIENCE_MS,
    color: false,
    failZero: true,
    forbidOnly: true,
    forbidPending: true,
    rootHooks: {
      async afterEach() {
        for (const { tabs } of vscode.window.tabGroups.all) {
          for (let left = tabs.length; left > 0; left--) {
            await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
          }
        }
      },
    },
  });
  for (const file of SUITE_FILES) mocha.addFile(path.join(__dirname, file));
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} of the suite's tests failed.`);
}
