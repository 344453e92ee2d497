/** The sample document. It lives in memory, so the writer can change and save it freely. */

import { readFileSync } from "node:fs";
import * as vscode from "vscode";

import { SAMPLE_SCHEME } from "./languages";

const SAMPLE = vscode.Uri.from({ scheme: SAMPLE_SCHEME, path: "/言葉箱の見本.md" });

export function provideSample(context: vscode.ExtensionContext): vscode.Disposable {
  let content: Uint8Array = readFileSync(context.asAbsolutePath("media/sample.md"));
  const refuse = (uri: vscode.Uri) => {
    throw vscode.FileSystemError.NoPermissions(uri);
  };
  return vscode.workspace.registerFileSystemProvider(SAMPLE_SCHEME, {
    stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: content.length }),
    readFile: () => content,
    writeFile: (_, saved) => void (content = saved),
    readDirectory: () => [],
    createDirectory: refuse,
    delete: refuse,
    rename: refuse,
    watch: () => vscode.Disposable.from(),
    onDidChangeFile: new vscode.EventEmitter<vscode.FileChangeEvent[]>().event,
  });
}

export async function openSample(): Promise<void> {
  await vscode.window.showTextDocument(SAMPLE, { preview: false });
}
