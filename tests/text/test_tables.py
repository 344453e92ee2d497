import pytest

from kotobako.errors import InputError
from kotobako.text.tables import Row, read_table

PAIRS = [("表計算室", "表計室"), ("夜間配送", "夜配")]


@pytest.fixture
def rows(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "a.csv").write_bytes(text.encode(encoding))
        return read_table(tmp_path / "a.csv")

    return read


@pytest.mark.parametrize(
    "text",
    [
        "表計算室,表計室\n夜間配送,夜配\n",
        "表計算室\t表計室\r\n夜間配送\t夜配",
        "表計算室;表計室\r夜間配送;夜配\r",
        "表計算室，表計室\n夜間配送，夜配\n",
        "sep=:\n表計算室:表計室\n夜間配送:夜配\n",
        '"表計算室" , "表計室"\n,,\n\n 夜間配送　,夜配,,\n',
        '# 略語; 2027年,"改訂\n表計算室,表計室\n夜間配送,夜配\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "utf-16"])
def test_every_way_of_saving_gives_the_same_cells(rows, text, encoding):
    assert [row.cells for row in rows(text, encoding)] == PAIRS


def test_rows_know_their_first_line(rows):
    assert rows('# 注\n版,"一行目\n# 二行目"\n\n刷,注\n') == [
        Row(2, ("版", "一行目\n# 二行目")),
        Row(5, ("刷", "注")),
    ]


def test_a_lone_hash_heads_a_column(rows):
    assert rows("#,用語\n1,版\n")[0].cells == ("#", "用語")


def test_tabs_win_over_commas_and_keep_stray_quotes(rows):
    assert rows('"as is", basis\t現状有姿\n')[0].cells == ('"as is", basis', "現状有姿")


def test_an_open_quote_names_its_line(rows):
    with pytest.raises(InputError, match=r"a\.csv:2: a quotation mark"):
        rows('版,刷\n"表計算室,表計室\n夜間配送,夜配\n')
