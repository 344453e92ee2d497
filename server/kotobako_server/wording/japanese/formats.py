"""Japanese for document formats."""

TEMPLATES = {
    "to read {path}, run: pip install pypdfium2 python-docx": "{path} を読むには、次を実行してください: pip install pypdfium2 python-docx",
    "{path} has no text, only pictures of it; run OCR on it first": "{path} には画像しかありません。先に OCR で文字にしてください",
}
