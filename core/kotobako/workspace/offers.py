"""Which guesses are worth showing to a writer who has not asked for any."""

from kotobako.abbreviations.vocabulary import Listing, word_entry
from kotobako.text.morphemes import tokenize
from kotobako.workspace.guesses import Guesses
from kotobako.workspace.meanings import Meaning

_MAX_GUESSES = 3
_LEAST_CHANCE_OF_RUNNER_UP = 0.03
# Beyond this a run of nouns is a list or junk, and no name.
_LONGEST_NAME = 60


def offered(term: str, guesses: Guesses, *, always: bool) -> list[Meaning]:
    """Long forms if any fit, or else abbreviations."""
    if len(term) > _LONGEST_NAME:
        return []
    if long_forms := offered_long_forms(term, guesses):
        return long_forms
    is_single_word = [word.is_known for word in tokenize(term).words] == [True]
    if is_single_word or not (always or guesses.project.guesser.is_likely_abbreviated(term)):
        return []
    found = _unless_withheld(term, guesses.abbreviations(term, _MAX_GUESSES), guesses)
    return found[:1] + [each for each in found[1:] if each.score >= _LEAST_CHANCE_OF_RUNNER_UP]


def offered_long_forms(term: str, guesses: Guesses) -> list[Meaning]:
    """Not 実行関数 for the word 行数, nor 複数キーワード for its own beginning."""
    found = [
        each
        for each in guesses.long_forms(term, _MAX_GUESSES)
        if (each.text[0] == term[0] or not word_entry(term) & Listing.ORDINARY)
        and not (term in each.text and len(tokenize(term).words) > 1)
    ]
    return _unless_withheld(term, found, guesses)


def _unless_withheld(term: str, found: list[Meaning], guesses: Guesses) -> list[Meaning]:
    """A definition that does not reach here must not come back as a guess."""
    withheld = {
        form
        for analysis in (guesses.project.files.values() if found else ())
        for definition in (*analysis.by_label.get(term, ()), *analysis.by_long_form.get(term, ()))
        for form in (definition.label, *definition.names)
    }
    return [each for each in found if each.text not in withheld]
