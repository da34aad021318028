// Works a real VS Code with keys and clicks, as a writer does. Every step waits for its effect, never for a fixed time.
import path from 'node:path';
import type { FrameLocator, Locator, Page } from 'playwright-core';
import { ROOT } from '../../../scripts/project.mjs';
import { PATIENCE_MS } from './host.js';
import { host, prepareSession, type WorkspaceOptions } from './session.js';

export interface EditorOptions extends WorkspaceOptions {
  /** A packed extension to install. Without one, the checkout is loaded as it was last built. */
  readonly vsix?: string;
  /** False opens the workspace in Restricted Mode. */
  readonly trusted?: boolean;
  readonly size?: { readonly width: number; readonly height: number };
  readonly scale?: number;
  /** The only folder that the editor finds programs in. */
  readonly programs?: string;
}

/** How long one try of a step may take before its keys are pressed again. */
const TRY_MS = 5000;

export async function startEditor(options: EditorOptions = {}): Promise<Editor> {
  const { vsix, trusted = true, size = { width: 1440, height: 900 }, scale, programs } = options;
  const { profile, workspace, remove } = await prepareSession(options);
  let close = remove;
  try {
    if (vsix) await host.install(profile, vsix);
    const workbench = await host.open({
      profile,
      workspace,
      trusted,
      scale,
      programs,
      checkout: vsix ? undefined : ROOT,
    });
    close = () => workbench.close().finally(remove);
    const { page } = workbench;
    page.setDefaultTimeout(PATIENCE_MS);
    await page.setViewportSize(size);
    await page.locator('.explorer-folders-view').waitFor();
    return new Editor(page, workspace, close);
  } catch (error) {
    await close();
    throw error;
  }
}

export class Editor {
  constructor(
    readonly page: Page,
    /** The scratch folder that holds the test's files. */
    readonly workspace: string,
    readonly close: () => Promise<void>,
  ) {}

  /** The inside of the visible webview. */
  get webview(): FrameLocator {
    return this.page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame');
  }

  /** The text editor of the first group, where scripts open. */
  get text(): Locator {
    return this.page.locator('.editor-group-container').first().locator('.editor-instance .monaco-editor').first();
  }

  squiggles(severity: 'error' | 'warning' | 'info' = 'error'): Locator {
    return this.text.locator(`.squiggly-${severity}`);
  }

  /** Opens a file by its path in the workspace. */
  async open(file: string): Promise<void> {
    const name = path.basename(file);
    await this.pick(path.join(this.workspace, file), name);
    await this.page.locator('.editor-group-container.active .tab.active', { hasText: name }).waitFor();
    await this.page.locator('.editor-group-container.active .monaco-editor.focused').waitFor();
  }

  /** Runs a command by its title in the palette, such as `Juben: Open Preview to the Side`. */
  async command(title: string): Promise<void> {
    await this.pick(`>${title}`, title);
  }

  /** Clicks a row of the list that a command has opened. */
  async choose(label: string): Promise<void> {
    await this.page.locator('.quick-input-list .monaco-list-row:visible', { hasText: label }).first().click();
  }

  /** Types a folder into the open file dialog, until that lists `entry`. The dialog overwrites what is typed early. */
  async browseTo(folder: string, entry: string): Promise<void> {
    const rows = this.page.locator('.quick-input-list .monaco-list-row:visible');
    await rows.filter({ hasText: '..' }).waitFor();
    const input = this.page.locator('.quick-input-box input');
    await this.repeatUntil(rows.filter({ hasText: entry }), async () => {
      await input.clear();
      await input.fill(folder + path.sep);
    });
  }

  async clearNotifications(): Promise<void> {
    if ((await this.page.locator('.notification-toast').count()) > 0)
      await this.command('Notifications: Clear All Notifications');
  }

  /** The lines on the first group's screen, from the top. The editor keeps them in the page in any order. */
  async lines(): Promise<string[]> {
    return this.text
      .locator('.view-lines > .view-line')
      .evaluateAll((lines: HTMLElement[]) =>
        lines.sort((a, b) => a.offsetTop - b.offsetTop).map((line) => line.textContent.replaceAll('\u00A0', ' ')),
      );
  }

