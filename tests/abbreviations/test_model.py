from dataclasses import replace

import numpy as np
import pytest

from kotobako.abbreviations.guessing import load_guesser
from kotobako.abbreviations.lexicon import Pair
from kotobako.abbreviations.model import SHIPPED_MODEL, model_bytes, read_model
from kotobako.errors import InputError


def test_a_saved_model_knows_its_pairs_and_guesses_alike(tmp_path):
    path = tmp_path / "model.npz"
    path.write_bytes(
        model_bytes(
            replace(read_model(SHIPPED_MODEL), own_pairs=(Pair("夜間配送調整室", "ふくろう"),))
        )
    )
    guesser = load_guesser(path)
    assert guesser.known.long_forms("ふくろう") == ("夜間配送調整室",)
    assert guesser.abbreviate("夜間配送調整室", top=5) == load_guesser().abbreviate(
        "夜間配送調整室", top=5
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 99}, "format 99; upgrade"),
        ({"own_pairs": np.array([print], object)}, "is not a model"),
        ({"moves_values": np.zeros(3, np.float16)}, "is not a model"),
        ({"tree_leaves": np.zeros((2, 2), np.float32)}, "is not a model"),
    ],
)
def test_a_wrong_array_is_refused(tmp_path, change, message):
    with np.load(SHIPPED_MODEL) as arrays:
        np.savez(tmp_path / "model.npz", **{**arrays, **change})
    with pytest.raises(InputError, match=message):
        read_model(tmp_path / "model.npz")


@pytest.mark.parametrize("length", [0, 100, 100_000])
def test_a_truncated_file_is_refused(tmp_path, length):
    (tmp_path / "model.npz").write_bytes(SHIPPED_MODEL.read_bytes()[:length])
    with pytest.raises(InputError, match="is not a model"):
        read_model(tmp_path / "model.npz")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"cannot read .*none\.npz"):
        read_model(tmp_path / "none.npz")
