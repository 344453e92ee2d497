"""Japanese for search."""

TEMPLATES = {
    "Indexing the corpus": "コーパスの索引を作成中",
    "the query has no words": "検索する語がありません",
    "the query is longer than {limit} characters": "検索する文が上限の{limit}文字を超えています",
    "the corpus has no sentences": "コーパスに文がありません",
    "there is no workspace here, so name the corpus's files or folders": "ここはワークスペースではありません。コーパスのファイルかフォルダーを指定してください",
    "{path} keeps changing; search again once it is written": "{path} が書き換え中です。終わってから検索し直してください",
    "Files indexed: {files:,}. Sentences: {sentences:,}.": "{files:,}ファイル、{sentences:,}文の索引ができました。",
    "{path} is not a word2vec or fastText file of vectors": "{path} は word2vec や fastText のベクトルファイルではありません",
    "{path} exists and does not hold trained vectors; name another file": "{path} は学習済みのベクトルではないため、上書きしません。別のファイル名を指定してください",
    "vectors of your own need gensim, which is not installed: pip install gensim": "独自のベクトルには gensim が必要です。次を実行してください: pip install gensim",
    "the corpus has too few words to learn from": "コーパスの語が少なすぎて学習できません",
    "Learning word vectors": "単語ベクトルを学習中",
    'Words learnt: {words:,}. To use them, put vectors = "{path}" in kotobako.toml.': '{words:,}語を学習しました。使うには、kotobako.toml に vectors = "{path}" と書いてください。',
    "give either text, or uri and range": "text か、uri と range を指定してください",
    "top must be 1 or more": "top には1以上を指定してください",
    "{uri} is not open": "{uri} は開かれていません",
    "{value} is not one of {choices}": "{value} は指定できません。{choices} から選んでください",
    "{name} must be a positive number": "{name} には正の数を指定してください",
    "indexing stopped: a worker process was killed": "索引の作成が止まりました。作業プロセスが強制終了されています",
    "cannot write to the cache {path}: {cause}; KOTOBAKO_CACHE can name another folder": "キャッシュ {path} に書き込めません: {cause}。KOTOBAKO_CACHE で別のフォルダーを指定できます",
}
