"""How the corpus says a phrase: its wordings that differ in one word, with their counts."""
