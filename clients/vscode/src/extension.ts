import * as vscode from "vscode";

import { chooseCorpus } from "./corpus";
import { PrivateEnvironment } from "./environment";
import { SimilarView } from "./search/view";
import { LANGUAGES, Server } from "./server";
import { offerInstall, setUp } from "./setup";
import { showMenu, showStatus } from "./status";

let stopServer: (() => Promise<void>) | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("Kotobako", { log: true });
  const environment = new PrivateEnvironment(context, log);
  const server = new Server(environment, log, (query) => view.search(query));
  const view: SimilarView = new SimilarView(context.extensionUri, server);
  stopServer = () => server.stop();

  const commands = {
    search: () => view.searchSelection(),
    chooseCorpus,
    openSample: () => openSample(context.extensionUri),
    openSettings: () =>
      vscode.commands.executeCommand(
        "workbench.action.openSettings",
        `@ext:${context.extension.id}`,
      ),
    install: () => setUp(server, environment),
    restart: () => server.restart(),
    showLog: () => log.show(),
    showMenu,
  };
  context.subscriptions.push(
    log,
    view,
    showStatus(server),
    server.onDidChange((state) => {
      void vscode.commands.executeCommand("setContext", "kotobako.running", state === "running");
    }),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("kotobako.program")) await server.restart();
      else if (change.affectsConfiguration("kotobako")) await server.reconfigure();
      if (change.affectsConfiguration("kotobako.corpus")) await view.searchAgain();
    }),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.reconfigure()),
    ...Object.entries(commands).map(([name, run]) =>
      vscode.commands.registerCommand(`kotobako.${name}`, run),
    ),
  );
  void vscode.commands.executeCommand("setContext", "kotobako.languages", LANGUAGES);
  void server.restart().then(() => (server.state === "missing" ? offerInstall() : undefined));
}

export async function deactivate(): Promise<void> {
  await stopServer?.();
}

/** Untitled, so that the writer can change it freely. */
async function openSample(extension: vscode.Uri): Promise<void> {
  const sample = vscode.Uri.joinPath(extension, "media", "sample.md");
  const content = new TextDecoder().decode(await vscode.workspace.fs.readFile(sample));
  await vscode.window.showTextDocument(
    await vscode.workspace.openTextDocument({ language: "markdown", content }),
  );
}
