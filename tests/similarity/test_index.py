"""The index on disk: staying current, and every fault."""

import os
import subprocess
import sys
import threading
import time
from concurrent.futures import CancelledError

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kotobako.cache import UNUSED_DAYS
from kotobako.errors import InputError
from kotobako.similarity import index, searcher
from tests.similarity.searching import corpus_of, texts
from tests.writing import write

SENTENCES = [
    "猫が庭を走る。",
    "犬が公園を走った。",
    "猫は魚を食べる。",
    "地域連携推進会議（以下「地連会」という。）を置く。",
    "地域連携推進会議で猫の話をした。",
    "The cat runs in the garden.",
    "",
]
# Enough for worker processes, and for each to take a share of one file.
LARGE = "".join(f"第{number}条の規定は、猫の飼育について準用する。\r\n" for number in range(18_000))
INDEXING = """
import sys
from pathlib import Path
from kotobako.workspace.questions.search import new_searcher
folder = Path(sys.argv[1])
corpus = new_searcher([folder], lambda: sorted(folder.iterdir()), None)
print(corpus.refresh(lambda done, total: done and print(flush=True)).sentences)
"""


@pytest.fixture
def cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("KOTOBAKO_CACHE", str(folder))
    return folder


def indexing(folder):
    """A script without a `__main__` guard."""
    return subprocess.Popen([sys.executable, "-c", INDEXING, folder], stdout=subprocess.PIPE)


@settings(max_examples=15)
@given(
    st.lists(
        st.tuples(st.sampled_from("abcdefgh"), st.none() | st.lists(st.sampled_from(SENTENCES))),
        min_size=4,
        max_size=12,
    )
)
def test_an_updated_index_equals_a_rebuilt_one(tmp_path_factory, changes):
    def answers(corpus):
        queries = ("猫が走る", "地連会", "running cats")
        return [corpus.refresh(), *map(corpus.find_similar, queries), corpus.terms_fitting("地")]

    folder = tmp_path_factory.mktemp("corpus")
    updated = corpus_of(
        folder, {"a.txt": SENTENCES[3], "b.txt": SENTENCES[0], "z.txt": "鳥が飛ぶ。"}
    )
    for name, sentences in changes:
        updated.refresh()
        if sentences is None:
            (folder / f"{name}.txt").unlink(missing_ok=True)
        else:
            write(folder, {f"{name}.txt": "\n".join(sentences)})
    expected = answers(updated)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KOTOBAKO_CACHE", str(tmp_path_factory.mktemp("cache")))
        assert answers(corpus_of(folder)) == expected


def test_a_changed_file_costs_only_itself(tmp_path):
    corpus_of(tmp_path, {"a.txt": "猫が走る。" * 50, "b.txt": "犬が走る。"}).refresh()
    totals = set()
    corpus_of(tmp_path, {"b.txt": "鳥が飛ぶ。"}).refresh(lambda _, total: totals.add(total))
    assert totals == {len("鳥が飛ぶ。".encode())}


def test_changes_are_noticed_without_being_told(tmp_path):
    corpus = corpus_of(tmp_path, {"a.txt": "猫が走る。", "b.txt": "雨が降る。"})
    assert texts(corpus, "猫") == ["猫が走る。"]
    write(tmp_path, {"a.txt": "猫が眠る。"})
    assert texts(corpus, "猫") == ["猫が眠る。"]
    (tmp_path / "a.txt").unlink()
    assert texts(corpus, "猫") == []
    write(tmp_path, {"new/c.md": "猫が鳴く。"})
    assert texts(corpus, "猫") == ["猫が鳴く。"]


def test_a_file_changed_during_a_search_is_not_served(tmp_path, monkeypatch):
    corpus, real, texts_to_come = (
        corpus_of(tmp_path, {"a.txt": "猫が走る。"}),
        searcher.search,
        ["猫が眠った。"],
    )

    def search_while_saving(*arguments, **options):
        if texts_to_come:
            write(tmp_path, {"a.txt": texts_to_come.pop()})
        return real(*arguments, **options)

    monkeypatch.setattr(searcher, "search", search_while_saving)
    assert texts(corpus, "猫") == ["猫が眠った。"]
    texts_to_come += ["猫" + "。" * length for length in range(1, 9)]
    with pytest.raises(InputError, match="keeps changing"):
        texts(corpus, "猫")


