"""Builds the shipped vocabulary, lexicon and abbreviation model."""
