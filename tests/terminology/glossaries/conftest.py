import pytest

from kotobako.terminology.glossaries import load_glossaries


@pytest.fixture
def load(tmp_path):
    """Saves a glossary, and any files that it imports, then loads it."""

    def load(name, text, others=None, encoding="utf-8"):
        for path, content in {name: text, **(others or {})}.items():
            (tmp_path / path).parent.mkdir(exist_ok=True)
            (tmp_path / path).write_bytes(content.encode(encoding))
        root = (tmp_path / name).parent.resolve()
        return load_glossaries([tmp_path / name], lambda path: path.is_relative_to(root))

    return load
