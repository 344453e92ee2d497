/** Naming and opening the files that results come from. */

import path from "node:path";
import * as vscode from "vscode";
import type * as lsp from "vscode-languageclient";

import type { Card } from "./messages";
import { toRange } from "./ranges";

const NOT_TEXT = /\.(pdf|docx)$/i;
// EUC-JP first: its bytes often pass for half-width kana in Shift_JIS.
const LEGACY_ENCODINGS = ["eucjp", "shiftjis"];

export function describePlace(location: lsp.Location, page?: number | null): Card["places"][0] {
  const uri = vscode.Uri.parse(location.uri);
  const name = path.posix.basename(uri.path);
  return {
    label: page ? `${name} p.${page}` : `${name}:${location.range.start.line + 1}`,
    path: vscode.workspace.asRelativePath(uri),
  };
}

export async function openSource(
  uri: vscode.Uri,
  range: lsp.Range,
  viewColumn: vscode.ViewColumn | undefined,
): Promise<void> {
  if (NOT_TEXT.test(uri.path)) {
    await vscode.env.openExternal(uri);
    return;
  }
  await vscode.window.showTextDocument(await openLegibly(uri), {
    selection: toRange(range),
    viewColumn,
    preview: true,
    preserveFocus: true,
  });
}

/** The server reads Shift_JIS and EUC-JP unasked; VS Code would show them garbled. */
async function openLegibly(uri: vscode.Uri): Promise<vscode.TextDocument> {
  const document = await vscode.workspace.openTextDocument(uri);
  const isGarbled = (text: string) => text.includes("\ufffd");
  if (document.isDirty || !isGarbled(document.getText())) return document;
  const bytes = await vscode.workspace.fs.readFile(uri);
  const readings = await Promise.all(
    LEGACY_ENCODINGS.map((encoding) => vscode.workspace.decode(bytes, { encoding })),
  );
  const encoding = LEGACY_ENCODINGS[readings.findIndex((text) => !isGarbled(text))];
  return encoding ? vscode.workspace.openTextDocument(uri, { encoding }) : document;
}
