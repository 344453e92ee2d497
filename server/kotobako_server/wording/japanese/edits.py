"""Japanese for fixes, renaming and other edits."""

TEMPLATES = {
    'Replace with "{text}"': "「{text}」に置き換える",
    'Replace all {count} with "{text}"': "{count}か所すべてを「{text}」に置き換える",
    "Define it here: {text}": "ここで定義する: {text}",
    'Ignore "{term}" in this workspace': "このワークスペースでは「{term}」を無視する",
    "Delete": "削除する",
    "Find similar sentences": "類似文を探す",
    'Abbreviate "{term}"': "「{term}」の略称を調べる",
    "only a defined abbreviation can be renamed": "名前を変更できるのは、定義された略称だけです",
    "an abbreviation must be one line of text": "略称は1行の文字列にしてください",
    "open {path} first: it is not saved in Unicode, or has just changed": "先に {path} を開いてください。Unicode 以外で保存されているか、変更された直後です",
    "{path} already defines {name}": "{path} では「{name}」がすでに定義されています",
    "{path}:{line}: renaming here would change the markup": "{path}:{line}: ここで名前を変更すると、マークアップが変わってしまいます",
    "open a folder first: ignored terms are kept in its kotobako.toml": "先にフォルダーを開いてください。無視する語は、その kotobako.toml に保存します",
    "{path}: fixed {count}": "{path}: {count}か所を修正しました",
    "nothing was fixed: mend the settings first": "修正は行いませんでした。先に設定の誤りを直してください",
    "{path} was left as it is: {cause}": "{path} は変更しませんでした: {cause}",
    "{path} was left as it is: {encoding} cannot hold the new text": "{path} は変更しませんでした: {encoding} では表せない文字があります",
    "{path} was left as it is: another program changed it": "{path} は変更しませんでした: 別のプログラムが書き換えています",
    "{path} was left as it is: the glossary's rules never settle on {text}": "{path} は変更しませんでした: 「{text}」の置き換えが終わりません。用語集の規則を見直してください",
}
