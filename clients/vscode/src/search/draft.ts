/** The document being written, as against the sources that results open beside it. */

import * as vscode from "vscode";

import { SCHEMES } from "../server";

const SENTENCE = /[^。．！？]+[。．！？]*/g;

export class Draft implements vscode.Disposable {
  editor: vscode.TextEditor | undefined;
  private readonly sources = new Set<string>();
  private readonly subscription = vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(() => this.follow()),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (document.isDirty) this.adopt(document);
    }),
  );

  constructor() {
    this.follow();
  }

  /** A source that the writer edits, or searches from, is the draft from then on. */
  adopt(document: vscode.TextDocument): void {
    this.sources.delete(document.uri.toString());
    this.follow();
  }

  /** Notes a source that is about to open, and says where: beside the draft, to keep it in sight. */
  columnFor(source: vscode.Uri): vscode.ViewColumn | undefined {
    const column = this.editor?.viewColumn;
    if (source.toString() === this.editor?.document.uri.toString()) return column;
    this.sources.add(source.toString());
    if (!column) return undefined;
    return column === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
  }

  /** After the selection, which is usually the writer's own words and must survive. */
  async insert(text: string): Promise<void> {
    if (!this.editor || this.editor.document.isClosed) {
      throw new Error(vscode.l10n.t("Open the document to insert into first."));
    }
    const { document, viewColumn, selection } = this.editor;
    const editor = await vscode.window.showTextDocument(document, viewColumn);
    await editor.insertSnippet(new vscode.SnippetString().appendText(text), selection.end);
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private follow(): void {
    const active = vscode.window.activeTextEditor;
    const uri = active?.document.uri;
    if (uri && SCHEMES.includes(uri.scheme) && !this.sources.has(uri.toString())) {
      this.editor = active;
    }
  }
}

/** The selection, or else the sentence at the cursor. */
export function selectedRange({ document, selection }: vscode.TextEditor): vscode.Range {
  if (!selection.isEmpty) return selection;
  const { line, character } = selection.active;
  const sentences = [...document.lineAt(line).text.matchAll(SENTENCE)];
  const sentence = sentences.findLast(({ index }) => index <= character);
  return sentence
    ? new vscode.Range(line, sentence.index, line, sentence.index + sentence[0].length)
    : selection;
}
