"""Small corpora in one line."""

from pathlib import Path

from kotobako.text.document import Document
from kotobako.text.lines import Lines
from kotobako.text.markup import PLAIN
from kotobako.workspace.questions.search import is_corpus_file, new_searcher
from tests.writing import write


def corpus_of(folder, files=None, vectors=None):
    write(folder, files or {})
    return new_searcher(
        [folder], lambda: sorted(filter(is_corpus_file, folder.rglob("*"))), vectors
    )


def draft(text):
    return Document.empty(PLAIN).edited(Lines(text))


def results(query, *sentences, vectors=None, **options):
    unsaved = {Path("a.txt"): draft("\n".join(sentences))}
    return new_searcher([], list, vectors).find_similar(query, unsaved=unsaved, **options)


def found(query, *sentences, **options):
    return [result.text for result in results(query, *sentences, **options)]


def texts(corpus, query, **options):
    return [result.text for result in corpus.find_similar(query, **options)]
