"""Japanese for document formats."""

TEMPLATES = {
    "to read {path}, run: pip install pypdfium2 python-docx": "{path} を読むには、次を実行してください: pip install pypdfium2 python-docx",
    "{path} has a password or an old format; save a copy without either": "{path} はパスワード付きか、古い形式のファイルです。パスワードなしの新しい形式で保存し直してください",
    "{path} unpacks to more than {limit} MB": "{path} は展開すると {limit} MB を超えます",
    "{path} has more than {limit:,} cells": "{path} のセルが {limit:,} 個を超えています",
    "{path} has no text, only pictures of it; run OCR on it first": "{path} には画像しかありません。先に OCR で文字にしてください",
}
