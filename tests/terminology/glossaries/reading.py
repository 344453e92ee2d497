"""A glossary's answers, in a form that fits a test on one line."""


def found(glossary, prose):
    return [(v.span.of(prose), *v.replacements) for v in glossary.violations(prose)]


def meanings(glossary, term):
    return [(meaning.relation.name, meaning.text) for meaning in glossary.meanings(term)]


def problems(glossary):
    return [
        (each.details["path"].name, each.details.get("line"), str(each))
        for each in glossary.problems
    ]


def fixed(glossary, prose):
    for fix in reversed(glossary.fixes(prose)):
        prose = prose[: fix.span.start] + fix.replacements[0] + prose[fix.span.end :]
    return prose
