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
