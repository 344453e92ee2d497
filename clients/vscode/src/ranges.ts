/** Both sides count in UTF-16, but a `vscode.Range` turns into an array in JSON. */

import * as vscode from "vscode";
import * as lsp from "vscode-languageclient";

export function toRange({ start, end }: lsp.Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

export function fromRange({ start, end }: vscode.Range): lsp.Range {
  return lsp.Range.create(start.line, start.character, end.line, end.character);
}
