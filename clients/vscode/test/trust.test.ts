import assert from "node:assert/strict";
import { test } from "node:test";

import { withVsCode } from "./vscode";

const files = {
  "../private/diary.txt": "返却期限について、秘密の苦情を書いた。",
  // If the program were taken from here, no search would be answered.
  ".vscode/settings.json": JSON.stringify({
    "kotobako.program": "/bin/false",
    "kotobako.corpus": ["../private", "~/private", "../priv*"],
  }),
};

test("a workspace never picks the program, and reads outside itself only once trusted", () =>
  withVsCode({ programs: ["kotobako"], files, isUntrusted: true }, async (code) => {
    await code.open("docs/report.md");
    await code.running();
    await code.select("苦情");
    await code.page.keyboard.press("Control+Alt+s");
    await code.result("苦情が多く届いた").waitFor();
    assert.equal(await code.result("秘密").count(), 0);

    await code.page.locator(".statusbar-item", { hasText: "Restricted Mode" }).click();
    await code.page
      .getByRole("button", { name: /^Trust\b/ })
      .first()
      .click();
    await code.result("秘密").waitFor();
  }));
