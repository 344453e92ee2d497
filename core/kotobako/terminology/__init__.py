"""Definitions, glossaries, their use across files, and the rules that check them."""
