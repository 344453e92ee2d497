/** From nothing, or from a broken install, to a running server in one click. */

import * as vscode from "vscode";

import { messageOf, offer } from "../notices";
import type { Server } from "../server";
import { type Cause, causeOf, errorIn } from "./causes";
import type { PrivateEnvironment } from "./environment";

export class Setup {
  private underway: Promise<void> | undefined;

  constructor(
    private readonly server: Server,
    private readonly environment: PrivateEnvironment,
  ) {}

  /** Says what a server that is not running needs. */
  offerHelp(): void {
    const showLog = { [vscode.l10n.t("Show Log")]: "kotobako.showLog" };
    if (this.server.state === "missing") {
      void offer(
        "information",
        vscode.l10n.t(
          "Kotobako needs its language server and a Japanese dictionary. Install them?",
        ),
        { [vscode.l10n.t("Install")]: "kotobako.install" },
      );
    } else if (this.server.isChosen) {
      const message = vscode.l10n.t("The program of the setting kotobako.program does not run.");
      const openSettings = { [vscode.l10n.t("Open Settings")]: "kotobako.openSettings" };
      void offer("error", message, { ...openSettings, ...showLog });
    } else {
      const message = vscode.l10n.t("Kotobako does not run. Repair it with a fresh install?");
      void offer("error", message, { [vscode.l10n.t("Repair")]: "kotobako.repair", ...showLog });
    }
  }

  /** A second click joins the install that is under way. */
  install({ evenIfRunning }: { evenIfRunning: boolean }): Promise<void> {
    this.underway ??= this.installAndStart(evenIfRunning).finally(
      () => (this.underway = undefined),
    );
    return this.underway;
  }

  private async installAndStart(evenIfRunning: boolean): Promise<void> {
    // Another window may have installed it meanwhile.
    if (this.server.state === "missing") await this.server.restart();
    if (evenIfRunning || !(await this.server.isRunning())) {
      if (!(await this.installWithProgress())) return;
      await this.server.restart();
    }
    if (await this.server.isRunning()) {
      void offer("information", vscode.l10n.t("Kotobako is ready. Point at a term to try it."), {
        [vscode.l10n.t("Open a Sample")]: "kotobako.openSample",
      });
    }
  }

  private installWithProgress(): Thenable<boolean> {
    const options = {
      location: vscode.ProgressLocation.Notification,
      title: vscode.l10n.t("Installing Kotobako"),
      cancellable: true,
    };
    return vscode.window.withProgress(options, async (progress, token) => {
      const abort = new AbortController();
      token.onCancellationRequested(() => abort.abort());
      try {
        await this.environment.install((message) => progress.report({ message }), abort.signal);
        return true;
      } catch (error) {
        if (!token.isCancellationRequested) void explainFailure(messageOf(error));
        return false;
      }
    });
  }
}

function explainFailure(report: string): Promise<void> {
  const advice: Record<Cause, string> = {
    disk: vscode.l10n.t("The disk is full. The install needs about 1 GB."),
    permission: vscode.l10n.t("A file was locked or denied to us, perhaps by security software."),
    platform: vscode.l10n.t("Python or a library has no build for this kind of computer."),
    certificate: vscode.l10n.t("This computer does not trust the download's certificate."),
    network: vscode.l10n.t("A download failed. Check the network and the proxy."),
    unknown: "",
  };
  const cause = `${advice[causeOf(report)]} (${errorIn(report)})`.trim();
  return offer("error", vscode.l10n.t("The install failed. {0}", cause), {
    [vscode.l10n.t("Try Again")]: "kotobako.repair",
    [vscode.l10n.t("Show Log")]: "kotobako.showLog",
  });
}
