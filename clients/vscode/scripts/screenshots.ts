/** Retakes the pictures in docs/images, from the built .vsix and the example workspace. */

import assert from "node:assert/strict";
import path from "node:path";
import type { Locator } from "playwright-core";

import { programNamed, withVsCode } from "../test/vscode";
import type { Workbench } from "../test/workbench";

const FONT = "Noto Sans Mono CJK JP";
const VIEWPORT = { width: 1080, height: 620 };
const SIDE_BAR_EDGE = 470;
const NARROWEST_PICTURE = 620;

const NEOVIM_SETUP = [
  `set runtimepath+=${path.resolve("../neovim")} background=light noswapfile termguicolors`,
  "autocmd VimEnter * highlight Normal guibg=NONE",
  "autocmd FileType qf echo ''",
  "lua vim.lsp.enable('kotobako')",
  "autocmd DiagnosticChanged * ++once KotobakoSimilar 影響を与える",
];
const settings = {
  "workbench.colorTheme": "Default Light Modern",
  "breadcrumbs.enabled": false,
  "editor.fontFamily": FONT,
  "editor.fontSize": 15,
  "editor.lineHeight": 26,
  "editor.hover.above": false,
  "editor.renderLineHighlight": "none",
  "editor.stickyScroll.enabled": false,
  // Neovim runs in VS Code's terminal.
  "terminal.integrated.fontFamily": FONT,
  "terminal.integrated.fontSize": 15,
  "terminal.integrated.gpuAcceleration": "off",
  "terminal.integrated.defaultProfile.linux": "neovim",
  "terminal.integrated.profiles.linux": {
    neovim: {
      path: programNamed("nvim"),
      args: ["-i", "NONE", ...NEOVIM_SETUP.flatMap((line) => ["--cmd", line]), "docs/report.md"],
    },
  },
};

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

async function boxOf(part: Locator): Promise<Box> {
  const box = await part.boundingBox();
  assert(box);
  return box;
}

async function save({ page }: Workbench, name: string, clip: Box): Promise<void> {
  await page.screenshot({ path: `../../docs/images/${name}.png`, clip, animations: "disabled" });
}

/** The editor, from a heading down to the end of a pop-up. */
async function savePopUp(code: Workbench, name: string, heading: string, popUp: Locator) {
  const { x } = await boxOf(code.page.locator(".editor-instance"));
  const { y } = await boxOf(code.line(heading));
  const box = await boxOf(popUp);
  const height = box.y + box.height - y;
  await save(code, name, {
    x: x + 12,
    y,
    width: Math.max(box.x + box.width - x, NARROWEST_PICTURE),
    height,
  });
}

async function saveSearch(code: Workbench): Promise<void> {
  const { keyboard, mouse } = code.page;
  await code.select("影響を与えて");
  await keyboard.press("Control+Alt+s");
  await code.result("開館時間の延長").waitFor();
  const { x, y, width } = await boxOf(code.page.locator(".part.sidebar"));
  await mouse.move(x + width, VIEWPORT.height / 2);
  await mouse.down();
  await mouse.move(SIDE_BAR_EDGE, VIEWPORT.height / 2, { steps: 4 });
  await mouse.up();
  await mouse.move(VIEWPORT.width / 2, 1);
  await save(code, "similar", { x: 0, y, width: VIEWPORT.width, height: VIEWPORT.height - y });
}

async function saveNeovim(code: Workbench): Promise<void> {
  await code.command("View: Toggle Primary Side Bar Visibility");
  await code.command("Create New Terminal in Editor Area");
  const screen = code.page.locator(".xterm-screen");
  await screen.getByText("Quickfix").waitFor();
  await save(code, "neovim", await boxOf(screen));
}

const setup = { programs: ["kotobako"], settings, viewport: VIEWPORT, language: "ja" };
void withVsCode(setup, async (code) => {
  await code.open("docs/report.md");
  await code.command("View: Toggle Primary Side Bar Visibility");
  await code.page.locator(".squiggly-warning").first().waitFor();
  await savePopUp(
    code,
    "hover",
    "上半期の活動報告",
    await code.hover("地連会", "地域連携推進会議"),
  );
  await savePopUp(code, "diagnostic", "電子図書館", await code.hover("サーバが", "表記がゆれて"));
  await saveSearch(code);
  await saveNeovim(code);
});
