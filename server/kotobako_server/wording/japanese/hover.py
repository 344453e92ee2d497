"""Japanese for hovers."""

TEMPLATES = {
    "abbreviation": "略称",
    "long form": "正式名称",
    "definition": "定義",
    "translation": "対訳",
    "preferred form": "推奨表記",
    "this document": "この文書",
    "workspace": "ワークスペース",
    "glossary": "用語集",
    "dictionary": "辞書",
    "dictionary; colloquial abbreviation": "辞書・略称は口語",
    "dictionary; slang abbreviation": "辞書・略称は俗語",
    "dictionary; abbreviation that may offend": "辞書・略称は配慮が必要な語",
    "dictionary; derogatory abbreviation": "辞書・略称は蔑称",
    "dictionary; vulgar abbreviation": "辞書・略称は卑語",
    "guess {score:.0%}": "推定 {score:.0%}",
    "(uses: {uses})": "（{uses}回使用）",
    "nothing found": "見つかりませんでした",
}
