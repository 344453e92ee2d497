from tests.server.cli.running import run
from tests.writing import DEFINITION, write

WORDS = ["配送", "経理", "営業", "製造", "企画", "広報", "研究", "設計"]
# This house keeps the second character of each word.
HOUSE_STYLE = "".join(f"{a}{b}班,{a[1]}{b[1]}班\n" for a in WORDS for b in WORDS if a != b)


def candidates(root, *arguments):
    return [
        (c["text"], c["source"]) for c in run(root, *arguments, "--json").records[0]["candidates"]
    ]


def test_a_house_style_is_learnt_from_a_table_and_documents(tmp_path):
    documents = {"文書/a.md": f"{DEFINITION}\n\n青葉商事（以下「甲」という。）と結ぶ。"}
    write(tmp_path, {"略語.csv": HOUSE_STYLE.encode("cp932"), **documents})
    [report] = run(tmp_path, "train", "abbreviations", "略語.csv", "文書", "--json").records
    assert (report["pairs"], report["held_out"]) == (57, 57)
    assert report["accuracy"][0]["before"] < 0.2 < 0.7 < report["accuracy"][0]["after"]

    write(tmp_path, {"kotobako.toml": 'model = "abbreviations.npz"'})
    assert ("育援班", "guess") in candidates(tmp_path, "abbreviate", "教育支援班")
    assert candidates(tmp_path, "expand", "送理班")[0][0] == "配送経理班"


def test_documents_without_definitions_are_refused(tmp_path):
    write(tmp_path, {"a.md": "今日は晴れた。"})
    status, _, error = run(tmp_path, "train", "abbreviations", "a.md", "--language", "en")
    assert (status, "define no abbreviations" in error) == (2, True)


def test_only_a_model_is_overwritten(tmp_path):
    write(tmp_path, {"略語.csv": HOUSE_STYLE})
    status, _, _ = run(tmp_path, "train", "abbreviations", "略語.csv", "--output", "略語.csv")
    assert (status, (tmp_path / "略語.csv").read_text("utf-8")) == (2, HOUSE_STYLE)
