"""Whether a term is the kind that gets abbreviated, by logistic regression over its words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kotobako.abbreviations.cues import term_attributes
from kotobako.abbreviations.hashed import key_of
from kotobako.abbreviations.units import Term
from kotobako.abbreviations.vocabulary import FREQUENCY_SHIFT, TOP_LEVEL, word_entry
from kotobako.abbreviations.weights import Keys, Learner, SparseWeights, Templates

_EPOCHS = 5
_BATCH = 64
_RATE = 0.2
_DECAY = 2.0
_NEGLIGIBLE_WEIGHT = 0.03

_TERM_TEMPLATES = Templates(
    "shape", "shape units", "words shape", "head", "head words", "final", "first_tag script"
)
_WORD_TEMPLATES = Templates(
    "word",
    "word edge",
    "tag edge",
    "tag next_tag",
    "origin script size edge",
    "frequency script edge",
    "listings script",
)


@dataclass(frozen=True, slots=True)
class Restraint:
    weights: SparseWeights

    def log_odds(self, term: Term) -> float:
        return float(self.weights.total(_cues(term))[0])


def train_restraint(
    abbreviated: Sequence[tuple[Term, float]], ordinary: Sequence[Term]
) -> Restraint:
    """`abbreviated` terms come with weights. Both classes count alike in total."""
    terms = [term for term, _ in abbreviated] + list(ordinary)
    weights = [weight for _, weight in abbreviated]
    weights += [sum(weights) / len(ordinary)] * len(ordinary)
    learner = Learner([_cues(term) for term in terms], 1, _RATE, _DECAY)
    random = np.random.default_rng(0)
    for _ in range(_EPOCHS):
        for batch in np.array_split(random.permutation(len(terms)), len(terms) // _BATCH + 1):
            slots = [learner.slots[index] for index in batch]
            chances = 1 / (1 + np.exp([-learner.values[own].sum() for own in slots]))
            errors = (chances - (batch < len(abbreviated))) * [weights[index] for index in batch]
            gradient = np.repeat(errors, [len(own) for own in slots])
            learner.step(np.concatenate(slots)[:, None], gradient[:, None])
    return Restraint(learner.finish(_NEGLIGIBLE_WEIGHT))


def _cues(term: Term) -> Keys:
    morphemes = term.morphemes
    entries = np.array([word_entry(morpheme.surface) for morpheme in morphemes])
    tags = [key_of(morpheme.tag) for morpheme in morphemes]
    words = {
        "word": [key_of(morpheme.surface) for morpheme in morphemes],
        "tag": tags,
        "next_tag": [*tags[1:], 0],
        "origin": [key_of(morpheme.origin) for morpheme in morphemes],
        "script": [ord(term.units[morpheme.start].script) for morpheme in morphemes],
        "size": [min(morpheme.stop - morpheme.start, 7) for morpheme in morphemes],
        "edge": [(m.start == 0) + 2 * (m.stop == len(term.units)) for m in morphemes],
        "frequency": entries >> FREQUENCY_SHIFT & TOP_LEVEL,
        "listings": entries % (1 << FREQUENCY_SHIFT),
    }
    whole = _TERM_TEMPLATES.cues(term_attributes(term))
    return np.concatenate([whole, _WORD_TEMPLATES.cues(words, len(morphemes))], axis=None)
