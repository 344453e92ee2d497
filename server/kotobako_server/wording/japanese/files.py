"""Japanese for files and settings."""

TEMPLATES = {
    "it is a glossary": "用語集です",
    "it is excluded": "除外されています",
    "{path} does not exist": "{path} がありません",
    "{path} is neither a file nor a folder": "{path} はファイルでもフォルダーでもありません",
    "cannot read {path}: {cause}": "{path} を読み込めません: {cause}",
    "cannot write {path}: {cause}": "{path} に書き込めません: {cause}",
    "{path} was not read: {cause}": "{path} は読み込みませんでした: {cause}",
    "{path} is not text in UTF-8, UTF-16, Shift_JIS or EUC-JP": "{path} は UTF-8、UTF-16、Shift_JIS、EUC-JP のいずれのテキストでもありません",
    "{path} is larger than {limit} MB": "{path} は上限の {limit} MB を超えています",
    "the document has {length:,} characters, and the limit is {limit:,}": "文書が{length:,}文字あり、上限の{limit:,}文字を超えています",
    "{path} is not a document of this workspace": "{path} はこのワークスペースの文書ではありません",
    "{path} leads outside the workspace, and was not read; to allow it, name it in your editor's settings or on the command line": "{path} はワークスペースの外にあるため、読み込みませんでした。許可するには、エディターの設定かコマンドラインで指定してください",
    "the Japanese dictionary did not load; run: pip install --force-reinstall fugashi unidic-lite": "形態素解析の辞書を読み込めません。次を実行してください: pip install --force-reinstall fugashi unidic-lite",
    "{path}:{line}: {cause}": "{path}:{line}: {cause}",
    "not valid TOML: {cause}": "TOML の書式に誤りがあります: {cause}",
    "{key} cannot be {value}; use one of {choices}": "{key} に {value} は指定できません。{choices} から選んでください",
    "unknown name {name}; use one of {known}": "{name} という項目はありません。使えるのは {known} です",
    "{key} must be a list of strings": "{key} には文字列のリストを指定してください",
    "{key} must be a table of rules and their levels": "{key} にはルール名と重要度の表を指定してください",
    "{key} takes paths, not {value}": "{key} には {value} ではなくパスを指定してください",
}
