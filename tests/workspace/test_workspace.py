import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

from kotobako.workspace import Lines
from tests.writing import DEFINITION, loaded

PRH = "version: 1\nrules:\n  - expected: 窓口\n    pattern: まど口\n"
USES = "地連会はサーバーとサーバーとサーバをまど口に置く。\n\n"


def answers(workspace, path):
    findings = [(each.rule, each.location.text) for each in workspace.check(path)]
    return findings, workspace.explain(path, 0).meanings[0].text, len(workspace.terms())


def test_a_dropped_workspace_leaves_nothing_alive(tmp_path):
    workspace = loaded(tmp_path, {"a.md": DEFINITION, "b.md": USES, "prh.yml": PRH})
    answers(workspace, tmp_path / "b.md")
    project = workspace.documents.snapshot.project
    parts = [weakref.ref(each) for each in (project, project.glossary, *project.files.values())]
    del workspace, project
    gc.collect()
    assert [each() for each in parts] == [None] * 4


def test_threads_get_right_answers_while_a_document_is_edited(tmp_path):
    workspace = loaded(tmp_path, {"a.md": DEFINITION, "b.md": USES, "prh.yml": PRH})
    path, done = tmp_path / "b.md", threading.Event()
    expected = answers(workspace, path)

    def ask():
        found = [answers(workspace, path)]
        while not done.is_set():
            found.append(answers(workspace, path))
        return found

    with ThreadPoolExecutor(3) as pool:
        askers = [pool.submit(ask) for _ in range(3)]
        try:
            for count in range(40):
                filler = "雨が降ったので、会場を屋内へ移した。\n\n" * 10 * count
                for name, text in (("a.md", DEFINITION + filler), ("b.md", USES + filler)):
                    workspace.documents.open(tmp_path / name, Lines(text))
                assert answers(workspace, path) == expected
        finally:
            done.set()
    assert all(each == expected for asker in askers for each in asker.result())