  /** Puts the cursor in the first group's editor. Lines and columns count from 1. */
  async goTo(line: number, column = 1): Promise<void> {
    await this.command('View: Focus First Editor Group');
    await this.pick(`:${line}`, `line ${line}`);
    // The editor gets the keys back a moment after the palette closes.
    await this.page.locator('.editor-group-container.active .monaco-editor.focused').waitFor();
    // Go to Line's own columns count a Chinese character twice.
    await this.press(...Array<string>(column - 1).fill('ArrowRight'));
  }

  /** Commits text at the cursor in one piece, as an input method does. */
  async type(text: string): Promise<void> {
    await this.page.keyboard.insertText(text);
  }

  /** Composes keys in an input method's window, as Chromium reports them, and then commits a text in their place. */
  async compose(keys: string, text: string): Promise<void> {
    const input = await this.page.context().newCDPSession(this.page);
    for (let end = 1; end <= keys.length; end++) {
      await input.send('Input.imeSetComposition', { text: keys.slice(0, end), selectionStart: end, selectionEnd: end });
    }
    await input.send('Input.insertText', { text });
    await input.detach();
  }

  /** Presses keys in turn, in Playwright's notation: `press('ControlOrMeta+K', 'V')`. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Shows the hover at the cursor, and gives its text once that holds `expected`. */
  async hover(expected: string | RegExp = /\S/): Promise<string> {
    const hover = this.page.locator('.monaco-hover:visible', { hasText: expected }).first();
    await this.repeatUntil(hover, () => this.press('Escape', 'ControlOrMeta+K', 'ControlOrMeta+I'));
    return hover.innerText();
  }

  /** Shows the suggestions at the cursor, and gives the visible labels once one of them holds `expected`. */
  async suggestions(expected: string | RegExp = /\S/): Promise<string[]> {
    const labels = this.page.locator('.suggest-widget.visible .monaco-list-row .label-name');
    await this.repeatUntil(labels.filter({ hasText: expected }).first(), () => this.press('Escape', 'Control+Space'));
    return labels.allInnerTexts();
  }

  /** Presses the preview button in the editor's title bar, and gives the panel once it shows a picture or a ledger. */
  async openPreview(): Promise<FrameLocator> {
    await this.page.locator('.editor-actions [aria-label^="Open Preview to the Side"]').first().click();
    await this.webview.locator('#scene[data-frame], #ledger, #particle-stage[data-frame]').first().waitFor();
    return this.webview;
  }

  /** Moves the panel's playhead, and waits for the picture. */
  async seek(frame: number): Promise<void> {
    await this.webview.locator('#scrub').fill(String(frame));
    await this.webview.locator(`#scene[data-frame="${frame}"]`).waitFor();
  }

  async screenshot(file: string): Promise<void> {
    await this.page.screenshot({ path: file });
  }

  private async pick(query: string, label: string): Promise<void> {
    const input = this.page.locator('.quick-input-box input');
    const row = this.page.locator('.quick-input-list .monaco-list-row:visible', { hasText: label }).first();
    await this.repeat(async () => {
      // An open palette does not learn of commands that an extension adds later.
      if (await input.isVisible()) await this.press('Escape');
      await this.press('F1');
      await input.fill(query, { timeout: TRY_MS });
      // Whatever takes the focus closes the palette. A click that was made is not made again, however slow it was.
      await row.click({ timeout: TRY_MS }).catch((error: unknown) => {
        if (!String(error).includes('performing click action')) throw error;
      });
    });
  }

  /** Keys pressed while the workbench or an extension is still starting are lost, so they are pressed again. */
  private repeatUntil(effect: Locator, act: () => Promise<void>): Promise<void> {
    return this.repeat(() => act().then(() => effect.waitFor({ timeout: TRY_MS })));
  }

  private async repeat(attempt: () => Promise<void>): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      try {
        await attempt();
        return;
      } catch (error) {
        if (Date.now() > deadline || this.page.isClosed()) throw error;
      }
    }
  }
}
