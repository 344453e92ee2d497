import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { withVsCode } from "./vscode";
import { eventually } from "./workbench";

const EFFECT = "開館時間の延長は、平日の来館者数に大きな影響を与えた。";
const MARKUP = '𠮷野の<img src=x onerror="alert(1)">桜が<b>満開</b>だ。';
/** 紅葉の名所を歩いた。 */
const SHIFT_JIS = Buffer.from("8d67977482cc96bc8f8a82f095e082a282bd8142", "hex");
const files = {
  "references/桜.txt": MARKUP,
  "references/old.txt": SHIFT_JIS,
  "archive/港.txt": "漁船が朝の港を出ていく。",
};

test("a day's writing", (t) =>
  withVsCode({ programs: ["kotobako"], files }, async (code) => {
    const { page, view } = code;
    // Each step builds on the last, so the first failure ends the test.
    const step = async (name: string, body: () => Promise<unknown>) => {
      await body();
      t.diagnostic(name);
    };
    await code.open("docs/report.md");
    await code.running();

    await step("a hover works in both directions", async () => {
      await code.hover("厚生労働省", "厚労省");
      await code.hover("地連会", "地域連携推進会議");
    });

    await step("a quick fix repairs a finding", async () => {
      await code.goTo("ーバが止まり");
      await code.codeAction("「サーバー」に置き換える");
      await code.line("夏にはサーバーが止まり").waitFor();
    });

    await step("the key searches for the selection", async () => {
      await code.select("影響を与え");
      await page.keyboard.press("Control+Alt+s");
      await code.result(EFFECT).locator("mark", { hasText: "影響" }).waitFor();
      assert.equal(await view.getByRole("textbox").inputValue(), "影響を与え");
    });

    await step("a click opens the result beside the draft, selected", async () => {
      await code.result(EFFECT).locator(".sentence").click();
      await code.line("開館時間の延長は").waitFor();
      await page
        .locator(".editor-group-container")
        .nth(1)
        .locator(".selected-text")
        .first()
        .waitFor();
    });

    await step("insert goes into the draft, and keeps the selected words", async () => {
      await code.result(EFFECT).getByRole("button", { name: "Insert" }).click();
      await code.line("影響を与え開館").waitFor();
    });

    await step("the keyboard alone reaches context and copy", async () => {
      await code.search("設備の故障");
      const result = code.result("設備の故障により");
      await view.locator("li:first-child .sentence", { hasText: "設備の故障" }).waitFor();
      await view.getByRole("textbox").press("ArrowDown");
      await page.keyboard.press("Space");
      await result.getByText("窓口には、返却期限").waitFor();
      await page.keyboard.press("c");
      await view.getByText("Copied.").waitFor();
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      assert.equal(copied, "設備の故障により、予約の受付を二日間停止した。");
    });

    await step("corpus text stays text, and is lit by code points", async () => {
      await code.search("満開");
      const sentence = code.result("𠮷野").locator(".sentence");
      assert.equal(await sentence.textContent(), MARKUP);
      assert.equal(await sentence.locator(":not(mark)").count(), 0);
      assert.ok((await sentence.locator("mark").allTextContents()).includes("満開"));
    });

    await step("a result in Shift_JIS opens legibly", async () => {
      await code.search("紅葉");
      await code.result("紅葉の名所").locator(".place").click();
      await code.line("紅葉の名所を歩いた。").waitFor();
    });

    await step("the context menu searches for the sentence at the cursor", async () => {
      await code.open("docs/charter.md");
      await code.goTo("学生への資料");
      await code.contextMenu("Find Similar Sentences");
      await code.result("就職活動を控えた学生").waitFor();
    });

    await step("the code action fills the view", async () => {
      await code.select("企業との協力");
      await code.codeAction("類似文を探す");
      await code.result("学校や企業との連携を深め").waitFor();
      assert.equal(await view.getByRole("textbox").inputValue(), "企業との協力");
    });

    await step("a chosen corpus is saved and searched", async () => {
      await code.search("漁船");
      await code.command("Choose Reference Corpus");
      const picker = page.locator(".quick-input-widget");
      await picker.locator(".monaco-list-row", { hasText: "archive" }).click();
      await eventually(async () =>
        assert.match(await picker.locator("input[type=text]").inputValue(), /archive\/$/),
      );
      await picker.getByRole("button", { name: "Search Here" }).click();
      await picker.getByText("Only in this folder").click();
      await code.result("漁船が朝の港").waitFor();
      const saved = readFileSync(`${code.root}/.vscode/settings.json`, "utf8");
      assert.deepEqual(JSON.parse(saved), { "kotobako.corpus": ["archive"] });
    });
  }));
