"""Rows of plain words are interpreted when they are first met, which must change no answer."""

from kotobako.terminology.glossaries import load_glossaries, rows


def glossary_of(folder, *tables):
    paths = [folder / f"{number}.csv" for number in range(len(tables))]
    for path, table in zip(paths, tables, strict=True):
        path.write_text("誤,正\n" + "\n".join(table.split()), "utf-8")
    return load_glossaries(paths, lambda _: True)


def test_only_the_rows_that_are_met_are_interpreted(tmp_path, monkeypatch):
    interpreted, interpret = [], rows._interpret

    def noting(row, *rest, **options):
        interpreted.append(row[0])
        interpret(row, *rest, **options)

    monkeypatch.setattr(rows, "_interpret", noting)
    glossary = glossary_of(tmp_path, "窓口箱,受付箱 サーバ,サーバー ユーザ,ユーザー")
    [violation] = glossary.violations("サーバーとサーバ")
    assert (violation.span, violation.replacements, violation.line) == ((5, 8), ("サーバー",), 3)
    assert interpreted == ["窓口箱", "サーバ"]
    assert glossary.prefers("ユーザー") and not glossary.prefers("ユーザ")


def test_a_term_in_several_rows_and_files_keeps_their_order(tmp_path):
    glossary = glossary_of(
        tmp_path, "窓口箱,受付箱 電算機,計算機 電算機,端末", "伝票,帳票 電算機,パソコン"
    )
    [violation] = glossary.violations("電算機を使う。")
    assert violation.replacements == ("計算機", "端末", "パソコン")
    assert [each.text for each in glossary.meanings("電算機")] == ["計算機", "端末", "パソコン"]


def test_a_right_form_is_known_though_a_remark_follows_it(tmp_path):
    glossary = glossary_of(tmp_path, "窓口箱,受付箱 サーバ,サーバーでOK")
    assert glossary.prefers("サーバー")
