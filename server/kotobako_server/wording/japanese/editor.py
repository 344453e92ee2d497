"""Japanese for the language server's own messages."""

TEMPLATES = {
    "Only {shown} of {total} findings are shown. `kotobako check` lists all.": "指摘{total}件のうち{shown}件を表示しています。すべて見るには kotobako check を使ってください。",
    "Checking failed. The server's log has the cause.": "チェックに失敗しました。原因はサーバーのログにあります。",
}
