/** What a writer does in VS Code, with the mouse and the keyboard. */

import { readFileSync } from "node:fs";
import path from "node:path";
import type { FrameLocator, Locator, Page } from "playwright-core";

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
/** For a step that is repeated until it works. */
const ATTEMPT = { timeout: 5000 };

/** VS Code drops keys and closes pop-ups while it is loading, so a gesture may need repeating. */
export async function eventually(attempt: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      await attempt();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}

export class Workbench {
  private file = "";

  constructor(
    readonly page: Page,
    readonly root: string,
  ) {}

  get status(): Locator {
    return this.page.locator('[id="kotobako.kotobako.status"]');
  }

  get view(): FrameLocator {
    return this.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }

  result(text: string): Locator {
    const sentence = this.view.locator(".sentence", { hasText: text });
    return this.view.locator("#sentences .card", { has: sentence });
  }

  wording(text: string): Locator {
    return this.view.locator(".wording", { has: this.view.locator(".text", { hasText: text }) });
  }

  /** A row of the Problems panel. */
  problem(text: string): Locator {
    return this.page.locator(".markers-panel .monaco-list-row", { hasText: text }).first();
  }

  /** The panel draws only the rows in sight, so a test narrows it to those that it wants. */
  async filterProblems(text: string): Promise<void> {
    await this.page.locator(".part.panel").getByPlaceholder("Filter").fill(text);
  }

  /** A row of the terminology view. */
  row(text: string | RegExp): Locator {
    return this.page.locator(".customview-tree .monaco-list-row", { hasText: text });
  }

  /** The view loses a click that comes as it refreshes, so this repeats until `effect` shows. */
  async clickRow(row: Locator, effect: Locator, button?: string): Promise<void> {
    await eventually(async () => {
      if (!(await effect.isVisible())) {
        await row.hover(ATTEMPT);
        await (button ? row.getByRole("button", { name: button }) : row).click(ATTEMPT);
      }
      await effect.waitFor(ATTEMPT);
    });
  }

  /** An editor group, counted from the left. */
  column(index: number): Locator {
    return this.page.locator(".editor-group-container").nth(index);
  }

  read(file: string): string {
    return readFileSync(path.join(this.root, file), "utf8");
  }

  line(text: string): Locator {
    return this.page.locator(".editor-instance .view-line", { hasText: text });
  }

  notification(text: string): Locator {
    return this.page.locator(".notification-list-item:visible", { hasText: text });
  }

  /** Pop-ups fade, so this looks in the list that keeps them. It closes the list again. */
  async notified(text: string, button?: string): Promise<void> {
    const center = this.page.locator(".notifications-center.visible");
    const item = center.locator(".notification-list-item", { hasText: text }).first();
    const bell = this.page.locator('[id="status.notifications"]');
    await eventually(async () => {
      if (!(await center.isVisible())) await bell.click(ATTEMPT);
      await item.waitFor(ATTEMPT);
      if (button) await item.getByRole("button", { name: button, exact: true }).click(ATTEMPT);
    });
    await (button ? item.waitFor({ state: "hidden" }) : bell.click());
  }

  async running(): Promise<void> {
    await this.status.locator(".codicon-archive").waitFor();
  }

  async loaded(): Promise<void> {
    await this.page.locator(".explorer-item").first().waitFor();
  }

  async open(file: string): Promise<void> {
    const name = path.basename(file);
    this.file = file;
    await this.pick(path.join(this.root, file), name);
    await this.page.locator(".tab.active", { hasText: name }).first().waitFor();
  }

  async command(title: string): Promise<void> {
    await this.pick(`>${title}`, title);
  }

  /** Puts the cursor before some text of the file that was last opened. */
  async goTo(text: string): Promise<void> {
    const lines = this.read(this.file).split("\n");
    const row = lines.findIndex((line) => line.includes(text));
    const column = lines[row]?.indexOf(text) ?? 0;
    await this.pick(`:${row + 1}`, `${row + 1}`);
    await this.page.getByText(`Ln ${row + 1}, Col 1`, { exact: true }).waitFor();
    await this.repeat("ArrowRight", column);
  }

  async select(text: string): Promise<void> {
    await this.goTo(text);
    await this.repeat("Shift+ArrowRight", text.length);
  }

  /** Points at a term until its hover holds `expected`. */
  async hover(term: string, expected: string): Promise<Locator> {
    const hover = this.page.locator(".monaco-hover:visible", { hasText: expected });
    await eventually(async () => {
      const { x, y } = await this.middleOf(term);
      await this.page.mouse.move(1, 1);
      await this.page.mouse.move(x, y, { steps: 3 });
      await hover.waitFor(ATTEMPT);
    });
    return hover;
  }

  /** Opens the light bulb's menu until it offers `title`. */
  async offered(title: string): Promise<Locator> {
    const action = this.page.locator(".action-widget .monaco-list-row", { hasText: title });
    await eventually(async () => {
      if (await this.page.locator(".action-widget").isVisible()) {
        await this.page.keyboard.press("Escape");
      }
      await this.page.keyboard.press("Control+.");
      await action.waitFor(ATTEMPT);
    });
    return action;
  }

  async codeAction(title: string): Promise<void> {
    const action = await this.offered(title);
    // The menu ignores the mouse until it has moved.
    await action.hover({ force: true });
    await action.click();
  }

  async contextMenu(title: string): Promise<void> {
    const item = this.page.getByRole("menuitem", { name: title });
    await this.page.keyboard.press("Shift+F10");
    // The menu ignores a click that comes just as it opens.
    await item.hover();
    await this.page.keyboard.press("Enter");
  }

  /** Waits for the search view to say something. */
  async says(text: string): Promise<void> {
    await this.view.locator("#status", { hasText: text }).waitFor();
  }

  async search(text: string): Promise<void> {
    await this.startSearch(text);
    await this.view.locator("main[aria-busy=false]").waitFor();
  }

  async startSearch(text: string): Promise<void> {
    await this.view.getByRole("textbox").fill(text);
    await this.view.getByRole("textbox").press("Enter");
  }

  private async repeat(key: string, times: number): Promise<void> {
    for (let count = 0; count < times; count++) await this.page.keyboard.press(key);
  }

  private async pick(typed: string, label: string): Promise<void> {
    const widget = this.page.locator(".quick-input-widget");
    await eventually(async () => {
      await this.page.keyboard.press("F1");
      await widget.locator("input[type=text]").fill(typed, ATTEMPT);
      await widget.locator(".monaco-list-row", { hasText: label }).first().click(ATTEMPT);
    });
  }

  private async middleOf(term: string): Promise<{ x: number; y: number }> {
    const line = this.line(term).first();
    const text = (await line.textContent(ATTEMPT)) ?? "";
    return line.evaluate(
      (element, wanted) => {
        const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
        for (let left = wanted; nodes.nextNode();) {
          const node = nodes.currentNode as Text;
          if (left < node.length) {
            const range = new Range();
            range.setStart(node, left);
            range.setEnd(node, left + 1);
            const box = range.getBoundingClientRect();
            return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
          }
          left -= node.length;
        }
        throw new Error("the line changed");
      },
      text.indexOf(term) + 1,
    );
  }
}
