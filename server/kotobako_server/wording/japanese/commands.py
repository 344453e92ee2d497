"""Japanese for the command line and MCP."""

TEMPLATES = {
    "Files: {files}. Warnings and errors: {failing}. Other findings: {other}.": "{files}ファイルを調べました。警告とエラーは{failing}件、その他の指摘は{other}件です。",
    "line {line} of standard input is not UTF-8": "標準入力の{line}行目が UTF-8 ではありません",
    "the term is empty": "語が空です",
    "to serve assistants, install the extra `mcp`: in kotobako's folder, run: pip install '.[mcp]'": "MCP を使うには追加機能 mcp が必要です。kotobako のフォルダーで次を実行してください: pip install '.[mcp]'",
    "{path} is not a folder": "{path} はフォルダーではありません",
}
