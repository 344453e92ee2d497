import assert from "node:assert/strict";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { withPythonSource } from "./pythons";
import { stepsOf, withVsCode } from "./vscode";
import { eventually, type Workbench } from "./workbench";

const DOWNLOAD = { timeout: 900_000 };
// Python would run these in place of its own modules, if it were started in the workspace.
const files = { "venv.py": "raise SystemExit(1)", "json.py": "raise SystemExit(1)" };

async function installed(code: Workbench): Promise<void> {
  const failure = code.notification("error:");
  await code.status.locator(".codicon-archive").or(failure).waitFor(DOWNLOAD);
  assert.deepEqual(await failure.allTextContents(), []);
}

test("a computer with no Python and no uv", (t) =>
  withPythonSource((source) =>
    withVsCode({ programs: [], files, variables: source.variables }, async (code) => {
      const step = stepsOf(t);
      const installs = path.join(
        code.root,
        "../data/User/globalStorage/kotobako.kotobako/installs",
      );
      await code.open("docs/report.md");

      await step("a failed download is named, and can be tried again", async () => {
        await code.status.getByText("Install").click();
        await code.notified("A download failed");
        assert.deepEqual(readdirSync(installs), []);
        source.isDown = false;
        await code.notified("A download failed", "Try Again");
      });

      await step("the install brings a Python that we support, and leads to a hover", async () => {
        await installed(code);
        assert.deepEqual([...new Set(source.requested)], ["3.13"]);
        await code.command("Notifications: Clear All Notifications");
        await code.hover("地連会", "地域連携推進会議");
      });

      await step("a terminal has the command", async () => {
        await code.command("Open a Terminal with kotobako");
        await eventually(async () => {
          const terminal = code.page.locator(".xterm-helper-textarea");
          await terminal.pressSequentially("kotobako --version >> version.log\n");
          assert.match(code.read("version.log"), /\d+\.\d+/);
        });
        await code.command("Terminal: Kill All Terminals");
      });

      await step("a broken install is repaired, and only unused ones are deleted", async () => {
        const [first = ""] = readdirSync(installs);
        rmSync(path.join(installs, first, "venv/lib/python3.13/site-packages/pygls"), {
          recursive: true,
        });
        const [inUse, unused] = ["1000000000001", "1000000000002"];
        for (const name of [inUse, unused]) mkdirSync(path.join(installs, name));
        // This process stands for another window, which runs an older version.
        writeFileSync(path.join(installs, inUse, `used-by-${process.pid}`), "");

        await code.command("Kotobako: Restart");
        await code.notified("Kotobako does not run", "Repair");
        await installed(code);
        await eventually(() => assert.deepEqual(readdirSync(installs).slice(0, 2), [inUse, first]));
      });
    }),
  ));

test("where Python cannot be downloaded the computer's own serves, in Japanese too", () =>
  withPythonSource(({ variables }) =>
    withVsCode({ programs: ["python3"], files, variables, language: "ja" }, async (code) => {
      await code.open("docs/report.md");
      await code.notified("インストールしますか", "インストール");
      await installed(code);
      await code.command("Notifications: Clear All Notifications");
      await code.hover("サーバが", "表記");
    }),
  ));
