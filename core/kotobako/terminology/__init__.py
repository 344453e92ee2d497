"""What Japanese text means, with no state: definitions, scopes, spellings and glossaries."""
