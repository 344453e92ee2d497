/** The editor that has the writer's cursor, as against those that only show a result. */

import * as vscode from "vscode";

import { isWritable } from "../languages";

export class Draft implements vscode.Disposable {
  editor: vscode.TextEditor | undefined;
  /** What we selected in each editor that shows a result. The writer has not moved these. */
  private readonly marks = new Map<string, vscode.Range>();
  private opening = 0;
  private readonly subscription = vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(() => this.follow()),
    vscode.window.onDidChangeTextEditorSelection(() => this.follow()),
  );

  constructor() {
    this.follow();
  }

  get uri(): string | undefined {
    return this.editor?.document.uri.toString();
  }

  /** Beside the draft, even for the draft's own document, so that the writer keeps their place. */
  get columnBeside(): vscode.ViewColumn {
    const { One, Two } = vscode.ViewColumn;
    return this.editor && (this.editor.viewColumn ?? One) === One ? Two : One;
  }

  /** An editor that the writer searches from is the draft, whatever it showed before. */
  adopt(editor: vscode.TextEditor): void {
    this.marks.delete(keyOf(editor));
    this.follow();
  }

  async showBeside(document: vscode.TextDocument, selection: vscode.Range): Promise<void> {
    const options = {
      selection,
      viewColumn: this.columnBeside,
      preview: true,
      preserveFocus: true,
    };
    this.opening++;
    try {
      this.marks.set(keyOf(await vscode.window.showTextDocument(document, options)), selection);
    } finally {
      this.opening--;
    }
  }

  /** Brings the draft to the front, with the keyboard's focus. */
  async show(): Promise<vscode.TextEditor> {
    if (!this.editor || this.editor.document.isClosed) {
      throw new Error(vscode.l10n.t("Open the document to insert into first."));
    }
    return vscode.window.showTextDocument(this.editor.document, this.editor.viewColumn);
  }

  /** After the selection, which is usually the writer's own words and must survive. */
  async insert(text: string): Promise<void> {
    const editor = await this.show();
    await editor.insertSnippet(new vscode.SnippetString().appendText(text), editor.selection.end);
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private follow(): void {
    const active = vscode.window.activeTextEditor;
    if (!active || this.opening || !isWritable(active.document)) return;
    if (this.marks.get(keyOf(active))?.isEqual(active.selection)) return;
    this.editor = active;
  }
}

function keyOf({ document, viewColumn }: vscode.TextEditor): string {
  return `${String(viewColumn)} ${document.uri.toString()}`;
}
