/** The side view of the project's spelling variants and defined abbreviations. */

import * as vscode from "vscode";

import { messageOf } from "../notices";
import type { Server } from "../server";
import { type Row, topRows } from "./rows";

// Listing reads the whole project, so it waits for a pause in the changes.
const PAUSE_MS = 1000;

export class TerminologyView implements vscode.TreeDataProvider<Row>, vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changes.event;
  private readonly view = vscode.window.createTreeView("kotobako.terminology", {
    treeDataProvider: this,
    showCollapseAll: true,
  });
  private readonly subscription: vscode.Disposable;
  private pause: NodeJS.Timeout | undefined;

  constructor(private readonly server: Server) {
    this.subscription = server.onDidChangeProject(() => {
      clearTimeout(this.pause);
      // VS Code asks a hidden view for its rows only once it is shown.
      this.pause = setTimeout(() => this.changes.fire(undefined), PAUSE_MS);
    });
  }

  getTreeItem(row: Row): vscode.TreeItem {
    return Object.assign(new vscode.TreeItem(""), row);
  }

  async getChildren(parent?: Row): Promise<Row[]> {
    try {
      const rows = await (parent ? parent.children?.() : topRows(this.server));
      this.view.message = undefined;
      return identified(rows ?? [], parent);
    } catch (error) {
      this.view.message = messageOf(error);
      return [];
    }
  }

  dispose(): void {
    clearTimeout(this.pause);
    this.subscription.dispose();
    this.view.dispose();
  }
}

/** A row that keeps its id stays open through a refresh. */
function identified(rows: Row[], parent: Row | undefined): Row[] {
  const seen = new Map<string, number>();
  return rows.map((row) => {
    const earlier = seen.get(row.key) ?? 0;
    seen.set(row.key, earlier + 1);
    return { ...row, id: `${parent?.id ?? ""}/${row.key}#${earlier}` };
  });
}
