from tests.text.markup.reading import prose
from tests.writing import meanings


def test_text_and_structure():
    assert prose("latex", "\\begin{frame}{題}本文\\end{frame}") == ["# 題", "本文"]
    assert prose(
        "latex",
        "\\documentclass{jsarticle}\n\\title{題}\\def\\a{定義}\n\\begin{document}\n\\section*{設置}\\label{札}地域\\emph{連携}% 注\n会議\n\n次\\end{document}後",
    ) == ["# 題", "# 設置", "地域連携会議", "次"]
    assert prose(
        "latex",
        "\\begin{itemize}\\item 甲\\item[乙] 丙\\end{itemize}\\begin{quote}引用\\end{quote}",
    ) == ["甲", "乙", "丙", "> 引用"]
    assert prose("latex", "\\begin{tabular}{|l|l|}甲 & 乙 \\\\ \\hline\\end{tabular}") == [
        "| 甲",
        "| 乙",
    ]
    assert prose("latex", "会\\footnote{注}を置く") == ["会を置く", "注"]
    assert prose(
        "latex", "\\ruby{岬}{みさき}の\\href{https://example.com/%20}{灯台}は5\\%\\kern-2pt 高い"
    ) == ["岬の灯台は5%高い"]


def test_what_is_not_prose():
    assert prose(
        "latex", "式$a_甲$と\\[b\\]と\\verb|%|と\\texttt{符号}と{\\tt 符号}と\\ref{札}と\\TeX の話"
    ) == ["式■と■と■と■と■と■と■の話"]
    assert prose("latex", "前\\begin{verbatim}\n符号\n\n\\end{verbatim}後\\iffalse 草稿\\fi") == [
        "前",
        "後",
    ]
    assert prose("latex", "\\newcommand\\a[1]{定義}{\\bf 本文}\\newcommand{\\b}{定義}") == ["本文"]
    assert prose("latex", "\\MakeShortVerb{\\|}名は|符号|だ") == ["名は■だ"]


def test_half_typed_text_spoils_only_its_paragraph():
    assert prose("latex", "値は$1\n\n図\\ref{札\n\n本文$") == ["値は$1", "図■", "本文$"]


def test_adjacent_formulas_conditions_and_code_points():
    assert prose("latex", "式$a$$b$の後$c$だ") == ["式■の後■だ"]
    assert prose("latex", "\\if0\n甲\\ifx a\\else 乙\\fi 丙\n\\fi 丁") == ["丁"]
    assert prose("latex", "\\iffalse 甲\\else 乙\\fi") == ["乙"]
    assert prose("latex", "\\UTF{9AD9}橋") == ["髙橋"]


def test_optional_arguments_that_are_printed():
    assert prose("latex", "\\caption[短い題]{長い題}\\section[略]{節}") == [
        "短い題",
        "長い題",
        "# 略",
        "# 節",
    ]
    assert prose("latex", "\\item[\\mbox{a[1]}] 値") == ["a[1]", "値"]


def test_a_footnote_does_not_break_a_definition():
    source = (
        "地域連携推進会議\\footnote{毎月開く。}（以下「地連会」という。）を置く。‸地連会を開く。"
    )
    assert meanings(source, name="a.tex") == ["地域連携推進会議"]


def test_a_manual_may_show_the_commands_that_begin_and_end_a_document():
    source = "\\|\\documentclass{a}|と\\|\\end{document}|と\\cs{\\end{document}}\n\n続き"
    assert prose("latex", source)[-1] == "続き"
    assert prose("latex", "\\documentclass{a}\n\\mybegin\n会を置く。") == ["会を置く。"]
