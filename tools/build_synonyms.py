"""Builds core/kotobako/data/synonyms.tsv from the Sudachi synonym dictionary.

python -m tools.build_synonyms        (needs npm, and `pip install wordfreq`)

A row is a sort ("term" or "loanword") and the names of one thing. A name's spellings are joined
by slashes. The dictionary's groups are made for search, and also hold mere neighbours (更新,
アップデート; ツールバー, ツールボックス), so only two narrow sorts of pair are kept.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordfreq import get_frequency_dict

from kotobako.text.folding import fold
from kotobako.text.morphemes import tokenize
from tools.abbreviations.packages import sudachi_synonyms

TABLE = Path(__file__).parents[1] / "core/kotobako/data/synonyms.tsv"
# Other fields' groups join terms that a contract tells apart: 収入金額, 所得金額.
FIELD = "IT"
NAMES = {"企業名", "旧企業名", "組織名", "人名", "商品"}
# A Latin word is a name in Japanese prose, and not an identifier or a quotation, if Japanese
# writes it at least this often for each time that it writes the katakana.
LATIN_SHARE = 0.5
LEAST_FREQUENCY = 1e-6

Entry = dict[str, Any]


def main() -> None:
    rows: list[list[str]] = []
    for group in json.loads(sudachi_synonyms().read_text("utf-8")):
        words: dict[int, list[Entry]] = defaultdict(list)
        for entry in filter(is_exact, group["items"]):
            words[entry["vocabularyNumber"]].append(entry)
        rows += [*terms(list(words.values())), *loanwords(list(words.values()))]
    # A name of two things would pair with the wrong one.
    uses = [form for _, *names in rows for name in names for form in name.split("/")]
    rows = [row for row in rows if all(uses.count(f) == 1 for n in row[1:] for f in n.split("/"))]
    TABLE.write_text("".join(sorted("\t".join(row) + "\n" for row in rows)), "utf-8", newline="\n")


def is_exact(entry: Entry) -> bool:
    """A current, unabbreviated name that the dictionary lets stand for the others of its group."""
    return (
        entry["expandControl"] == 0
        and (entry["gokeiSyubetsu"], entry["ryakusyou"]) == ("代表語", "代表語形")
        and entry["hyoukiYure"] != "間違い表記"
        and FIELD in entry["bunya"]
        and NAMES.isdisjoint(entry["bunya"])
    )


def terms(words: list[list[Entry]]) -> Iterator[list[str]]:
    """Compounds that end in the same loanword or kanji: 戻り値, 返り値."""
    by_head: dict[str, list[str]] = defaultdict(list)
    for spellings in filter(None, map(japanese_spellings, words)):
        *modifiers, head = tokenize(spellings[0]).words
        if head.pos == "名詞" and head.origin != "外":
            by_head[head.surface[-1]].append("/".join(spellings))
        elif modifiers:
            by_head[head.lemma].append("/".join(spellings))
    yield from (["term", *names] for names in by_head.values() if len(names) > 1)


def loanwords(words: list[list[Entry]]) -> Iterator[list[str]]:
    """A word that Japanese commonly writes both in katakana and in Latin letters: ウェブ, Web."""
    frequency = get_frequency_dict("ja")
    for word in words:
        katakana = japanese_spellings(word)
        usual = sum(frequency.get(form, 0) for form in katakana)
        for latin in (each["midashi"].lower() for each in word):
            is_common = frequency.get(latin, 0) >= LATIN_SHARE * usual >= LEAST_FREQUENCY
            if latin.isascii() and latin.isalpha() and is_common:
                yield ["loanword", "/".join(katakana), f"{latin.title()}/{latin.upper()}"]


def japanese_spellings(word: list[Entry]) -> list[str]:
    forms = (fold(entry["midashi"]) for entry in word)
    return list(dict.fromkeys(form for form in forms if not form.isascii()))


if __name__ == "__main__":
    main()
