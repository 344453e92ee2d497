/** The private Python environment that holds the wheel which the extension carries. */

import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import * as vscode from "vscode";

import { executableIn, findPrograms, IS_WINDOWS } from "./programs";

// The newest Python comes last, since dependencies take a while to publish wheels for it.
const PYTHONS = ["python3.13", "python3.12", "python3.11", "python3", "python", "py"];
const PYTHON_CHECK = "import ensurepip, sys, venv; sys.exit(sys.version_info < (3, 11))";
// It is too old, and running it may open a dialog that asks for Xcode.
const APPLE_PYTHON = process.platform === "darwin" ? "/usr/bin/python3" : undefined;

export interface Installer {
  kind: "uv" | "python";
  program: string;
}

export class PrivateEnvironment {
  /** Every process starts here: Python and Windows both load code from the current folder. */
  readonly home: string;
  private readonly folder: string;
  private readonly wheel: string;
  /** Written last and named after the wheel, so an interrupted or outdated install has none. */
  private readonly receipt: string;

  constructor(
    context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.home = context.globalStorageUri.fsPath;
    mkdirSync(this.home, { recursive: true });
    const wheels = context.asAbsolutePath(path.join("dist", "wheel"));
    const [wheel = ""] = readdirSync(wheels);
    this.folder = path.join(this.home, "environment");
    this.wheel = path.join(wheels, wheel);
    this.receipt = path.join(this.folder, `${wheel}.installed`);
  }

  get program(): string | undefined {
    return existsSync(this.receipt) ? this.script("kotobako") : undefined;
  }

  async findInstaller(): Promise<Installer | undefined> {
    const [uv] = findPrograms("uv");
    if (uv) return { kind: "uv", program: uv };
    for (const program of PYTHONS.flatMap(findPrograms).filter((each) => each !== APPLE_PYTHON)) {
      try {
        await this.run(program, ["-I", "-c", PYTHON_CHECK]);
        return { kind: "python", program };
      } catch {
        this.log.info(`${program} is not Python 3.11 or later with its venv module`);
      }
    }
    return undefined;
  }

  async install(
    { kind, program }: Installer,
    onStep: (message: string) => void,
    signal: AbortSignal,
  ): Promise<void> {
    const python = this.script("python");
    // By address, never by name: an index may hold a stranger's package called kotobako.
    const requirement = `kotobako[documents] @ ${pathToFileURL(this.wheel).href}`;

    onStep(vscode.l10n.t("Preparing Python…"));
    await rm(this.folder, { recursive: true, force: true });
    const create = kind === "uv" ? ["venv", "--python", ">=3.11"] : ["-I", "-m", "venv"];
    await this.run(program, [...create, this.folder], signal);

    onStep(vscode.l10n.t("Downloading the dictionary and libraries. This may take a few minutes…"));
    await (kind === "uv"
      ? this.run(program, ["pip", "install", "--python", python, requirement], signal)
      : this.run(python, ["-I", "-m", "pip", "install", "--no-input", requirement], signal));
    await writeFile(this.receipt, "");
  }

  private script(name: string): string {
    return executableIn(path.join(this.folder, IS_WINDOWS ? "Scripts" : "bin"), name);
  }

  private async run(program: string, args: string[], signal?: AbortSignal): Promise<void> {
    this.log.info([program, ...args].join(" "));
    const running = promisify(execFile)(program, args, {
      cwd: this.home,
      signal,
      windowsHide: true,
    });
    for (const stream of [running.child.stdout, running.child.stderr]) {
      stream?.on("data", (text: string) => this.log.info(text.trimEnd()));
    }
    await running;
  }
}
