"""Trains a whole model from examples."""

from collections.abc import Sequence

from kotobako.abbreviations.examples import Example
from kotobako.abbreviations.lattice import train_lattice
from kotobako.abbreviations.model import Model
from kotobako.abbreviations.paper import train_paper_tables
from kotobako.abbreviations.restraint import train_restraint
from kotobako.abbreviations.units import SplitTerm
from tools.abbreviations.ranker import Ranking, train_trees


def train_model(
    examples: Sequence[Example], rankings: Sequence[Ranking], ordinary: Sequence[SplitTerm]
) -> Model:
    return Model(
        train_lattice(examples),
        train_paper_tables(examples),
        train_trees(rankings),
        train_restraint(examples, ordinary),
    )
