/** "Choose reference corpus". */

import path from "node:path";
import * as vscode from "vscode";

export async function chooseCorpus(): Promise<void> {
  const folder = currentFolder();
  const chosen = await vscode.window.showOpenDialog({
    title: vscode.l10n.t("Choose the folders to search for similar sentences"),
    openLabel: vscode.l10n.t("Search Here"),
    defaultUri: folder?.uri,
    canSelectFolders: true,
    canSelectFiles: false,
    canSelectMany: true,
  });
  if (!chosen) return;
  // An untrusted folder's own paths would be withheld.
  const reach = folder && vscode.workspace.isTrusted ? await askReach(folder) : {};
  if (!reach) return;

  const settings = vscode.workspace.getConfiguration("kotobako", folder);
  const paths = chosen.map((uri) => portablePath(uri, reach.folder));
  const { Global, WorkspaceFolder } = vscode.ConfigurationTarget;
  await settings.update("corpus", paths, reach.folder ? WorkspaceFolder : Global);
  // The folder's earlier choice would hide this one.
  if (!reach.folder && settings.inspect("corpus")?.workspaceFolderValue) {
    await settings.update("corpus", undefined, WorkspaceFolder);
  }
}

function currentFolder(): vscode.WorkspaceFolder | undefined {
  const uri = vscode.window.activeTextEditor?.document.uri;
  return (
    (uri && vscode.workspace.getWorkspaceFolder(uri)) ?? vscode.workspace.workspaceFolders?.[0]
  );
}

function askReach(
  folder: vscode.WorkspaceFolder,
): Thenable<{ folder?: vscode.WorkspaceFolder } | undefined> {
  return vscode.window.showQuickPick(
    [
      { label: vscode.l10n.t("Only in this folder"), description: folder.name, folder },
      { label: vscode.l10n.t("Wherever I write") },
    ],
    { placeHolder: vscode.l10n.t("Where will you use this corpus?") },
  );
}

/** Relative where it lies inside the folder, so that the setting works for colleagues too. */
function portablePath(uri: vscode.Uri, folder: vscode.WorkspaceFolder | undefined): string {
  return folder && vscode.workspace.getWorkspaceFolder(uri)?.index === folder.index
    ? path.posix.relative(folder.uri.path, uri.path) || "."
    : uri.fsPath;
}
