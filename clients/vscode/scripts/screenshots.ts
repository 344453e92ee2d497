/** Retakes the pictures in docs/images, from the built .vsix and the example workspace. */

import type { Locator } from "playwright-core";

import { withVsCode } from "../test/vscode";

const settings = {
  "workbench.colorTheme": "Default Light Modern",
  "editor.fontFamily": "Noto Sans Mono CJK JP",
  "editor.fontSize": 15,
  "editor.lineHeight": 26,
  "editor.hover.above": false,
  "editor.stickyScroll.enabled": false,
  "editor.occurrencesHighlight": "off",
  "breadcrumbs.enabled": false,
};
const viewport = { width: 1080, height: 660 };

void withVsCode({ programs: ["kotobako"], settings, viewport, language: "ja" }, async (code) => {
  const { page } = code;
  const boxOf = async (part: Locator) => (await part.boundingBox()) ?? Promise.reject(new Error());
  const save = async (
    name: string,
    clip: { x: number; y: number; width: number; height: number },
  ) => page.screenshot({ path: `../../docs/images/${name}.png`, clip, animations: "disabled" });
  /** The editor, from one line down to the end of a pop-up. */
  const saveAround = async (name: string, firstLine: string, popUp: Locator) => {
    const editor = await boxOf(page.locator(".editor-instance"));
    const top = (await boxOf(code.line(firstLine))).y - 10;
    const { y, height } = await boxOf(popUp);
    await save(name, {
      x: editor.x,
      y: top,
      width: editor.width - 16,
      height: y + height + 16 - top,
    });
  };

  await code.open("docs/report.md");
  await code.running();
  await page.locator(".squiggly-warning").first().waitFor();
  await saveAround("hover", "上半期の活動報告", await code.hover("地連会", "地域連携推進会議"));
  await saveAround("diagnostic", "電子図書館", await code.hover("サーバが", "表記がゆれています"));

  await code.select("影響を与えて");
  await page.keyboard.press("Control+Alt+s");
  await code.result("開館時間の延長").waitFor();
  const sideBar = await boxOf(page.locator(".part.sidebar"));
  await page.mouse.move(sideBar.x + sideBar.width, 300);
  await page.mouse.down();
  await page.mouse.move(470, 300, { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(900, 620);
  await save("similar", {
    x: 0,
    y: sideBar.y,
    width: viewport.width,
    height: viewport.height - sideBar.y,
  });
});
