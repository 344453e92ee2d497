/** The status bar item, and what a click on it opens. */

import * as vscode from "vscode";

import { withoutIcons } from "./notices";
import type { Server } from "./server";

interface Status {
  icon: string;
  note?: string;
  command?: string;
}

export function showStatus(server: Server): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Right);
  item.name = vscode.l10n.t("Kotobako");
  const update = () => {
    const { icon, note, command = "kotobako.showMenu" } = describe(server);
    item.text = `$(${icon}) ${vscode.l10n.t("Kotobako")}${note ? `: ${note}` : ""}`;
    item.command = command;
    item.tooltip = server.problems.map(({ message }) => message).join("\n");
    item.backgroundColor =
      icon === "warning" ? new vscode.ThemeColor("statusBarItem.warningBackground") : undefined;
  };
  update();
  item.show();
  return vscode.Disposable.from(item, server.onDidChange(update));
}

function describe({ state, indexedPercent, problems }: Server): Status {
  switch (state) {
    case "missing":
      return {
        icon: "cloud-download",
        note: vscode.l10n.t("Install"),
        command: "kotobako.install",
      };
    case "starting":
      return { icon: "loading~spin", note: vscode.l10n.t("Starting") };
    case "stopped":
      return { icon: "warning", note: vscode.l10n.t("Stopped") };
    case "running":
      if (indexedPercent !== undefined) {
        return { icon: "sync~spin", note: vscode.l10n.t("Indexing {0}%", indexedPercent) };
      }
      if (!problems.length) return { icon: "archive" };
      return {
        icon: "warning",
        note: vscode.l10n.t("Settings or glossary errors: {0}", problems.length),
        command: "kotobako.showProblem",
      };
  }
}

/** The command palette, narrowed to our commands. */
export function showMenu(): Thenable<unknown> {
  return vscode.commands.executeCommand("workbench.action.quickOpen", ">Kotobako: ");
}

/** Goes to a mistake in the settings or a glossary, asking which if there are several. */
export async function showProblem({ problems }: Server): Promise<void> {
  const items = problems.map((problem) => ({ label: withoutIcons(problem.message), ...problem }));
  const chosen = items.length > 1 ? await vscode.window.showQuickPick(items) : items[0];
  if (chosen?.uri) {
    const selection = new vscode.Range(chosen.line, 0, chosen.line, 0);
    await vscode.window.showTextDocument(vscode.Uri.parse(chosen.uri), { selection });
  } else if (chosen) await vscode.commands.executeCommand("kotobako.openSettings");
}
