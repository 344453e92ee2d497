/** Finding programs without ever looking in the current folder, which may be a cloned one. */

import { accessSync, constants } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

export const IS_WINDOWS = process.platform === "win32";

export function executableIn(folder: string, name: string): string {
  return path.join(folder, IS_WINDOWS ? `${name}.exe` : name);
}

/** Every program of this name, in the order of PATH. */
export function findPrograms(name: string): string[] {
  // uv and pipx install here, and PATH hears of it only at the next login.
  const userFolder = path.join(homedir(), ".local", "bin");
  return [...(process.env.PATH ?? "").split(path.delimiter), userFolder]
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => executableIn(folder, name))
    .filter(isExecutable);
}

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function expandHome(file: string): string {
  return file.replace(/^~(?=$|[\\/])/, homedir);
}
