"""A Hunspell .aff file: the prefixes and suffixes, and what the flags of an entry mean."""

import functools
import re
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from gridwords._base.errors import InputError
from gridwords._io.decoding import check_encoding

Flags = frozenset[bytes]

_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_FLAG_FORMS = {b"long": rb"..", b"num": rb"0*([0-9]+)", b"UTF-8": rb".[\x80-\xbf]*"}


class Affix(NamedTuple):
    """One rule. It takes `strip` off a word that meets its condition, and puts `add` on."""

    flag: bytes
    strip: str
    add: str
    condition: list[str]  # a regular expression for each of the word's first or last letters
    continuation: Flags  # of the affixes that may follow it
    is_cross_product: bool  # it may stand with an affix on the word's other side


class AffixFile:
    """Flags stay bytes, as in Hunspell: they need not be text in the file's encoding."""

    def __init__(self, data: bytes, encoding: str | None) -> None:
        self._settings: dict[bytes, list[list[bytes]]] = defaultdict(list)
        for line in data.removeprefix(b"\xef\xbb\xbf").splitlines():
            if fields := line.split():
                self._settings[fields[0]].append(fields[1:])
        named = self._value(b"SET").decode("latin-1")
        self.encoding = _ENCODINGS.get(named.lower(), named) or encoding
        if self.encoding:
            check_encoding(self.encoding)
        self._flag_form = _FLAG_FORMS.get(self._value(b"FLAG"), rb".")
        self._aliases = [fields[0] for fields in self._settings[b"AF"][1:] if fields]
        self.flags: Callable[[bytes], Flags] = functools.cache(self._flags)
        self.language = self._value(b"LANG").decode("latin-1")
        self.forbidden = self._flag(b"FORBIDDENWORD")
        self.discouraged = self._flag(b"WARN") if b"FORBIDWARN" in self._settings else b""
        self.only_in_compound = self._flag(b"ONLYINCOMPOUND")
        self.needs_affix = self._flag(b"NEEDAFFIX") or self._flag(b"PSEUDOROOT")
        self.circumfix = self._flag(b"CIRCUMFIX")
        self.may_strip_all = b"FULLSTRIP" in self._settings
        self.has_two_prefixes = b"COMPLEXPREFIXES" in self._settings
        self.ignored = dict.fromkeys(map(ord, self._text(self._value(b"IGNORE"))))
        self.conversions = {
            self._text(fields[0]): self._text(fields[1])
            for fields in self._settings[b"OCONV"][1:]
            if len(fields) > 1
        }
        self.prefixes = [prefix for prefix in self._affixes(b"PFX") if not _is_elided(prefix)]
        self.suffixes = self._affixes(b"SFX")

    def _flags(self, field: bytes) -> Flags:
        if self._aliases and field:
            if not (field.isdigit() and len(field) < 10 and 0 < int(field) <= len(self._aliases)):
                raise InputError(f"the .aff has no AF line {field[:20]!r}; use the .dic's own")
            field = self._aliases[int(field) - 1]
        return frozenset(re.findall(self._flag_form, field))

    def _affixes(self, kind: bytes) -> list[Affix]:
        """A group starts with its flag, Y or N, and its number of rules, which may be wrong."""
        affixes, group, left, is_cross_product = [], b"", 0, False
        for fields in self._settings[kind]:
            count = re.match(rb"[0-9]{1,9}", b"".join(fields[2:3]))
            if count and fields[1] in (b"Y", b"N") and (left <= 0 or fields[0] != group):
                group, left, is_cross_product = fields[0], int(count[0]), fields[1] == b"Y"
                continue
            if len(fields) < 3 or (left <= 0 and fields[0] != group):
                line = b" ".join([kind, *fields])[:40].decode(self.encoding or "utf-8", "replace")
                raise InputError(f"the .aff has the malformed line {line!r}; correct it")
            left -= 1
            add, _, continuation = fields[2].partition(b"/")
            condition = re.findall(r"\[[^]]+\]|.", self._text(fields[3]) if fields[3:] else ".")
            affixes.append(
                Affix(
                    min(re.findall(self._flag_form, fields[0])[:1], default=b""),
                    self._letters(fields[1]),
                    self._letters(add),
                    [] if condition == ["."] else list(map(_as_pattern, condition)),
                    self.flags(continuation),
                    is_cross_product,
                )
            )
        return affixes

    def _value(self, name: bytes) -> bytes:
        return next((fields[0] for fields in self._settings.get(name, []) if fields), b"")

    def _flag(self, name: bytes) -> bytes:
        """Empty if the file has none, and so never among an entry's flags."""
        return b"".join(re.findall(self._flag_form, self._value(name))[:1])

    def _text(self, field: bytes) -> str:
        try:
            return field.decode(encoding := self.encoding or "utf-8")
        except UnicodeError:
            raise InputError(
                f"{field[:40]!r} is not {encoding} text; correct it, or name the encoding with SET"
            ) from None

    def _letters(self, field: bytes) -> str:
        return "" if field == b"0" else self._text(field).translate(self.ignored)


def _is_elided(prefix: Affix) -> bool:
    """As in l'eau; or in l'Eau, whose prefix also replaces the first letter with its capital."""
    _, *rest = re.split("['’]", prefix.add)
    return bool(rest) and rest[-1].casefold() in ("", prefix.strip.casefold())


def _as_pattern(part: str) -> str:
    """A condition has letters, `.`, `[abc]` and `[^abc]`, but no ranges."""
    if len(part) == 1:
        return part if part == "." else re.escape(part)
    is_negated = part[1] == "^" and len(part) > 3
    return f"[{'^' * is_negated}{re.escape(part[1 + is_negated : -1])}]"
