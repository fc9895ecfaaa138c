"""Hunspell dictionaries: the stems of a .dic file, read as its .aff file says."""

import os
import re
from collections.abc import Mapping, Set
from typing import NamedTuple

from gridwords import _limits
from gridwords._errors import warn
from gridwords._formats.decoding import check_encoding, opened, read_bytes

_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_FLAG_FORMS = {"long": "..", "num": "[0-9]+"}
# A line that starts with a space is a comment, and so is all after a tab or a field like `po:`.
_ENTRY = re.compile(r"(?m)^(?![ #])((?:\\/|[^/\t\n ]| (?!\w\w:))++)(?:/(\S*))?")


class Affixes(NamedTuple):
    encoding: str | None = None
    flag_form: str = "."
    aliases: Mapping[str, str] = {}  # sets of flags, which entries then give by number
    no_words: Set[str] = frozenset()  # the flags of entries that are none
    needing_affix: Set[str] = frozenset()
    adding_nothing: Set[str] = frozenset()  # affixes with which such an entry is a word as it is

    def is_word(self, flags: str) -> bool:
        each = re.findall(self.flag_form, self.aliases.get(flags, flags))
        return self.no_words.isdisjoint(each) and (
            self.needing_affix.isdisjoint(each) or not self.adding_nothing.isdisjoint(each)
        )


def affixes_beside(name: str) -> Affixes | None:
    stem, ending = os.path.splitext(name.removesuffix(".gz"))
    path = stem + (".AFF" if ending.isupper() else ".aff")
    if ending.lower() != ".dic" or not os.path.isfile(path):
        return None
    with opened(path, "affix") as file:
        data, encoding = read_bytes(file, _limits.LIST_BYTES), None
        if named := re.search(rb"(?m)^\W*SET[ \t]+([!-~]+)", data):
            encoding = _ENCODINGS.get(named[1].decode().lower(), named[1].decode())
            check_encoding(encoding)
    text = data.decode(encoding or "latin-1", "replace").lstrip("\ufeff")
    settings = re.findall(r"(?m)^([A-Z]+)[ \t]+(\S+)", text)
    form = _FLAG_FORMS.get(dict(settings).get("FLAG", ""), ".")
    aliases = [value for key, value in settings if key == "AF"]  # the first is their count
    affixes = Affixes(
        encoding,
        form,
        {str(number): flags for number, flags in enumerate(aliases) if number},
        frozenset(value for key, value in settings if key in ("FORBIDDENWORD", "ONLYINCOMPOUND")),
        frozenset(value for key, value in settings if key in ("NEEDAFFIX", "PSEUDOROOT")),
    )
    empty = re.findall(r"(?m)^[PS]FX[ \t]+(\S+)[ \t]+0[ \t]+0(?:/(\S+))?\s", text)
    return affixes._replace(adding_nothing={flag for flag, more in empty if affixes.is_word(more)})


def is_dictionary(text: str, name: str) -> bool:
    """Whether a text starts with a count, as a .dic file does."""
    count = re.match(r"(?:\s*#.*\n)*+\s*[0-9]+[ \t]*\n", text)
    return count is not None and (".dic" in name.lower()[-7:] or "/" in text)


def stems_of(text: str, affixes: Affixes) -> list[str]:
    warn("this is a Hunspell dictionary: only its stems are read, not their inflections")
    entries = _ENTRY.findall(re.sub(r"\A(?:\s*#.*\n)*+\s*[0-9]+\b.*", "", text))
    wanted = set(filter(affixes.is_word, {flags for _, flags in entries}))
    return [stem.replace("\\/", "/").rstrip() for stem, flags in entries if flags in wanted]
