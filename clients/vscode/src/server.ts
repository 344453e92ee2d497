/** The language server's process, and our connection to it. */

import path from "node:path";
import * as vscode from "vscode";
import * as lsp from "vscode-languageclient/node";

import type { PrivateEnvironment } from "./environment";
import { expandHome, findPrograms, isExecutable } from "./programs";
import { serverSettings } from "./settings";

/** A suffix that VS Code does not know opens as plain text, and the server goes by the suffix. */
export const LANGUAGES = [
  ...["markdown", "mdx", "quarto", "rmd", "plaintext", "latex", "tex"],
  ...["restructuredtext", "asciidoc", "html", "xml", "po", "gettext"],
];
export const SCHEMES = ["file", "untitled"];
export const DOCUMENTS = SCHEMES.flatMap((scheme) =>
  LANGUAGES.map((language) => ({ scheme, language })),
);

export type State = "missing" | "starting" | "running" | "stopped";

/** A text, or a selection. Beside a text, `uri` only picks the workspace folder. */
export interface Query {
  text?: string;
  uri?: string;
  range?: lsp.Range;
}

export interface SimilarSentence {
  text: string;
  score: number;
  /** In code points. */
  matches: [start: number, end: number][];
  locations: lsp.Location[];
  pages: (number | null)[];
  before: string;
  after: string;
}

const STATES: Record<lsp.State, State> = {
  [lsp.State.Starting]: "starting",
  [lsp.State.StartFailed]: "stopped",
  [lsp.State.Running]: "running",
  [lsp.State.Stopped]: "stopped",
};

export class Server {
  state: State = "starting";
  private client: lsp.LanguageClient | undefined;
  private lastRestart = Promise.resolve();
  private readonly percentages = new Map<lsp.ProgressToken, number>();
  private readonly changes = new vscode.EventEmitter<State>();
  /** Fires for `state` and for `indexedPercent`. */
  readonly onDidChange = this.changes.event;

  constructor(
    private readonly environment: PrivateEnvironment,
    private readonly log: vscode.LogOutputChannel,
    private readonly showSimilar: (query: Query) => Promise<void>,
  ) {}

  /** Undefined unless a corpus is being indexed. */
  get indexedPercent(): number | undefined {
    return this.percentages.size ? Math.min(...this.percentages.values()) : undefined;
  }

  /** Waits for a start that is under way. */
  async isRunning(): Promise<boolean> {
    await this.lastRestart;
    return this.state === "running";
  }

  restart(): Promise<void> {
    this.lastRestart = this.lastRestart
      .then(() => this.stop())
      .then(() => this.start())
      .catch((error: unknown) => {
        this.log.error(String(error));
        this.enter("stopped");
      });
    return this.lastRestart;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    try {
      // After a crash the client starts again by itself, and cannot be stopped meanwhile.
      if (client?.state === lsp.State.Starting) await client.start();
      if (client?.isRunning()) await client.dispose();
    } catch (error) {
      this.log.warn(String(error));
    }
  }

  /** Tells the server to ask for its settings again. */
  async reconfigure(): Promise<void> {
    if (await this.isRunning()) {
      await this.client?.sendNotification(lsp.DidChangeConfigurationNotification.type, {
        settings: null,
      });
    }
  }

  async findSimilar(query: Query, token: vscode.CancellationToken): Promise<SimilarSentence[]> {
    if (!(await this.isRunning()) || !this.client) {
      throw new Error(vscode.l10n.t("Kotobako is not running. Click it in the status bar."));
    }
    const top = vscode.workspace.getConfiguration("kotobako").get<number>("results");
    const params = { command: "kotobako.findSimilar", arguments: [{ ...query, top }] };
    const answer: unknown = await this.client.sendRequest(
      lsp.ExecuteCommandRequest.type,
      params,
      token,
    );
    return (answer as { results: SimilarSentence[] }).results;
  }

  private async start(): Promise<void> {
    const command = this.findProgram();
    if (!command) {
      this.enter("missing");
      return;
    }
    this.log.info(`Starting ${command}`);
    this.client = new lsp.LanguageClient(
      "kotobako",
      "Kotobako",
      { command, args: ["serve", "--stdio"], options: { cwd: this.environment.home } },
      {
        documentSelector: DOCUMENTS,
        outputChannel: this.log,
        revealOutputChannelOn: lsp.RevealOutputChannelOn.Never,
        middleware: this.middleware(),
      },
    );
    this.client.onDidChangeState(({ newState }) => this.enter(STATES[newState]));
    await this.client.start();
  }

  private findProgram(): string | undefined {
    const chosen = expandHome(vscode.workspace.getConfiguration("kotobako").get("program", ""));
    if (!chosen) return this.environment.program ?? findPrograms("kotobako")[0];
    if (path.isAbsolute(chosen) && isExecutable(chosen)) return chosen;
    const message = vscode.l10n.t(
      "The setting kotobako.program is not the full path of a program: {0}",
      chosen,
    );
    void vscode.window.showErrorMessage(message);
    throw new Error(message);
  }

  private middleware(): lsp.Middleware {
    return {
      // The server would show a page of plain text, for editors that have no view.
      executeCommand: (command, args, next): unknown =>
        command === "kotobako.showSimilar"
          ? this.showSimilar(args[0] as Query)
          : next(command, args),
      handleWorkDoneProgress: (token, progress, next) => {
        if (progress.kind === "end") this.percentages.delete(token);
        else this.percentages.set(token, progress.percentage ?? 0);
        this.changes.fire(this.state);
        next(token, progress);
      },
      workspace: {
        configuration: ({ items }) =>
          items.map(({ scopeUri }) =>
            serverSettings(scopeUri ? vscode.Uri.parse(scopeUri) : undefined),
          ),
      },
    };
  }

  private enter(state: State): void {
    this.state = state;
    this.percentages.clear();
    this.changes.fire(state);
  }
}
