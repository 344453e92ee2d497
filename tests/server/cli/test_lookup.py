import json
import subprocess

import pytest

from tests.server.cli.running import KOTOBAKO, run
from tests.writing import DEFINITION, write


def first(folder, *arguments):
    [record] = run(folder, *arguments, "--json").records
    return record["candidates"][0]["text"], record["candidates"][0]["source"]


def test_known_pairs_come_first_in_both_directions(tmp_path):
    assert first(tmp_path, "abbreviate", "就職活動") == ("就活", "dictionary")
    assert first(tmp_path, "expand", "ＮＨＫ") == ("日本放送協会", "dictionary")


@pytest.mark.parametrize("method", ["default", "paper", "frequency"])
def test_guess_only_ignores_known_pairs(tmp_path, method):
    [record] = run(
        tmp_path, "abbreviate", "就職活動", "--guess-only", "--method", method, "--top", 3, "--json"
    ).records
    assert {each["source"] for each in record["candidates"]} == {"guess"}


def test_documents_are_taken_into_account(tmp_path):
    write(tmp_path, {"a.md": DEFINITION})
    assert first(tmp_path, "expand", "地連会", "--in", "a.md") == ("地域連携推進会議", "document")
    assert first(tmp_path, "expand", "地連会", "--in", ".", "--guess-only") == (
        "地域連携推進会議",
        "guess",
    )


@pytest.mark.parametrize("term", ["地連会", "-"])
def test_the_workspace_around_the_current_folder_is_asked(tmp_path, term):
    write(tmp_path, {".git/HEAD": "", "a.md": DEFINITION, "docs/b.md": "会を開く。"})
    [record] = run(tmp_path / "docs", "expand", term, "--json", stdin="地連会").records
    assert record["candidates"][0] == {
        "text": "地域連携推進会議",
        "score": 1,
        "source": "workspace",
    }
    assert first(tmp_path, "abbreviate", "地域連携推進会議") == ("地連会", "workspace")
    assert (
        run(tmp_path, "expand", "地連会", "--guess-only", "--json").records[0]["candidates"] == []
    )


def test_the_meaning_that_is_defined_most_often_comes_first(tmp_path):
    rare = "地方連絡会（以下「地連会」という。）を置く。"
    write(tmp_path, {"a.md": rare, "b.md": DEFINITION, "c.md": DEFINITION})
    assert first(tmp_path, "expand", "地連会", "--in", ".")[0] == "地域連携推進会議"


def test_the_corpus_informs_guesses_and_a_missing_one_stops_nothing(tmp_path):
    write(tmp_path, {"kotobako.toml": 'corpus = ["old"]', "a.md": "会を開く。"})
    outcome = run(tmp_path, "expand", "就活")
    assert (outcome.status, "就職活動" in outcome.out, "old" in outcome.err) == (0, True, True)
    write(tmp_path, {"old/a.txt": "地域連携推進会議を置く。"})
    assert first(tmp_path, "expand", "地連会") == ("地域連携推進会議", "guess")


def test_readable_by_default(tmp_path):
    assert run(tmp_path, "expand", "就活", "--top", 1).out == "就活\n  就職活動  辞書\n"


def test_each_line_of_input_is_answered_before_the_next_is_read(tmp_path):
    command = [*KOTOBAKO, "expand", "-", "--json"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        for term in ("就活", "東大"):
            print(term, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["term"] == term


def test_a_refused_line_does_not_end_the_run(tmp_path):
    outcome = run(
        tmp_path, "abbreviate", "-", "--json", "--top", 1, stdin=f"{'長' * 500}\n\n就職活動\n"
    )
    assert (outcome.status, [len(each["candidates"]) for each in outcome.records]) == (2, [0, 1])


@pytest.mark.parametrize(
    "arguments",
    [
        ["abbreviate", " "],
        ["abbreviate", "長" * 5000],
        ["abbreviate", "語", "--top", "0"],
        ["abbreviate", "地域連携", "--model", "missing.npz"],
        ["expand", "語", "--in", "missing.md"],
        ["check", "missing.md"],
        ["terms", "missing"],
        ["train"],
        ["frobnicate"],
    ],
    ids=lambda arguments: " ".join(arguments)[:40],
)
def test_bad_input_gets_one_line_and_status_2(tmp_path, arguments):
    status, out, err = run(tmp_path, *arguments)
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def test_slang_is_labelled_in_text_and_in_json(tmp_path):
    [record] = run(tmp_path, "abbreviate", "着信拒否", "--json").records
    assert record["candidates"][0]["register"] == "slang"
    assert "俗語" in run(tmp_path, "expand", "着拒").out
    [record] = run(tmp_path, "expand", "就活", "--json").records
    assert "register" not in record["candidates"][0]
