"""Hunspell dictionaries: every form that the affixes of an .aff make of the stems of a .dic."""

import functools
import itertools
import os
import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from gridwords._base import limits
from gridwords._base.deadline import poll, polled
from gridwords._base.errors import InputError, quote
from gridwords._io.decoding import decode, tidy
from gridwords._io.files import check_size, opened, read_bytes
from gridwords._io.lists.affixes import Affix, AffixFile, Flags

_COUNT = rb"\A(?:\xef\xbb\xbf)?(?:\s*+#.*\n)*+\s*+[0-9]++"
# A line that starts with a space is a comment, and so is all after a tab or a field like `po:`.
_ENTRY = re.compile(rb"(?m)^(?![ #])((?:\\/|[^/\t\r\n ]| (?!\w\w:))++)(?:/(\S*))?")
_SAMPLE = 500_000  # forms, from which the number of all is estimated

Stem = tuple[str, Flags]


def affix_path(name: str) -> str | None:
    """The .aff beside a .dic, if there is one."""
    stem, ending = os.path.splitext(name.removesuffix(".gz"))
    path = stem + (".AFF" if ending.isupper() else ".aff")
    return path if ending.lower() == ".dic" and os.path.isfile(path) else None


def is_dictionary(data: bytes, name: str) -> bool:
    if affix_path(name):
        return True
    has_count = re.match(_COUNT + rb"[ \t\r]*\n", data) is not None
    return has_count and (".dic" in name.lower()[-7:] or b"/" in data)


def read_dictionary(data: bytes, name: str, encoding: str | None) -> tuple[str, str]:
    """The forms, each on a line of its own; and the language that the .aff names."""
    if path := affix_path(name):
        with opened(path, "affix") as file:
            affixes = AffixFile(read_bytes(file, limits.LIST_BYTES), encoding)
    elif any(flags for _, flags in _ENTRY.findall(data)):
        raise InputError(
            "this is a Hunspell dictionary, whose flags mean nothing without its .aff file; "
            "put the two side by side, as NAME.dic and NAME.aff"
        )
    else:
        affixes = AffixFile(b"", encoding)
    return forms_of(data, affixes), affixes.language


def forms_of(data: bytes, affixes: AffixFile) -> str:
    entries = _ENTRY.findall(re.sub(_COUNT + rb"\b.*", b"", data))
    words = decode(b"\n".join(word.rstrip() for word, _ in entries), affixes.encoding or "utf-8")
    words = words.replace("\\/", "/").translate(affixes.ignored)
    flags = (affixes.flags(field) for _, field in entries)
    forms = _Inflector(affixes).all_forms(list(zip(words.split("\n"), flags, strict=False)))
    return tidy(_converted(forms, affixes.conversions))


def _converted(text: str, conversions: dict[str, str]) -> str:
    if not conversions:
        return text
    added = sum(text.count(old) * len(new.encode()) for old, new in conversions.items())
    check_size(added, limits.LIST_BYTES)
    longest_first = "|".join(map(re.escape, sorted(conversions, key=len, reverse=True)))
    return re.sub(longest_first, lambda match: conversions[match[0]], text)


class _Side:
    """The prefixes, or the suffixes."""

    def __init__(self, affixes: Iterable[Affix], are_suffixes: bool, may_strip_all: bool) -> None:
        self._are_suffixes, self._least_left = are_suffixes, 0 if may_strip_all else 1
        self._by_flag: dict[bytes, list[Affix]] = defaultdict(list)
        for affix in affixes:
            self._by_flag[affix.flag].append(affix)
        self._reach = {
            flag: max(max(len(affix.strip), len(affix.condition), 1) for affix in own)
            for flag, own in self._by_flag.items()
        }
        self.among = functools.cache(self._among)
        # Many words end alike, so the rules are tried once for each ending.
        self._fitting = functools.cache(self._try_rules)

    def apply(self, flags: Flags, word: str) -> Iterator[tuple[str, Affix]]:
        """The word with each affix that one of the flags names and that fits it."""
        for flag in self.among(flags):
            reach = self._reach[flag]
            for affix in self._fitting(flag, word[-reach:] if self._are_suffixes else word[:reach]):
                if len(word) - len(affix.strip) >= self._least_left:
                    yield self._joined(affix, word), affix

    def with_affix(self, affix: Affix, word: str) -> str:
        """Empty if it does not fit."""
        fits = self._fits(affix, word) and len(word) - len(affix.strip) >= self._least_left
        return self._joined(affix, word) if fits else ""

    def _joined(self, affix: Affix, word: str) -> str:
        if self._are_suffixes:
            return word.removesuffix(affix.strip) + affix.add
        return affix.add + word.removeprefix(affix.strip)

    def _among(self, flags: Flags) -> list[bytes]:
        return sorted(flags & self._by_flag.keys())

    def _try_rules(self, flag: bytes, edge: str) -> list[Affix]:
        return [affix for affix in self._by_flag[flag] if self._fits(affix, edge)]

    def _fits(self, affix: Affix, edge: str) -> bool:
        if not (edge.endswith if self._are_suffixes else edge.startswith)(affix.strip):
            return False
        size = len(affix.condition)
        letters = edge[max(len(edge) - size, 0) :] if self._are_suffixes else edge[:size]
        return _compiled("".join(affix.condition)).fullmatch(letters) is not None


