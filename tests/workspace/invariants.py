"""What holds for any text at all. The property test and the fuzzer share it."""

from contextlib import suppress

from kotobako.errors import InputError
from kotobako.text.folding import fold
from kotobako.text.sentences import sentences
from kotobako.text.spans import Span
from tests.writing import DEFINITION, opened

FRAGMENTS = [
    *"（）「」『』、。，．・：　法甲等のをは𠮷ﾊﾞ\u3099\u200b\ud83d\U000e0100",
    *[
        "以下",
        "という。",
        "と総称する",
        "と呼ぶ",
        "とは",
        "をいう。",
        "以下同じ。",
        "略称",
        "略して",
        "と略す",
        "の略",
        "通称",
    ],
    *[
        "この条",
        "及び",
        "次条",
        "次項",
        "前号",
        "この章",
        "から",
        "まで",
        "を除き",
        "において",
        "附則",
        "別表",
        "とあるのは",
    ],
    *[
        "\n第一条　",
        "\n第二条の二　",
        "\n２　",
        "\n一　",
        "\nイ　",
        "\n第一章　",
        "\n# ",
        "第一条",
        "第二項",
        "\n\n",
        "**",
    ],
    *[
        "地域連携推進会議",
        "地連会",
        "仮想マシン",
        "VM",
        "Virtual Machine",
        "平成九年法律第九号",
        "サーバ",
        "サーバー",
        "問合せ",
        "問い合わせ",
    ],
    *[DEFINITION, "（以下「", "」という。）", "<!-- kotobako-disable-next-line -->"],
]


def check_every_question(text):
    """Each is answered, with spans that hold what they claim to."""
    text = text.replace("‸", "")
    assert all(span.of(text) == span.of(text).strip() != "" for span in sentences(text))
    workspace, path, _ = opened(text, guesses="never")
    for finding in workspace.check(path):
        assert 0 <= finding.location.span.start < finding.location.span.end <= len(text)
    for term in workspace.terms():
        assert term.statement.span.contains(term.location.span)
        assert fold(term.abbreviation).strip() and term.long_form
        target = workspace.target_at(path, term.location.span.start)
        with suppress(InputError):
            edits = workspace.rename(target, "新名") if target else []
            spans = sorted(edit.location.span for edit in edits)
            assert not any(map(Span.overlaps, spans, spans[1:]))
    for offset in range(0, len(text), 1 + len(text) // 4):
        if note := workspace.explain(path, offset):
            assert note.location.span.start <= offset < note.location.span.end
        workspace.completions(path, offset)
