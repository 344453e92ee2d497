import pickle
from pathlib import Path

import pytest

from kotobako.errors import InputError
from kotobako.workspace import Method
from tests.similarity.searching import found

models = pytest.importorskip("gensim.models")
ROWS = "猫 1 0 0\n電車 0.9 0.1 0\n犬 0 0 1\n雨 0 1 0\n"


def nearest_to_cat(path, **options):
    return found("猫", "犬がいる。", "電車がある。", vectors=path, **options)[0]


@pytest.mark.parametrize("text", ["4 3\n" + ROWS, ROWS, ("4 3\n" + ROWS).replace("\n", " \r\n")])
def test_text_vectors_are_read_with_or_without_a_header(tmp_path, text):
    (tmp_path / "v.vec").write_bytes(text.encode())
    assert nearest_to_cat(tmp_path / "v.vec") == "電車がある。"


@pytest.mark.parametrize("name", ["v.bin", "v.bin.gz", "misnamed.txt"])
def test_binary_vectors_are_known_by_their_content(tmp_path, name):
    (tmp_path / "v.vec").write_bytes(f"4 3\n{ROWS}".encode())
    vectors = models.KeyedVectors.load_word2vec_format(tmp_path / "v.vec")
    vectors.save_word2vec_format(str(tmp_path / name), binary=True)
    assert nearest_to_cat(tmp_path / name) == "電車がある。"


def test_a_fasttext_model_is_read(tmp_path):
    model = models.FastText([["猫", "犬", "電車"]], vector_size=4, min_count=1, bucket=10)
    models.fasttext.save_facebook_model(model, str(tmp_path / "v.bin"))
    nearest = model.wv.most_similar("猫")[0][0]
    assert nearest in nearest_to_cat(tmp_path / "v.bin", method=Method("average", "cosine"))


def test_changed_vectors_are_converted_again(tmp_path):
    for rows, expected in [
        (ROWS, "電車がある。"),
        (ROWS.replace("猫 1 0 0", "猫 0 0 1.0"), "犬がいる。"),
    ]:
        (tmp_path / "v.vec").write_bytes(rows.encode())
        assert nearest_to_cat(tmp_path / "v.vec") == expected


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"not vectors\n",
        b"9 3\ncat 1 0 0\n",
        b"1 2\ncat nan 1\n",
        b"1 3\ncat 1 0\n",
        pickle.dumps({}),
    ],
)
def test_broken_vectors_are_named(tmp_path, data):
    (tmp_path / "v.vec").write_bytes(data)
    with pytest.raises(InputError, match=r"v\.vec is not a word2vec"):
        nearest_to_cat(tmp_path / "v.vec")


def test_vectors_trained_by_release_0_2_0_still_open():
    # Its corpus had zorvex and quilmap as drugs, and brantic and fenlod as welding tools.
    path = Path(__file__).with_name("vectors-0.2.0.bin")
    assert found("zorvex", "brantic", "fenlod", "quilmap", vectors=path)[0] == "quilmap"
