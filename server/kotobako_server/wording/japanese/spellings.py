"""Japanese for spellings."""

TEMPLATES = {
    'Inconsistent spelling: "{term}" ({count}) and "{preferred}" ({preferred_count}).': "表記がゆれています。「{term}」が{count}回、「{preferred}」が{preferred_count}回あります。",
    ' The glossary has "{preferred}".': "用語集の表記は「{preferred}」です。",
}
