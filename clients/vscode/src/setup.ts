/** From nothing to a running server, in one click. */

import * as vscode from "vscode";

import type { Installer, PrivateEnvironment } from "./environment";
import type { Server } from "./server";

const UV_PAGE = "https://docs.astral.sh/uv/getting-started/installation/";
const PYTHON_PAGE = "https://www.python.org/downloads/";

let underway: Promise<void> | undefined;

export function offerInstall(): Promise<void> {
  return offer(
    "information",
    vscode.l10n.t("Kotobako needs its language server and a Japanese dictionary. Install them?"),
    { [vscode.l10n.t("Install")]: command("kotobako.install") },
  );
}

/** A second click joins the install that is under way. */
export function setUp(server: Server, environment: PrivateEnvironment): Promise<void> {
  underway ??= installIfNeeded(server, environment).finally(() => (underway = undefined));
  return underway;
}

async function installIfNeeded(server: Server, environment: PrivateEnvironment): Promise<void> {
  // Another window may have installed it meanwhile.
  if (!(await server.isRunning())) await server.restart();
  if (!(await server.isRunning())) {
    const installer = await environment.findInstaller();
    if (!installer) return void explainWhatToGet();
    if (!(await installWithProgress(environment, installer))) return;
    await server.restart();
  }
  if (await server.isRunning()) {
    void offer("information", vscode.l10n.t("Kotobako is ready. Point at a term to try it."), {
      [vscode.l10n.t("Open a Sample")]: command("kotobako.openSample"),
    });
  }
}

function installWithProgress(
  environment: PrivateEnvironment,
  installer: Installer,
): Thenable<boolean> {
  const options = {
    location: vscode.ProgressLocation.Notification,
    title: vscode.l10n.t("Installing Kotobako"),
    cancellable: true,
  };
  return vscode.window.withProgress(options, async (progress, token) => {
    const abort = new AbortController();
    token.onCancellationRequested(() => abort.abort());
    try {
      await environment.install(installer, (message) => progress.report({ message }), abort.signal);
      return true;
    } catch (error) {
      if (!token.isCancellationRequested) void explainFailure(error);
      return false;
    }
  });
}

function explainWhatToGet(): Promise<void> {
  const page = (address: string) => () => vscode.env.openExternal(vscode.Uri.parse(address));
  return offer(
    "error",
    vscode.l10n.t(
      "Kotobako needs uv, or Python 3.11 or later. Install either one, then restart VS Code.",
    ),
    {
      [vscode.l10n.t("Get Python")]: page(PYTHON_PAGE),
      [vscode.l10n.t("Get uv")]: page(UV_PAGE),
    },
  );
}

function explainFailure(error: unknown): Promise<void> {
  const cause = String(error).trim().split("\n").at(-1) ?? "";
  return offer(
    "error",
    vscode.l10n.t("The install failed. Check the network and the free disk space. ({0})", cause),
    {
      [vscode.l10n.t("Try Again")]: command("kotobako.install"),
      [vscode.l10n.t("Show Log")]: command("kotobako.showLog"),
    },
  );
}

function command(name: string): () => unknown {
  return () => vscode.commands.executeCommand(name);
}

async function offer(
  kind: "information" | "error",
  message: string,
  buttons: Record<string, () => unknown>,
): Promise<void> {
  const labels = Object.keys(buttons);
  const chosen = await (kind === "error"
    ? vscode.window.showErrorMessage(message, ...labels)
    : vscode.window.showInformationMessage(message, ...labels));
  if (chosen) await buttons[chosen]?.();
}
