import assert from "node:assert/strict";
import { test } from "node:test";

import { withVsCode } from "./vscode";

const DOWNLOAD = { timeout: 900_000 };

for (const installer of ["python3", "uv"]) {
  test(`one click installs with ${installer}, and leads to a hover`, () =>
    withVsCode(
      {
        programs: installer === "uv" ? ["uv", "python3"] : ["python3"],
        // Python would run these in place of its own modules, if it were started here.
        files: { "venv.py": "raise SystemExit(1)", "pip.py": "raise SystemExit(1)" },
      },
      async (code) => {
        await code.open("docs/report.md");
        await code.status.getByText("Install").click();
        // uv can finish before its progress has been drawn.
        if (installer !== "uv") await code.notification("Installing Kotobako").waitFor();
        const failure = code.notification("The install failed");
        await code.status.locator(".codicon-archive").or(failure).waitFor(DOWNLOAD);
        assert.deepEqual(await failure.allTextContents(), []);
        await code.hover("地連会", "地域連携推進会議");

        await code.command("Open a Sample");
        await code.line("言葉箱の見本").waitFor();
        await code.hover("就活を支える", "就職活動");
      },
    ));
}

test("an install that cannot download says so, and can be tried again", () =>
  withVsCode(
    { programs: ["python3"], files: { "../.pip/pip.conf": "[install]\nno-index = true" } },
    async (code) => {
      await code.open("docs/report.md");
      await code.status.getByText("Install").click();
      await code.notification("No matching distribution").getByText("Try Again").waitFor(DOWNLOAD);
      await code.status.getByText("Install").waitFor();
    },
  ));

test("with neither, it says what to get, in Japanese", () =>
  withVsCode({ programs: [], language: "ja" }, async (code) => {
    await code.open("docs/report.md");
    // The toast would fade on a slow machine; the list keeps it.
    await code.status.getByText("インストール").waitFor();
    await code.command("Notifications: Show Notifications");
    const offer = code.notification("インストールしますか");
    await offer.getByRole("button", { name: "インストール", exact: true }).click();
    await code.notification("uv か Python 3.11 以降が必要です").waitFor();
  }));