_compiled = functools.lru_cache(maxsize=1 << 14)(re.compile)  # `re` keeps too few itself


class _Inflector:
    """A form has up to two suffixes and a prefix; under COMPLEXPREFIXES it is the other way."""

    def __init__(self, file: AffixFile) -> None:
        self._file = file
        self._inner, self._outer = (
            _Side(
                (affix for affix in affixes if file.only_in_compound not in affix.continuation),
                affixes is file.suffixes,
                file.may_strip_all,
            )
            for affixes in (file.suffixes, file.prefixes)[:: -1 if file.has_two_prefixes else 1]
        )

    def all_forms(self, stems: list[Stem]) -> str:
        file = self._file
        stems = [s for s in stems if file.forbidden in s[1] or file.only_in_compound not in s[1]]
        allowed, banned, bans = [], set[str](), {file.forbidden, file.discouraged}
        for (_, flags), forms in zip(stems, self._forms_of_each(stems), strict=True):
            if flags & bans:
                banned.update(forms.split("\n"))
            else:
                allowed.append(forms)
        banned -= {word for word, flags in stems if not flags & bans}
        banned |= {word for word, flags in stems if flags & bans}
        if banned:
            kept = (itertools.filterfalse(banned.__contains__, own.split("\n")) for own in allowed)
            allowed = list(map("\n".join, polled(kept)))
        return "\n".join([*filter(None, allowed), ""])

    def _forms_of_each(self, stems: list[Stem]) -> list[str]:
        """The stems are taken in random order, so that the first few foretell the whole."""
        texts, count, size = [""] * len(stems), 0, 0
        for done, at in enumerate(random.Random(0).sample(range(len(stems)), len(stems)), 1):
            forms, tried = self._distinct_forms(stems[at])
            texts[at] = "\n".join(forms)
            count, size = count + max(len(forms), tried // 8), size + len(texts[at].encode())
            is_telling = count > _SAMPLE or size > 100 * _SAMPLE
            scale = max(1, len(stems) / done / 1.5 * is_telling)
            if count * scale > limits.HUNSPELL_FORMS or size * scale > limits.LIST_BYTES:
                raise _too_many(f"{limits.HUNSPELL_FORMS:,} forms, or {limits.LIST_BYTES:,} bytes")
        return texts

    def _distinct_forms(self, stem: Stem) -> tuple[dict[str, None], int]:
        """And how many were tried."""
        candidates, forms, tried, size = self._forms(*stem), dict[str, None](), 0, 0
        while some := list(itertools.islice(candidates, 256)):
            poll()
            forms.update(dict.fromkeys(filter(None, some)))
            tried, size = tried + len(some), size + sum(map(len, some))
            if tried > limits.STEM_FORMS or size > limits.STEM_CHARACTERS:
                most = f"{limits.STEM_FORMS:,} forms, or {limits.STEM_CHARACTERS:,} characters"
                raise _too_many(f"{most}, for one stem such as {quote(stem[0])}")
        return forms, tried

    def _forms(self, stem: str, flags: Flags) -> Iterator[str]:
        """With an empty one for each that was tried in vain, so that all work can be counted."""
        needs_affix, circumfix = self._file.needs_affix, self._file.circumfix
        yield "" if needs_affix in flags else stem
        for form, outer in self._outer.apply(flags, stem):
            yield form if outer.continuation.isdisjoint([needs_affix, circumfix]) else ""
        for word, takes_outer, inner_flags, is_whole in self._with_inner_affixes(stem, flags):
            is_half = circumfix in inner_flags
            yield word if is_whole and not is_half else ""
            if not takes_outer:
                continue
            for form, outer in self._outer.apply(flags | inner_flags, word):
                is_complete = is_whole or needs_affix not in outer.continuation
                is_paired = is_half == (circumfix in outer.continuation)
                yield form if outer.is_cross_product and is_complete and is_paired else ""
        yield from self._allowed_by_outer_affixes(stem, flags)

    def _with_inner_affixes(
        self, stem: str, flags: Flags
    ) -> Iterator[tuple[str, bool, Flags, bool]]:
        """Each with whether it takes an outer affix, its affixes' flags, and whether it may end."""
        for word, first in self._inner.apply(flags, stem):
            is_whole = self._file.needs_affix not in first.continuation
            yield word, first.is_cross_product, first.continuation, is_whole
            for longer, second in self._inner.apply(first.continuation, word):
                takes_outer = first.is_cross_product and second.is_cross_product
                yield longer, takes_outer, first.continuation | second.continuation, True

    def _allowed_by_outer_affixes(self, stem: str, flags: Flags) -> Iterator[str]:
        """A prefix may allow a suffix that the stem alone does not take."""
        circumfix = self._file.circumfix
        for _, outer in self._outer.apply(flags, stem):
            if not (outer.is_cross_product and self._inner.among(outer.continuation)):
                continue
            for word, takes_outer, own, _ in self._with_inner_affixes(stem, outer.continuation):
                is_paired = (circumfix in own) == (circumfix in outer.continuation)
                yield self._outer.with_affix(outer, word) if takes_outer and is_paired else ""


def _too_many(limit: str) -> InputError:
    return InputError(
        f"the dictionary's affixes make more than the limit of {limit}; use a plain list of this "
        "language's words"
    )
