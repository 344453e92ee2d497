import ast
from pathlib import Path
from string import Formatter

import kotobako
import kotobako_server
from kotobako.errors import InputError
from kotobako_server.wording import Wording
from kotobako_server.wording.japanese import JAPANESE


def templates_in_source():
    found = set()
    for package in (kotobako, kotobako_server):
        for path in Path(package.__file__).parent.rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                is_worded = isinstance(node, ast.Call) and ast.unparse(node.func).endswith(
                    ("InputError", "say")
                )
                if is_worded and isinstance(node.args[0], ast.Constant):
                    found.add(node.args[0].value)
    return found


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_template_has_japanese_and_none_is_left_over():
    assert templates_in_source() == JAPANESE.keys()


def test_a_translation_gives_the_same_facts():
    assert [
        english for english, japanese in JAPANESE.items() if fields(english) != fields(japanese)
    ] == []


def test_a_cause_is_translated_too():
    error = InputError(
        "{path} was not read: {cause}", path="a.md", cause=InputError("the term is empty")
    )
    assert Wording("ja").error(error) == "a.md は読み込みませんでした: 語が空です"
    assert Wording("en").error(error) == "a.md was not read: the term is empty"
