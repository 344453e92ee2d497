"""Rules, settings and markups are declared once. Every other list of them agrees."""

import json
import re
from pathlib import Path

import yaml

from kotobako.workspace import MARKUPS, RULES
from kotobako.workspace.state.settings import DECLARED

ROOT = Path(__file__).parent.parent
MANIFEST, ENGLISH = (
    json.loads((ROOT / "clients/vscode" / name).read_text("utf-8"))
    for name in ("package.json", "package.nls.json")
)
OFFERED = MANIFEST["contributes"]["configuration"]["properties"]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def test_the_extension_offers_every_rule_with_its_description():
    offered = OFFERED["kotobako.rules"]["properties"]
    described = {name: ENGLISH[each["description"].strip("%")] for name, each in offered.items()}
    assert described == {name: rule.DESCRIPTION for name, rule in RULES.items()}


def test_the_manual_gives_every_rule_with_its_level():
    listed = re.findall(r"(?m)^## ([a-z-]+)\n\n(\w+)\.", page("rules.md"))
    assert dict(listed) == {name: rule.LEVEL.title() for name, rule in RULES.items()}


def test_the_extension_offers_every_setting_with_its_choices():
    for name, declared in DECLARED.items():
        choices = declared["kind"] if isinstance(declared["kind"], tuple) else ()
        assert set(choices) <= set(OFFERED[f"kotobako.{name}"].get("enum", ()))


def test_the_manual_gives_every_setting():
    assert set(re.findall(r"(?m)^\| `\[?(\w+)\]?` \|", page("settings.md"))) == DECLARED.keys()


def test_the_hook_passes_on_every_suffix():
    [hook] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text("utf-8"))
    suffixes = [suffix for markup in MARKUPS if markup.is_discovered for suffix in markup.suffixes]
    assert [each for each in suffixes if not re.search(hook["files"], "a" + each)] == []
