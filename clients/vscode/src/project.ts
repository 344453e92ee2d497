/** "Check the Project". The server fills the Problems panel, and keeps it current. */

import * as vscode from "vscode";

import { offer } from "./notices";
import type { Server } from "./server";

export class ProjectCheck implements vscode.Disposable {
  private isWanted = false;
  private readonly subscription: vscode.Disposable;

  constructor(private readonly server: Server) {
    // A restarted server has forgotten the request, and a folder added since was not part of it.
    const resume = () => {
      if (this.isWanted) server.ask("checkWorkspace", {}).catch(() => undefined);
    };
    let last = server.state;
    this.subscription = vscode.Disposable.from(
      server.onDidChange((state) => {
        if (state === "running" && last !== state) resume();
        last = state;
      }),
      vscode.workspace.onDidChangeWorkspaceFolders(() => setTimeout(resume)),
    );
  }

  async run(): Promise<void> {
    const options = {
      location: vscode.ProgressLocation.Window,
      title: vscode.l10n.t("Checking the project"),
    };
    const { files, findings } = await vscode.window.withProgress(options, () =>
      this.server.ask("checkWorkspace", {}),
    );
    this.isWanted = true;
    if (findings) await vscode.commands.executeCommand("workbench.panel.markers.view.focus");
    else if (files) void offer("information", vscode.l10n.t("No problems in {0} files.", files));
    else
      void offer("error", vscode.l10n.t("There is nothing to check. Open a folder of documents."));
  }

  dispose(): void {
    this.subscription.dispose();
  }
}
