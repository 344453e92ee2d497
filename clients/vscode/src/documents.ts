/** Naming and opening the files that the server speaks of. */

import * as vscode from "vscode";
import type * as lsp from "vscode-languageclient";

// EUC-JP first: its bytes often pass for half-width kana in Shift_JIS.
const LEGACY_ENCODINGS = ["eucjp", "shiftjis"];

export function nameOfPlace({ uri, range }: lsp.Location): string {
  return `${vscode.workspace.asRelativePath(vscode.Uri.parse(uri))}:${range.start.line + 1}`;
}

/** The server reads Shift_JIS and EUC-JP unasked; VS Code would show them garbled. */
export async function openLegibly(uri: vscode.Uri): Promise<vscode.TextDocument> {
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
