"""Abbreviations, similar sentences and terminology for Japanese prose."""
