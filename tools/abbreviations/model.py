"""Trains a whole model from pairs."""

from collections.abc import Sequence

from kotobako.abbreviations.examples import Example
from kotobako.abbreviations.lattice import train_lattice
from kotobako.abbreviations.model import Model
from kotobako.abbreviations.paper import train_paper_tables
from kotobako.abbreviations.restraint import Restraint, train_restraint
from tools.abbreviations.ordinary import ordinary_terms
from tools.abbreviations.ranker import Ranking, train_trees


def train_model(examples: Sequence[Example], rankings: Sequence[Ranking]) -> Model:
    return Model(
        train_lattice(examples),
        train_paper_tables(examples),
        train_trees(rankings),
        restraint_of(examples),
    )


def restraint_of(examples: Sequence[Example]) -> Restraint:
    abbreviated = [(e.term, max(clipping.weight for clipping in e.clippings)) for e in examples]
    return train_restraint(abbreviated, ordinary_terms())
