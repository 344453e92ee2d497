/** The editor's settings, as the server should see them. */

import path from "node:path";
import * as vscode from "vscode";

import { expandHome } from "./programs";

// The server reports any other key as a mistake.
const PATH_KEYS = ["corpus", "glossaries", "vectors", "model"];
const OTHER_KEYS = ["exclude", "ignore", "guesses", "language", "rules"];

export function serverSettings(folder: vscode.Uri | undefined): Record<string, unknown> {
  const settings = vscode.workspace.getConfiguration("kotobako", folder);
  return Object.fromEntries([
    ...PATH_KEYS.map((key) => [key, allowedPaths(settings.get(key))] as const),
    ...OTHER_KEYS.map((key) => [key, settings.get(key)] as const),
  ]);
}

/**
 * The server reads whatever the editor names. VS Code withholds an untrusted workspace's own
 * paths (`restrictedConfigurations` in package.json). That leaves the user's relative ones, which
 * the workspace could send anywhere with a symbolic link.
 */
function allowedPaths(value: unknown): unknown {
  if (vscode.workspace.isTrusted) return value;
  const isAbsolute = (each: unknown) =>
    typeof each === "string" && path.isAbsolute(expandHome(each));
  if (Array.isArray(value)) return value.filter(isAbsolute);
  return isAbsolute(value) ? value : "";
}
