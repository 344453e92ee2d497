"""The labels of a term's meanings."""

from kotobako.workspace import Meaning, Relation, Source
from kotobako_server.wording import Wording


def relation_label(meaning: Meaning, wording: Wording) -> str:
    if meaning.is_description:
        return wording.say("definition")
    return {
        Relation.ABBREVIATION: wording.say("abbreviation"),
        Relation.LONG_FORM: wording.say("long form"),
        Relation.TRANSLATION: wording.say("translation"),
        Relation.PREFERRED: wording.say("preferred form"),
    }[meaning.relation]


def source_label(meaning: Meaning, wording: Wording) -> str:
    """Who says so, with a warning if the abbreviation does not suit formal writing."""
    if meaning.register:
        return {
            "colloquial": wording.say("dictionary; colloquial abbreviation"),
            "slang": wording.say("dictionary; slang abbreviation"),
            "sensitive": wording.say("dictionary; abbreviation that may offend"),
            "derogatory": wording.say("dictionary; derogatory abbreviation"),
            "vulgar": wording.say("dictionary; vulgar abbreviation"),
        }[meaning.register.value]
    return {
        Source.DOCUMENT: wording.say("this document"),
        Source.WORKSPACE: wording.say("workspace"),
        Source.GLOSSARY: wording.say("glossary"),
        Source.DICTIONARY: wording.say("dictionary"),
        Source.GUESS: wording.say("guess {score:.0%}", score=meaning.score),
    }[meaning.source]
