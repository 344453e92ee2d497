import re
import tomllib

import pytest

from kotobako.errors import InputError
from tests.writing import loaded


def after_ignoring(root, toml):
    loaded(root, {} if toml is None else {"kotobako.toml": toml}).ignore("地連会")
    return (root / "kotobako.toml").read_bytes()


def test_a_settings_file_is_created(tmp_path):
    assert after_ignoring(tmp_path, None).decode() == 'ignore = ["地連会"]\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932"])
def test_comments_line_ends_and_encoding_are_kept(tmp_path, encoding):
    toml = '# 設定\r\nignore = ["就活"{}]  # 周知の語\r\n\r\n[rules]\r\nglossary = "error"\r\n'
    expected = toml.format(', "地連会"').encode(encoding)
    assert after_ignoring(tmp_path, toml.format("").encode(encoding)) == expected


def test_the_new_key_stands_above_the_tables(tmp_path):
    after_ignoring(tmp_path, '[rules]\nglossary = "error"\n')
    assert loaded(tmp_path, {}).settings.ignore == ("地連会",)


def test_a_broken_file_is_left_alone(tmp_path):
    with pytest.raises(InputError, match="left as it is"):
        after_ignoring(tmp_path, "ignore = [")
    assert (tmp_path / "kotobako.toml").read_bytes() == b"ignore = ["


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "value",
    [
        '[\n  "就活"\n  # 周知の語\n]',
        '[\n  "就活" # "周知",\n  # の語\n]  # 一覧',
        "[\n  '就#活'\n\n  # 周知の語\n\n]",
        '[\n  "就活"  # 周知の語\n  ,\n]',
        '[\n  """就活"""\n  # 周知の語\n]',
        "[\n  # まだない\n]",
        '"就活"  # 一つだけ',
        '["一", "二", "三", "四"]  # 長い',
    ],
)
def test_any_layout_of_the_list_gains_the_term_and_keeps_its_comments(tmp_path, value, line_end):
    toml = f'ignore = {value}\nlanguage = "en"\n'.replace("\n", line_end)
    before, text = tomllib.loads(toml), after_ignoring(tmp_path, toml).decode()
    terms = before["ignore"] if value.startswith("[") else [before["ignore"]]
    assert tomllib.loads(text) == {**before, "ignore": [*terms, "地連会"]}
    assert re.findall("# .*", text) == re.findall("# .*", toml)


def test_a_setting_that_is_no_list_of_strings_is_left_alone(tmp_path):
    with pytest.raises(InputError, match="left as it is"):
        after_ignoring(tmp_path, "[ignore]\na = 1\n")
