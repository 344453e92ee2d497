"""The abbreviations worth showing for a term in running text, where nobody asked for any."""

from kotobako.abbreviations.guessing import Guess, Guesser
from kotobako.abbreviations.offence import is_offensive_pair
from kotobako.abbreviations.regular import regular_form
from kotobako.abbreviations.units import analyse, without_legal_form
from kotobako.abbreviations.usage import (
    Sighting,
    abbreviates_something_else,
    chance_in_use,
    guess_evidence,
    is_long_official_name,
    is_used_nearby,
    may_be_name,
    term_evidence,
)

_SOUGHT_NEARBY = 30
"""So many of the model's guesses are looked for in the writer's texts."""
_WEIGHED, _LEAST_SCORE = 3, 0.1
"""The regression was fitted to the model's first three guesses, of at least this score."""
_IN_USE_IF_NEARBY = 0.6
"""The model-labelled share of such guesses in the tuning documents, which held about 20."""
# The least chance of real use at which a guess is shown. On the tuning documents, these keep half
# of the shown guesses right while most names still get one.
_FOR_OFFICIAL_NAME, _FOR_TITLE, _FOR_OTHER_TERM = 0.02, 0.05, 0.2
_FOR_FURTHER_GUESS = 0.5


def unasked_guesses(guesser: Guesser, sighting: Sighting) -> list[Guess]:
    """Best first, each scored by its chance of being in real use."""
    guesses = guesser.abbreviate(sighting.term, top=_SOUGHT_NEARBY)
    chances = _chances_for_name(guesser, sighting, guesses) if may_be_name(sighting) else {}
    for guess in guesses:
        if is_used_nearby(sighting, guess.text):
            chances[guess.text] = max(chances.get(guess.text, 0), _IN_USE_IF_NEARBY)
    if is_long_official_name(sighting.term):
        first = _FOR_OFFICIAL_NAME
    else:
        first = _FOR_TITLE if sighting.is_title else _FOR_OTHER_TERM
    free = (text for text in chances if not abbreviates_something_else(text, sighting.term))
    return [
        Guess(text, chances[text])
        for rank, text in enumerate(sorted(free, key=lambda text: -chances[text]))
        if chances[text] >= (_FOR_FURTHER_GUESS if rank else first)
    ]


def _chances_for_name(
    guesser: Guesser, sighting: Sighting, guesses: list[Guess]
) -> dict[str, float]:
    term, name = sighting.term, without_legal_form(sighting.term)
    scores = {each.text: each.score for each in guesses[:_WEIGHED] if each.score >= _LEAST_SCORE}
    for customary in (name, regular_form(analyse(name))):
        if customary and customary != term and not is_offensive_pair(term, customary):
            scores.setdefault(customary, 0)
    of_term = term_evidence(sighting, guesser.restraint(term))
    return {
        text: chance_in_use(of_term | guess_evidence(sighting, text, score))
        for text, score in scores.items()
    }
