/** The view's empty page. No text of the user's or the corpus's is ever part of this markup. */

import * as vscode from "vscode";

export function page(webview: vscode.Webview, assets: vscode.Uri): string {
  const asset = (name: string) =>
    webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const prompt = vscode.l10n.t("Words or a sentence");
  const hint = vscode.l10n.t("Select words in your text and press Ctrl+Alt+S, or type them above.");
  // lang="ja" picks the Japanese shapes of kanji, and Japanese line breaking.
  return `<!doctype html>
<html lang="ja">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy"
    content="default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}">
  <link rel="stylesheet" href="${asset("style.css")}">
</head>
<body>
  <form role="search">
    <textarea rows="1" placeholder="${prompt}" aria-label="${prompt}"></textarea>
    <button>${vscode.l10n.t("Search")}</button>
  </form>
  <p id="status" role="status">${hint}</p>
  <ol aria-label="${vscode.l10n.t("Similar sentences")}"></ol>
  <template>
    <li tabindex="-1">
      <p class="before"></p>
      <p class="sentence"></p>
      <p class="after"></p>
      <div class="source">
        <span class="score" title="${vscode.l10n.t("Similarity")}"></span>
        <span class="places"></span>
        <span class="actions">
          <button class="context" title="Space" aria-expanded="false">${vscode.l10n.t("Context")}</button>
          <button class="copy" title="C">${vscode.l10n.t("Copy")}</button>
          <button class="insert" title="I">${vscode.l10n.t("Insert")}</button>
        </span>
      </div>
    </li>
  </template>
  <script src="${asset("main.js")}"></script>
</body>
</html>`;
}
