/** Deciding on a spelling. Nothing is written until the writer has seen the changes. */

import * as vscode from "vscode";

import { nameOfPlace } from "../documents";
import { offer, withoutIcons } from "../notices";
import type { Change } from "../protocol";
import { toRange } from "../ranges";
import type { Server } from "../server";
import type { Spelling } from "./rows";

export async function preferSpelling(server: Server, { uri, text }: Spelling): Promise<void> {
  const { changes, left } = await server.ask("prefer", { uri, spelling: text, preview: true });
  const accepted = changes.length ? await preview(text, changes) : [];
  if (!accepted) return;
  const edit = await toEdit(accepted);
  await server.ask("prefer", { uri, spelling: text, preview: false });
  if (!(await vscode.workspace.applyEdit(edit, { isRefactoring: true }))) {
    throw new Error(vscode.l10n.t("The changes could not be applied."));
  }
  const done = vscode.l10n.t("“{0}” is now preferred. Places changed: {1}.", text, accepted.length);
  const rest = vscode.l10n.t("Places left, where no edit is safe: {0}.", left);
  void offer("information", left ? `${done} ${rest}` : done);
}

async function preview(spelling: string, changes: Change[]): Promise<Change[] | undefined> {
  const items = changes.map((change) => ({
    label: withoutIcons(`${change.text} → ${change.replacement}`),
    description: withoutIcons(nameOfPlace(change.location)),
    detail: withoutIcons(change.before + change.replacement + change.after),
    picked: true,
    change,
  }));
  const picked = await vscode.window.showQuickPick(items, {
    title: vscode.l10n.t("Prefer “{0}”", spelling),
    placeHolder: vscode.l10n.t("Enter makes the ticked changes. Esc changes nothing."),
    canPickMany: true,
    ignoreFocusOut: true,
  });
  return picked?.map(({ change }) => change);
}

/** The preview can stay open for long, so each place is checked against today's text. */
async function toEdit(changes: Change[]): Promise<vscode.WorkspaceEdit> {
  const edit = new vscode.WorkspaceEdit();
  for (const { location, before, text, after, replacement } of changes) {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(location.uri));
    const range = toRange(location.range);
    const start = document.positionAt(document.offsetAt(range.start) - before.length);
    const end = document.positionAt(document.offsetAt(range.end) + after.length);
    if (document.getText(new vscode.Range(start, end)) !== before + text + after) {
      throw new Error(
        vscode.l10n.t("{0} has changed since the preview. Try again.", nameOfPlace(location)),
      );
    }
    edit.replace(document.uri, range, replacement);
  }
  return edit;
}
