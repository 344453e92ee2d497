"""Files become prose, and prose becomes sentences, morphemes, morae and terms."""
