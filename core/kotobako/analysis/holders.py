"""Which passages hold a text. Rules ask about the same few hundred after every edit."""

from collections.abc import Sequence

from kotobako.analysis.passage import PassageFacts

_MOST_TEXTS = 4096
# An edit that makes more passages anew, as a paste may, leaves nothing worth carrying over.
_MOST_NEW_PASSAGES = 16


class Holders:
    """For one version of a file. It takes over what the version before was asked."""

    def __init__(self, passages: Sequence[PassageFacts], earlier: "Holders | None") -> None:
        self._indexes = {facts: index for index, facts in enumerate(passages)}
        self._found: dict[str, frozenset[PassageFacts]] = {}
        if earlier and 0 < len(earlier._found) <= _MOST_TEXTS:
            self._take_over(earlier)

    def indexes(self, text: str) -> list[int]:
        """Of the passages that hold a text, in order."""
        return sorted(map(self._indexes.__getitem__, self.of(text)))

    def of(self, text: str) -> frozenset[PassageFacts]:
        if text not in self._found:
            self._found[text] = frozenset([each for each in self._indexes if text in each.text])
        return self._found[text]

    def _take_over(self, earlier: "Holders") -> None:
        new = self._indexes.keys() - earlier._indexes.keys()
        if len(new) > _MOST_NEW_PASSAGES:
            return
        gone = earlier._indexes.keys() - self._indexes.keys()
        # Another thread may still be asking the earlier version.
        self._found = earlier._found.copy()
        new_text = "\n".join([facts.text for facts in new])
        for text, holders in self._found.items():
            if text in new_text or not holders.isdisjoint(gone):
                self._found[text] = holders - gone | {each for each in new if text in each.text}
