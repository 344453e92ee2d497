"""The message of each rule."""

from kotobako.workspace import Finding
from kotobako_server.wording import Wording

MESSAGES = {
    "used-before-definition": '"{term}" is used before line {line} defines it as "{long_form}".',
    "conflicting-definition": (
        '"{term}" is defined here as "{long_form}", but on line {line} as "{other}".'
    ),
    "unused-definition": '"{term}" is defined but never used.',
    "long-form-after-definition": 'Line {line} shortens "{term}" to "{abbreviation}".',
    "undefined-abbreviation": (
        '"{term}" and "{long_form}" (line {line}) are both used, but never linked.'
    ),
    "inconsistent-spelling": (
        'Inconsistent spelling: "{term}" ({count}) and "{preferred}" ({preferred_count}).'
    ),
}


def describe(finding: Finding, wording: Wording) -> str:
    if finding.rule in MESSAGES:
        message = wording.say(MESSAGES[finding.rule], term=finding.term, **finding.details)
        if finding.details.get("by_glossary"):
            message += wording.say(' The glossary has "{preferred}".', **finding.details)
        return message
    return _glossary_message(finding, wording)


def _glossary_message(finding: Finding, wording: Wording) -> str:
    details = {"term": finding.term, **finding.details}
    if finding.replacements:
        expected = wording.say('" or "').join(finding.replacements)
        message = wording.say(
            'Write "{expected}" for "{term}" ({file}:{line}).', expected=expected, **details
        )
    else:
        message = wording.say('The glossary forbids "{term}" ({file}:{line}).', **details)
    note = " ".join(str(details["note"]).split())
    return message + " " * (bool(note) and message.endswith(".")) + note
