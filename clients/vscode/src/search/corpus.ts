/** The reference corpus: saying what it is, and adding and removing its folders. */

import path from "node:path";
import * as vscode from "vscode";

import type { Corpus, SkippedFile } from "../protocol";
import { corpusEntries } from "../settings";
import type { CorpusSummary } from "./messages";

const { Global, WorkspaceFolder } = vscode.ConfigurationTarget;

export function summarise({ folder, sources }: Corpus, skipped: SkippedFile[]): CorpusSummary {
  const searched = sources.length || !folder ? sources : [folder];
  const rows = searched.map((uri) => ({ name: nameOf(uri), uri, isRemovable: sources.length > 0 }));
  const names = rows.map(({ name }) => name).join(", ") || vscode.l10n.t("the open documents");
  const root = folder ? vscode.Uri.parse(folder).fsPath + path.sep : "";
  return {
    title: skipped.length
      ? vscode.l10n.t("Corpus ({1} skipped): {0}", names, skipped.length)
      : vscode.l10n.t("Corpus: {0}", names),
    sources: rows,
    skipped: skipped.map(({ message }) => message.replaceAll(root, "")),
  };
}

export async function addToCorpus(corpus: Corpus | undefined): Promise<void> {
  const folder = folderOf(corpus) ?? vscode.workspace.workspaceFolders?.[0];
  const chosen = await vscode.window.showOpenDialog({
    title: vscode.l10n.t("Choose the folders to search for similar sentences"),
    openLabel: vscode.l10n.t("Search Here"),
    defaultUri: folder?.uri,
    canSelectFolders: true,
    canSelectFiles: false,
    canSelectMany: true,
  });
  if (!chosen) return;
  // An untrusted folder's own settings are not used, so there only the user's can hold the choice.
  const reach = folder && vscode.workspace.isTrusted ? await askReach(folder) : {};
  if (!reach) return;

  const target = reach.folder ? WorkspaceFolder : Global;
  const earlier = corpusEntries(folder?.uri).filter((entry) => entry.target === target);
  const added = chosen.filter((uri) => !earlier.some((entry) => isSame(entry.path, uri)));
  await save(folder, target, [
    ...earlier.map(({ written }) => written),
    ...added.map((uri) => portablePath(uri, reach.folder)),
  ]);
}

export async function removeFromCorpus(corpus: Corpus, source: string): Promise<void> {
  const [folder, uri] = [folderOf(corpus), vscode.Uri.parse(source)];
  const entries = corpusEntries(folder?.uri);
  const removed = entries.filter((entry) => isSame(entry.path, uri));
  for (const { target } of removed) {
    const kept = entries.filter((entry) => entry.target === target && !removed.includes(entry));
    await save(
      folder,
      target,
      kept.map(({ written }) => written),
    );
  }
  if (!removed.length && folder) await showInSharedSettings(folder, uri);
}

/** The whole team shares kotobako.toml, so the writer edits it in person. */
async function showInSharedSettings(folder: vscode.WorkspaceFolder, source: vscode.Uri) {
  const file = vscode.Uri.joinPath(folder.uri, "kotobako.toml");
  const document = await vscode.workspace.openTextDocument(file);
  const start = document.positionAt(document.getText().search(/^\s*corpus\b/im));
  await vscode.window.showTextDocument(document, { selection: new vscode.Range(start, start) });
  throw new Error(
    vscode.l10n.t("{0} is listed in kotobako.toml. Remove it there.", nameOf(source.toString())),
  );
}

function save(
  folder: vscode.WorkspaceFolder | undefined,
  target: vscode.ConfigurationTarget,
  paths: string[],
): Thenable<void> {
  const settings = vscode.workspace.getConfiguration("kotobako", folder);
  return settings.update("corpus", paths.length ? paths : undefined, target);
}

function folderOf(corpus: Corpus | undefined): vscode.WorkspaceFolder | undefined {
  return corpus?.folder
    ? vscode.workspace.getWorkspaceFolder(vscode.Uri.parse(corpus.folder))
    : undefined;
}

function nameOf(source: string): string {
  const uri = vscode.Uri.parse(source);
  const folder = vscode.workspace.getWorkspaceFolder(uri);
  return isSame(folder?.uri.fsPath, uri) && folder
    ? folder.name
    : vscode.workspace.asRelativePath(uri);
}

function isSame(file: string | undefined, uri: vscode.Uri): boolean {
  return file !== undefined && path.relative(file, uri.fsPath) === "";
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
