/** The side view of similar sentences. It keeps the results; its page only draws them. */

import * as vscode from "vscode";

import { DOCUMENTS, type Query, type Server, type SimilarSentence } from "../server";
import { Draft, selectedRange } from "./draft";
import type { Card, FromPage, ToPage } from "./messages";
import { page } from "./page";
import { fromRange, toRange } from "./ranges";
import { describePlace, openSource } from "./sources";

const VIEW = "kotobako.similar";

export class SimilarView implements vscode.WebviewViewProvider, vscode.Disposable {
  private readonly draft = new Draft();
  private readonly subscription: vscode.Disposable;
  private webview: vscode.Webview | undefined;
  /** The last message of each kind, for a page that loads later or loads again. */
  private readonly shown = new Map<ToPage["kind"], ToPage>();
  private query: Query | undefined;
  private sentences: SimilarSentence[] = [];
  private searching: vscode.CancellationTokenSource | undefined;

  constructor(
    private readonly extension: vscode.Uri,
    private readonly server: Server,
  ) {
    this.subscription = vscode.Disposable.from(
      this.draft,
      vscode.window.registerWebviewViewProvider(VIEW, this, {
        webviewOptions: { retainContextWhenHidden: true },
      }),
      server.onDidChange(() => {
        if (this.searching) this.showWaiting();
      }),
    );
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    const assets = vscode.Uri.joinPath(this.extension, "dist", "webview");
    this.webview = view.webview;
    view.onDidDispose(() => (this.webview = undefined));
    view.webview.options = { enableScripts: true, localResourceRoots: [assets] };
    view.webview.html = page(view.webview, assets);
    view.webview.onDidReceiveMessage((message: FromPage) =>
      this.receive(message).catch((error: unknown) => this.showError(error)),
    );
  }

  async searchSelection(): Promise<void> {
    const active = vscode.window.activeTextEditor;
    if (active) this.draft.adopt(active.document);
    const range = active && selectedRange(active);
    const text = active?.document.getText(range).trim();
    if (!active || !range || !text) return this.reveal();
    const uri = active.document.uri.toString();
    // The server strips the markup of a document that it knows, and leaves out the selection.
    await this.search(isProse(active.document) ? { uri, range: fromRange(range) } : { uri, text });
  }

  async search(query: Query): Promise<void> {
    this.show({ kind: "query", text: textOf(query) });
    await Promise.all([this.reveal(), this.run(query)]);
  }

  async searchAgain(): Promise<void> {
    if (this.query) await this.run(this.query);
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private async reveal(): Promise<void> {
    await vscode.commands.executeCommand(`${VIEW}.focus`);
    await this.webview?.postMessage({ kind: "focus" } satisfies ToPage);
  }

  private async run(query: Query): Promise<void> {
    // A range goes stale with the next edit.
    this.query = { uri: query.uri, text: textOf(query) };
    this.searching?.cancel();
    const search = (this.searching = new vscode.CancellationTokenSource());
    this.showWaiting();
    try {
      const sentences = await this.server.findSimilar(query, search.token);
      if (search !== this.searching) return;
      this.showResults(sentences);
    } catch (error) {
      if (search !== this.searching) return;
      this.showResults([]);
      this.showError(error);
    }
    this.searching = undefined;
  }

  private async receive(message: FromPage): Promise<void> {
    if (message.kind === "ready") {
      for (const each of this.shown.values()) await this.webview?.postMessage(each);
      return;
    }
    if (message.kind === "search") {
      this.shown.set("query", { kind: "query", text: message.text });
      return this.run({ text: message.text, uri: this.draft.editor?.document.uri.toString() });
    }
    const sentence = this.sentences[message.card];
    if (!sentence) return;
    if (message.kind === "open") {
      const location = sentence.locations[message.place];
      if (!location) return;
      const uri = vscode.Uri.parse(location.uri);
      await openSource(uri, location.range, this.draft.columnFor(uri));
    } else if (message.kind === "insert") {
      await this.draft.insert(sentence.text);
    } else {
      await vscode.env.clipboard.writeText(sentence.text);
      this.show({ kind: "status", text: vscode.l10n.t("Copied.") });
    }
  }

  private showWaiting(): void {
    const percent = this.server.indexedPercent;
    const text =
      percent === undefined ? vscode.l10n.t("Searching…") : vscode.l10n.t("Indexing {0}%", percent);
    this.show({ kind: "status", text });
  }

  private showResults(sentences: SimilarSentence[]): void {
    this.sentences = sentences;
    const text = sentences.length
      ? vscode.l10n.t("Results: {0}", sentences.length)
      : vscode.l10n.t("Nothing similar. Try other words, or choose another corpus.");
    this.show({ kind: "results", cards: sentences.map(toCard) });
    this.show({ kind: "status", text });
  }

  private showError(error: unknown): void {
    const text = error instanceof Error ? error.message : String(error);
    this.show({ kind: "status", text, isError: true });
  }

  private show(message: ToPage): void {
    this.shown.set(message.kind, message);
    void this.webview?.postMessage(message);
  }
}

function isProse(document: vscode.TextDocument): boolean {
  return vscode.languages.match(DOCUMENTS, document) > 0;
}

function textOf({ text, uri, range }: Query): string {
  if (text !== undefined) return text;
  const document = vscode.workspace.textDocuments.find((each) => each.uri.toString() === uri);
  return document?.getText(range && toRange(range)).trim() ?? "";
}

function toCard({ locations, pages, ...sentence }: SimilarSentence): Card {
  return { ...sentence, places: locations.map((each, at) => describePlace(each, pages[at])) };
}
