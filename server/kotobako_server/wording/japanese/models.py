"""Japanese for abbreviation models."""

TEMPLATES = {
    "a term has at most {limit} characters, and this one has {length}": "語は{limit}文字までですが、{length}文字あります",
    "{path}:{line}: a term has at most {limit} characters": "{path}:{line}: 語は{limit}文字までです",
    "{path} is not a model written by `kotobako train abbreviations`": "{path} は kotobako train abbreviations で作ったモデルではありません",
    "{path} is a model of format {version}; upgrade kotobako to read it": "{path} は形式 {version} のモデルです。読むには kotobako を更新してください",
    "there are {count} pairs, and at most {limit} can be learnt": "対が{count}組ありますが、学習できるのは{limit}組までです",
    "{path} holds no pairs; each row needs a long form and its abbreviation": "{path} に対がありません。各行に正式名称と略称を書いてください",
    "the documents define no abbreviations; give a TSV or CSV file of pairs": "文書に略称の定義がありません。対を書いた TSV か CSV を指定してください",
    "Pairs learnt: {pairs}. New terms held out to measure: {count}.": "{pairs}組を学習しました。精度は、学習から外した新しい語{count}個で測っています。",
    "  top-{top}: {before:.0%} before, {after:.0%} after": "  上位{top}件の正解率: 学習前 {before:.0%}、学習後 {after:.0%}",
    'To use the model, put model = "{path}" in kotobako.toml.': 'このモデルを使うには、kotobako.toml に model = "{path}" と書いてください。',
}
