/** The status bar item, and the menu behind it. */

import * as vscode from "vscode";

import type { Server } from "./server";

export function showStatus(server: Server): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Right);
  item.name = vscode.l10n.t("Kotobako");
  const update = () => {
    const { icon, note } = describe(server);
    item.text = `$(${icon}) ${vscode.l10n.t("Kotobako")}${note ? `: ${note}` : ""}`;
    item.command = server.state === "missing" ? "kotobako.install" : "kotobako.showMenu";
  };
  update();
  item.show();
  return vscode.Disposable.from(item, server.onDidChange(update));
}

function describe({ state, indexedPercent }: Server): { icon: string; note?: string } {
  switch (state) {
    case "missing":
      return { icon: "cloud-download", note: vscode.l10n.t("Install") };
    case "starting":
      return { icon: "loading~spin", note: vscode.l10n.t("Starting") };
    case "stopped":
      return { icon: "warning", note: vscode.l10n.t("Stopped") };
    case "running":
      return indexedPercent === undefined
        ? { icon: "archive" }
        : { icon: "sync~spin", note: vscode.l10n.t("Indexing {0}%", indexedPercent) };
  }
}

/** The command palette, narrowed to our commands. */
export function showMenu(): Thenable<unknown> {
  return vscode.commands.executeCommand("workbench.action.quickOpen", ">Kotobako: ");
}
