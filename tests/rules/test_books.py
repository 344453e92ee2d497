import pytest

from tests.writing import loaded, write

DEFINES = "動的部分照合法（以下，DPM）を説明する．DPMは速い．\n"
BORROWS = "手を振る動き（以下，モーション）を扱う．\n"
# Each book reads z before a, against the order of their names.
BOOKS = {
    "latex": ({"main.tex": "\\input{ch/z}\n% \\input{ch/a}\n\\include{ch/a.tex}\n"}, "ch/{}.tex"),
    "nested": ({"main.tex": "\\input{ch/b}", "ch/b.tex": "\\input ch/z\n\\input{ch/a}"}, "ch/{}.tex"),
    "review": ({"catalog.yml": "POSTDEF:\n  - a.re\nCHAPS:\n  - 第一部:\n    - z.re\n"}, "{}.re"),
    "contentdir": ({"catalog.yml": "CHAPS:\n  - z.re\n  # - b.re\n  - a.re\n"}, "contents/{}.re"),
    "typst": ({"main.typ": '// #include "ch/a.typ"\n#include "ch/z.typ"\n#include "/ch/a.typ"'}, "ch/{}.typ"),
    "mdbook": ({"src/SUMMARY.md": "- [一](./z.md)\n  - [二](a.md#top)\n- [未定]()\n"}, "src/{}.md"),
}  # fmt: skip
books = pytest.mark.parametrize("kind", BOOKS)


def book(root, kind, first, second):
    contents, name = BOOKS[kind]
    paths = root / name.format("z"), root / name.format("a")
    write(root, dict(zip(paths, (first, second), strict=True)))
    return loaded(root, contents), *paths


def found(workspace, path):
    return [(each.rule, each.location.text) for each in workspace.check(path)]


@books
def test_an_ordinary_label_holds_in_later_chapters(tmp_path, kind):
    workspace, first, second = book(tmp_path, kind, BORROWS, "モーションを記録する．\n")
    assert found(workspace, first) == []
    assert [each.text for each in workspace.explain(second, 0).meanings] == ["手を振る動き"]
    assert [term.uses for term in workspace.terms([first])] == [1]


def test_an_ordinary_label_does_not_leave_its_book(tmp_path):
    write(tmp_path, {"other.tex": "モーションを記録する．\n"})
    workspace, first, _ = book(tmp_path, "latex", BORROWS, "記録する．\n")
    assert found(workspace, first) == [("unused-definition", "モーション")]


@books
def test_an_early_use_may_stand_in_an_earlier_chapter(tmp_path, kind):
    workspace, first, second = book(tmp_path, kind, "まずDPMで比べる．\n", DEFINES)
    [finding] = workspace.check(first)
    assert (finding.rule, finding.related.path) == ("used-before-definition", second)


@books
def test_a_later_chapter_may_use_a_label_and_then_define_it_again(tmp_path, kind):
    workspace, _, second = book(tmp_path, kind, DEFINES, "DPMで比べる．\n\n" + DEFINES)
    assert found(workspace, second) == []


def test_the_main_file_is_read_around_its_chapters(tmp_path):
    main = "DPMを使う．\n\n\\input{a}\n\nDPMを使った．\n"
    workspace = loaded(tmp_path, {"main.tex": main, "a.tex": DEFINES})
    assert [each.location.line for each in workspace.check(tmp_path / "main.tex")] == [1]


@books
def test_chapters_conflict_over_a_coined_label(tmp_path, kind):
    other = "分散電力管理（以下，DPM）を使う．DPMは安い．\n"
    workspace, first, second = book(tmp_path, kind, DEFINES, other)
    assert found(workspace, first) == []
    assert found(workspace, second) == [("conflicting-definition", "DPM")]


@books
def test_the_long_form_returns_in_a_later_chapter(tmp_path, kind):
    workspace, _, second = book(tmp_path, kind, DEFINES, "動的部分照合法は速い．DPMを使う．\n")
    assert found(workspace, second) == [("long-form-after-definition", "動的部分照合法")]


def test_files_that_include_each_other_are_one_book(tmp_path):
    workspace = loaded(tmp_path, {"a.tex": BORROWS + "\\input{b}", "b.tex": "モーション\\input{a}"})
    assert found(workspace, tmp_path / "a.tex") == []


def test_a_term_of_the_whole_book_is_reported_a_few_times_and_gently(tmp_path):
    chapters = {f"{number}.tex": "DPMを使う．DPMは速い．" for number in range(6)}
    main = "".join(f"\\input{{{name}}}" for name in [*chapters, "last"])
    workspace = loaded(tmp_path, {"main.tex": main, **chapters, "last.tex": DEFINES})
    levels = [each.severity for name in chapters for each in workspace.check(tmp_path / name)]
    assert levels == ["info"] * 3
