/** Opening the file that a result comes from, or saying why it does not open. */

import path from "node:path";
import * as vscode from "vscode";
import type * as lsp from "vscode-languageclient";

import { openLegibly } from "../documents";
import { toRange } from "../ranges";
import type { Draft } from "./draft";

const NOT_TEXT = /\.(pdf|docx)$/i;
const NOTEBOOK = /\.ipynb$/i;
/** VS Code shows a larger file, but keeps it from extensions. */
const LARGEST_DOCUMENT_BYTES = 50 * 1024 * 1024;

export interface Source {
  location: lsp.Location;
  page: number | null;
  sentence: string;
}

/** Returns what the writer should know, if the sentence is not simply selected. */
export async function openSource(source: Source, draft: Draft): Promise<string | undefined> {
  const uri = vscode.Uri.parse(source.location.uri);
  const [name, range] = [path.posix.basename(uri.path), toRange(source.location.range)];
  const size = uri.scheme === "file" ? await sizeOf(uri, name) : 0;
  if (NOT_TEXT.test(uri.path)) return openInItsApplication(uri, name, source);
  if (NOTEBOOK.test(uri.path) || size > LARGEST_DOCUMENT_BYTES) {
    const options = { viewColumn: draft.columnBeside, selection: range, preserveFocus: true };
    await vscode.commands.executeCommand("vscode.open", uri, options);
    if (NOTEBOOK.test(uri.path)) return undefined;
    return vscode.l10n.t(
      "{0} is very large. The sentence is on line {1}.",
      name,
      range.start.line + 1,
    );
  }
  const document = await openLegibly(uri);
  const found = locate(source.sentence, document, range);
  await draft.showBeside(
    document,
    found ?? document.validateRange(range.with({ end: range.start })),
  );
  return found
    ? undefined
    : vscode.l10n.t("{0} has changed, and no longer has the sentence.", name);
}

async function sizeOf(uri: vscode.Uri, name: string): Promise<number> {
  try {
    return (await vscode.workspace.fs.stat(uri)).size;
  } catch (cause) {
    throw new Error(vscode.l10n.t("{0} has been moved or deleted.", name), { cause });
  }
}

async function openInItsApplication(uri: vscode.Uri, name: string, source: Source) {
  const where = source.page
    ? vscode.l10n.t("The sentence is on page {0}.", source.page)
    : vscode.l10n.t("The sentence is in paragraph {0}.", source.location.range.start.line + 1);
  if (vscode.env.remoteName) {
    const why = vscode.l10n.t("A remote window cannot open {0}. Download it first.", uri.fsPath);
    throw new Error(`${why} ${where}`);
  }
  if (await vscode.env.openExternal(uri)) return where;
  throw new Error(`${vscode.l10n.t("No application opened {0}.", name)} ${where}`);
}

/** Where the sentence is now. The file may have been edited since the search. */
function locate(sentence: string, document: vscode.TextDocument, range: vscode.Range) {
  if (holdsLettersOf(sentence, document.getText(range))) return document.validateRange(range);
  const start = document.getText().indexOf(sentence);
  if (start < 0) return undefined;
  return new vscode.Range(document.positionAt(start), document.positionAt(start + sentence.length));
}

/** In order, with anything between them: the file has markup that the sentence lacks. */
function holdsLettersOf(sentence: string, source: string): boolean {
  let from = 0;
  for (const [letter] of sentence.matchAll(/[\p{L}\p{N}]/gu)) {
    from = source.indexOf(letter, from) + 1;
    if (from === 0) return false;
  }
  return true;
}
