"""The bullets, labels and notes that people put around the entries of a list."""

import re
import string
from typing import NamedTuple

from gridwords._base.errors import InputError, quote, skip_line

Entry = tuple[int, str]  # a line's number, and text from that line


class ListedWord(NamedTuple):
    """A word of a puzzle's list. `theme` is the title of its puzzle, in a table for several."""

    word: str
    hint: str = ""
    theme: str = ""


BULLETS = "•‣⁃∙·◦▪▫■□●○☐➢"
BULLET = rf"[{BULLETS}][ \t]*|[-–—*+][ \t]+(?:\[[ x]\] )?"
NOTE = r"(?<=\S) (?:\([^()\n]*+\)|\[[^][\n]*+\]|(?:n|v|adj|adv)\.)(?= *+(?:[\t,;]|$)|  )"
_BULLET_OR_NOTE = re.compile(f"^(?:{BULLET})|{NOTE}")
LABEL = re.compile(
    r"(?:\(?(?:[0-9]{1,7}|[^\W\d_]|[ivx]{2,4})\)|\d{1,7}[.．、](?!\d)|[ivx]{1,4}\. )[ \t]*"
)
# "7 dwarfs" and "A. Lincoln" start the same way, so these count only in a list that counts up.
_COUNTING_LABEL = re.compile(r"([0-9]{1,7}(?=[-: ])|[a-zA-Z](?=\.))(?:[-.:]| [-–—](?= ))? *(?=\S)")


def ambiguous(entry: Entry, readings: str, remedy: str) -> InputError:
    return InputError(f"line {entry[0]:,}, {quote(entry[1])}, may be {readings}; {remedy}")


def without_notes(entry: str) -> str:
    return entry if entry.isalnum() else _BULLET_OR_NOTE.sub("", entry).strip()


def without_labels(entries: list[Entry]) -> list[Entry]:
    """Drops `1.`, `a)` and the like; and a title, if it is the only line without one."""
    for titles in 0, 1:
        rest = entries[titles:]
        if len(rest) > 1 and (pattern := _label_of_all([text for _, text in rest])):
            for title in entries[:titles]:
                skip_line(*title, "a title")
            return [(line, pattern.sub("", text, count=1)) for line, text in rest]
    return [(line, _without_label(text)) for line, text in entries]


def _label_of_all(texts: list[str]) -> re.Pattern[str] | None:
    if all(map(LABEL.match, texts)):
        return LABEL
    for number, text in enumerate(texts, 1):
        label = _COUNTING_LABEL.match(text)
        if not label or label[1].lower() not in (
            str(number),
            string.ascii_lowercase[number - 1 : number],
        ):
            return None
    return _COUNTING_LABEL


def _without_label(text: str) -> str:
    return text[label.end() :] if (label := LABEL.match(text)) else text