@pytest.mark.skipif(sys.platform == "win32", reason="a mapped file cannot be overwritten")
@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:99], lambda data: bytes(99) + data[99:]]
)
def test_a_damaged_index_is_rebuilt_even_while_open(tmp_path, cache, damage):
    corpus = corpus_of(tmp_path, {"a.txt": "猫が走る。不在票が届く。"})
    corpus.refresh()
    time.sleep(0.02)
    (segment,) = cache.rglob("*.segment")
    segment.write_bytes(damage(segment.read_bytes()))
    assert "不在" not in corpus.terms_fitting("不在")
    assert texts(corpus, "猫") == texts(corpus_of(tmp_path), "猫") == ["猫が走る。"]


def test_a_cache_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("KOTOBAKO_CACHE", str(tmp_path / "a.txt" / "cache"))
    corpus = corpus_of(tmp_path, {"a.txt": "猫が走る。"})
    with pytest.raises(InputError, match=r"cannot write to the cache .*KOTOBAKO_CACHE"):
        texts(corpus, "猫")


def test_a_full_disk_leaves_no_drafts_and_the_next_search_is_right(tmp_path, cache, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    corpus = corpus_of(tmp_path, {"a.txt": "猫が走る。"})
    with monkeypatch.context() as patch, pytest.raises(InputError, match="No space left"):
        patch.setattr(os, "fsync", fail)
        texts(corpus, "猫")
    assert {path.name for path in cache.glob("*/*")} <= {"lock"}
    assert texts(corpus, "猫") == ["猫が走る。"]


def test_killed_indexing_leaves_no_worker_and_others_share_the_next(tmp_path, cache):
    write(tmp_path, {"a.txt": LARGE})
    with indexing(tmp_path) as killed:
        killed.stdout.readline()
        workers = psutil.Process(killed.pid).children()
        killed.kill()
    assert workers
    _, left = psutil.wait_procs(workers, timeout=3)
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in left)

    outputs = [process.communicate()[0] for process in [indexing(tmp_path), indexing(tmp_path)]]
    assert [int(output) for output in outputs] == [18_000, 18_000]
    assert len(list(cache.rglob("*.segment"))) == 1
    (place,) = corpus_of(tmp_path).find_similar("第17999条の規定")[0].places
    assert (place.line, place.column) == (17_999, 0)


def test_cancelled_indexing_leaves_no_worker(tmp_path, cache):
    cancelled, before = threading.Event(), psutil.Process().children()
    with pytest.raises(CancelledError):
        corpus_of(tmp_path, {"a.txt": LARGE}).refresh(lambda *_: cancelled.set(), cancelled)
    assert psutil.Process().children() == before
    assert not list(cache.rglob("*.segment"))


def test_segments_stay_few(tmp_path, cache):
    for number in range(10):
        corpus_of(tmp_path, {f"{number}.txt": f"猫が{number}匹いる。"}).refresh()
    assert len(list(cache.rglob("*.segment"))) <= index._MAX_SEGMENTS
    assert len(texts(corpus_of(tmp_path), "猫")) == 10


def test_only_long_unused_indexes_are_removed(tmp_path, cache):
    corpus_of(tmp_path / "old", {"a.txt": "猫が走る。"}).refresh()
    (old,) = cache.iterdir()
    assert sys.platform == "win32" or old.stat().st_mode & 0o077 == 0
    (cache / "notes").mkdir()
    for entry in cache.iterdir():
        os.utime(entry, (0, time.time() - (UNUSED_DAYS + 1) * 24 * 3600))
    corpus_of(tmp_path / "new", {"a.txt": "猫が走る。"}).refresh()
    assert not old.exists()
    assert (cache / "notes").exists()


def test_indexing_goes_on_from_where_it_was_cancelled(tmp_path, cache):
    corpus, cancelled, reports = corpus_of(tmp_path, {"a.txt": LARGE}), threading.Event(), []

    def cancel_halfway(done, total):
        if done:
            reports.append(done)
            cancelled.set()

    with pytest.raises(CancelledError):
        corpus.refresh(cancel_halfway, cancelled)
    assert corpus.refresh(lambda done, total: reports.append(done)).sentences == 18_000
    assert reports[1] >= reports[0] > 0
    assert not list(cache.rglob("batches"))
