"""The names of the kinds of spelling difference."""

from kotobako.workspace import SpeltWord
from kotobako_server.wording import Wording


def kind_label(word: SpeltWord, wording: Wording) -> str:
    say = wording.say
    return {
        "katakana": say("katakana"),
        "okurigana": say("okurigana"),
        "kana-kanji": say("kana or kanji"),
        "kanji": say("choice of kanji"),
        "latin": say("Latin letters"),
        "numeral": say("numerals"),
        "slip": say("typing slip"),
        "synonym": say("two names"),
        "punctuation": say("punctuation"),
        "brackets": say("bracket width"),
        "spacing": say("spaces around Latin words"),
    }[word.kind]
