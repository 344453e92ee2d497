import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { stepsOf, withVsCode } from "./vscode";
import { eventually } from "./workbench";

const LONG_NAME = `${"とても長い名前の".repeat(6)}資料.txt`;
const files = {
  ".vscode/settings.json": JSON.stringify({
    "kotobako.corpus": ["${workspaceFolder}/old", "lost"],
    "kotobako.glossaries": ["glossary.csv"],
  }),
  "old/2025/日誌.txt": "灯台の光が海を照らす。",
  "old/2026/日誌.txt": "灯台の光が岬を照らす。",
  "old/消える.txt": "灯台の光が消えた。",
  [`old/${LONG_NAME}`]: "灯台の光が船を導く。",
  "old/damaged.pdf": "%PDF-1.4 and no more",
  "old/notice.pdf": pdfSaying("The ferry timetable changes in April."),
  "old/many.txt": Array.from({ length: 30 }, (_, n) => `${n}番の風車が回る。`).join("\n"),
  "archive/港.txt": "漁船が朝の港を出ていく。",
  "../outside.md": "岬を照らす光。",
};

function pdfSaying(text: string): string {
  const content = `BT /F 12 Tf 20 50 Td (${text}) Tj ET`;
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 100]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
    `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
  ];
  const body = objects.map((each, at) => `${at + 1} 0 obj\n${each}\nendobj\n`).join("");
  return `%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF\n`;
}

/** So much that indexing is still under way when a slow test reaches for Cancel. */
function largeCorpus(): Record<string, string> {
  const text = (file: number) =>
    Array.from({ length: 100_000 }, (_, n) => `第${file}の${n}調査は産業を調べた。`).join("\n");
  return Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`../large/${n}.txt`, text(n)]));
}

test("looking after a corpus", (t) =>
  withVsCode({ programs: ["kotobako"], files: { ...files, ...largeCorpus() } }, async (code) => {
    const { page, view, root } = code;
    const step = stepsOf(t);
    const corpus = view.locator("#corpus");
    const settings = () =>
      JSON.parse(code.read(".vscode/settings.json")) as Record<string, unknown>;

    await step("a file outside the workspace searches the window's corpus", async () => {
      await code.open("../outside.md");
      await code.running();
      await code.select("照らす光");
      await page.keyboard.press("Control+Alt+s");
      await code.result("岬を照らす").waitFor();
      // No false error about the relative glossary.
      await code.running();
    });

    await step("the view names what is searched, and what was skipped", async () => {
      await corpus.getByText("Corpus (2 skipped): old, lost, references").click();
      await corpus.locator("#skipped li", { hasText: "damaged.pdf" }).waitFor();
      await corpus.locator("#skipped li", { hasText: "lost" }).waitFor();
    });

    await step("files of one name differ, and a long name keeps its line", async () => {
      await code.search("灯台の光");
      await code.result("海を照らす").getByText("2025/日誌.txt").waitFor();
      const position = code.result("船を導く").locator(".position");
      const right = await position.evaluate(
        (each) => each.getBoundingClientRect().right - innerWidth,
      );
      assert.ok(right < 0);
    });

    await step("a result follows its sentence in a changed file, or says why not", async () => {
      await code.result("消えた").waitFor();
      writeFileSync(`${root}/old/2025/日誌.txt`, "前書き。\n\n灯台の光が海を照らす。");
      writeFileSync(`${root}/old/2026/日誌.txt`, "書き直した。");
      rmSync(`${root}/old/消える.txt`);
      await code.result("海を照らす").locator(".place").click();
      await code.column(1).locator(".active-line-number", { hasText: "3" }).waitFor();
      await code.result("岬を照らす").locator(".place").click();
      await code.says("no longer has the sentence");
      await code.result("消えた").locator(".place").click();
      await code.says("moved or deleted");
    });

    await step("a huge file opens, with a word on where the sentence is", async () => {
      writeFileSync(`${root}/old/${LONG_NAME}`, "\n".repeat(51 * 1024 * 1024));
      await code.result("船を導く").locator(".place").click();
      await code.says("is very large. The sentence is on line 1");
      await code.column(1).locator(".tab", { hasText: LONG_NAME }).waitFor();
      rmSync(`${root}/old/${LONG_NAME}`);
    });

    await step("a remote window says why a PDF does not open", async () => {
      await code.search("ferry timetable");
      await code.result("ferry").locator(".place").click();
      await code.says("Download it first. The sentence is on page 1.");
    });

    await step("a message and the focused result stay in sight as the list scrolls", async () => {
      await code.search("風車が回る");
      await code.says("Results: 20");
      await view.locator("#sentences .card").last().press("c");
      for (let row = 0; row < 15; row++) await page.keyboard.press("ArrowUp");
      await code.says("Copied.");
      for (const part of ["#status", ".card:focus"]) {
        const isInSight = await view.locator(part).evaluate((element) => {
          const { x, y } = element.getBoundingClientRect();
          return element.contains(document.elementFromPoint(x + 20, y + 4));
        });
        assert.ok(isInSight, part);
      }
    });

    await step("adding a folder keeps the others, and removing one removes it alone", async () => {
      await code.search("漁船");
      await corpus.getByText("Add a Folder").click();
      const picker = page.locator(".quick-input-widget");
      await picker.locator(".monaco-list-row", { hasText: "archive" }).click();
      await eventually(async () =>
        assert.match(await picker.locator("input[type=text]").inputValue(), /archive\/$/),
      );
      await picker.getByRole("button", { name: "Search Here" }).click();
      await picker.getByText("Only in this folder").click();
      await code.result("漁船が朝の港").waitFor();
      await corpus.locator("#sources li", { hasText: "lost" }).getByText("Remove").click();
      await corpus.getByText("Corpus (1 skipped): old, archive, references").waitFor();
      assert.deepEqual(settings()["kotobako.corpus"], ["${workspaceFolder}/old", "archive"]);
    });

    await step("one Cancel stops the indexing, and the search that waits for it", async () => {
      writeFileSync(`${root}/.vscode/settings.json`, '{"kotobako.corpus": ["../large"]}');
      await corpus.locator("#sources li", { hasText: "large" }).waitFor();
      await code.startSearch("産業");
      await code.says("Searching");
      await view.locator("#indexing").getByText("Cancel").click();
      await code.says("Indexing was stopped");
      await view.locator("#indexing").waitFor({ state: "hidden" });
      await code.running();
    });
  }));
