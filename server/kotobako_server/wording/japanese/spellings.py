"""Japanese for spellings."""

TEMPLATES = {
    'Inconsistent spelling: "{term}" ({count}) and "{preferred}" ({preferred_count}).': "表記がゆれています。「{term}」が{count}回、「{preferred}」が{preferred_count}回あります。",
    ' The glossary has "{preferred}".': "用語集の表記は「{preferred}」です。",
    "{path} was left as it is: change {key} by hand": "{path} は変更していません。{key} を手で書き換えてください",
    'Prefer "{spelling}" in this workspace': "このワークスペースの表記を「{spelling}」に決める",
}
