/**
 * The private Python environment that holds the wheel which the extension carries.
 *
 * Each install gets a new folder, because another window may be running the server from the last.
 */

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import * as vscode from "vscode";

import { executableIn } from "../programs";
import { Uv } from "./uv";

/** A window that uses a folder leaves a file of this name and its process id there. */
const CLAIM = "used-by-";

export class PrivateEnvironment {
  /** The server starts here: Python and Windows both load code from the current folder. */
  readonly home: string;
  private readonly installs: string;
  private readonly dist: string;
  /** Written last and named by the wheel's hash, so an interrupted or outdated install has none. */
  private readonly receipt: string;

  constructor(
    context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.home = context.globalStorageUri.fsPath;
    this.installs = path.join(this.home, "installs");
    mkdirSync(this.installs, { recursive: true });
    this.dist = context.asAbsolutePath("dist");
    this.receipt = `installed-${readFileSync(path.join(this.dist, "wheel.sha256"), "utf8")}`;
  }

  /** The server's program, if it is installed. No window deletes it until this one has closed. */
  claim(): string | undefined {
    const folders = this.folders();
    const current = folders.findLastIndex((each) => existsSync(path.join(each, this.receipt)));
    const folder = folders[current];
    if (!folder) return undefined;
    claim(folder);
    for (const older of folders.slice(0, current)) if (!isClaimed(older)) void this.remove(older);
    return Uv.scriptOf(folder, "kotobako");
  }

  async install(onStep: (message: string) => void, signal: AbortSignal): Promise<void> {
    const folder = path.join(this.installs, String(Date.now()));
    mkdirSync(folder);
    claim(folder);
    const [wheel = ""] = readdirSync(path.join(this.dist, "wheel"));
    // By address, never by name: an index may hold a stranger's package called kotobako.
    const address = pathToFileURL(path.join(this.dist, "wheel", wheel)).href;
    try {
      const uv = new Uv(executableIn(path.join(this.dist, "uv"), "uv"), folder, this.log, signal);
      onStep(vscode.l10n.t("Downloading Python…"));
      await uv.createEnvironment();
      onStep(
        vscode.l10n.t("Downloading the dictionary and libraries. This may take a few minutes…"),
      );
      await uv.install(`kotobako[documents] @ ${address}`);
      writeFileSync(path.join(folder, this.receipt), "");
    } catch (error) {
      await this.remove(folder);
      throw error;
    }
  }

  /** Oldest first. */
  private folders(): string[] {
    const names = readdirSync(this.installs).filter((name) => /^\d+$/.test(name));
    return names.sort().map((name) => path.join(this.installs, name));
  }

  private async remove(folder: string): Promise<void> {
    await rm(folder, { recursive: true, force: true }).catch((error: unknown) =>
      this.log.warn(String(error)),
    );
  }
}

function claim(folder: string): void {
  writeFileSync(path.join(folder, `${CLAIM}${process.pid}`), "");
}

function isClaimed(folder: string): boolean {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.some((name) => name.startsWith(CLAIM) && isAlive(Number(name.slice(CLAIM.length))));
}

function isAlive(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists, on Windows too.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
