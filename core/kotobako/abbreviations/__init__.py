"""Known abbreviations, and guesses at unknown ones."""
