"""Hunspell dictionaries: every form that the affixes of an .aff make of the stems of a .dic."""

import functools
import itertools
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from gridwords._base import limits
from gridwords._base.deadline import poll
from gridwords._base.errors import InputError
from gridwords._files.decoding import decode, tidy
from gridwords._files.files import opened, read_bytes
from gridwords._formats.affix_file import Affix, AffixFile, Flags

_COUNT = rb"\A(?:\xef\xbb\xbf)?(?:\s*+#.*\n)*+\s*+[0-9]++"
# A line that starts with a space is a comment, and so is all after a tab or a field like `po:`.
_ENTRY = re.compile(rb"(?m)^(?![ #])((?:\\/|[^/\t\r\n ]| (?!\w\w:))++)(?:/(\S*))?")
_SAMPLE = 1000  # stems, from which the number of all forms is estimated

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
                if (left := len(word) - len(affix.strip)) < self._least_left:
                    continue
                if self._are_suffixes:
                    yield word[:left] + affix.add, affix
                else:
                    yield affix.add + word[len(affix.strip) :], affix

    def _among(self, flags: Flags) -> list[bytes]:
        return sorted(flags & self._by_flag.keys())

    def _try_rules(self, flag: bytes, edge: str) -> list[Affix]:
        has_edge = edge.endswith if self._are_suffixes else edge.startswith
        return [a for a in self._by_flag[flag] if has_edge(a.strip) and self._meets(a, edge)]

    def _meets(self, affix: Affix, edge: str) -> bool:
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
        allowed = [s for s in stems if s[1].isdisjoint([file.forbidden, file.only_in_compound])]
        self._refuse_too_many(allowed)
        banned = {word for word, flags in stems if file.forbidden in flags}
        inflected_bans = (self._forms(*stem) for stem in stems if file.forbidden in stem[1])
        banned |= set(itertools.chain(*inflected_bans)) - {word for word, _ in allowed}
        lines, count = [], 0
        for stem in allowed:
            poll()
            forms = dict.fromkeys(self._forms(*stem))
            _check_count(count := count + len(forms))
            lines.append("".join([form + "\n" for form in forms if form not in banned]))
        return "".join(lines)

    def _refuse_too_many(self, stems: list[Stem]) -> None:
        """At once, where a sample shows that the limit would be passed by far."""
        step, count = len(stems) // _SAMPLE + 1, 0
        for stem in stems[::step]:
            poll()
            most = limits.HUNSPELL_FORMS // step + 1
            count += len(set(itertools.islice(self._forms(*stem), 2 * most))) * step
            _check_count(count * 2 // 3)

    def _forms(self, stem: str, flags: Flags) -> Iterator[str]:
        needs_affix, circumfix = self._file.needs_affix, self._file.circumfix
        if needs_affix not in flags:
            yield stem
        for form, outer in self._outer.apply(flags, stem):
            if needs_affix not in outer.continuation and circumfix not in outer.continuation:
                yield form
        for word, inner, inner_flags, is_whole in self._with_inner_affixes(stem, flags):
            is_half = circumfix in inner_flags
            if is_whole and not is_half:
                yield word
            if not inner.is_cross_product:
                continue
            for form, outer in self._outer.apply(flags | inner_flags, word):
                is_complete = is_whole or needs_affix not in outer.continuation
                is_paired = is_half == (circumfix in outer.continuation)
                if outer.is_cross_product and is_complete and is_paired:
                    yield form
        yield from self._allowed_by_outer_affixes(stem, flags)

    def _with_inner_affixes(
        self, stem: str, flags: Flags
    ) -> Iterator[tuple[str, Affix, Flags, bool]]:
        """Each with its last affix, the flags that its affixes bring, and whether it may end."""
        for word, first in self._inner.apply(flags, stem):
            yield word, first, first.continuation, self._file.needs_affix not in first.continuation
            for longer, second in self._inner.apply(first.continuation, word):
                yield longer, second, first.continuation | second.continuation, True

    def _allowed_by_outer_affixes(self, stem: str, flags: Flags) -> Iterator[str]:
        """A prefix may allow a suffix that the stem alone does not take."""
        circumfix = self._file.circumfix
        for _, outer in self._outer.apply(flags, stem):
            if not (outer.is_cross_product and self._inner.among(outer.continuation)):
                continue
            for word, inner, inner_flags, _ in self._with_inner_affixes(stem, outer.continuation):
                is_paired = (circumfix in inner_flags) == (circumfix in outer.continuation)
                if inner.is_cross_product and is_paired:
                    both = self._outer.apply(frozenset([outer.flag]), word)
                    yield from (form for form, affix in both if affix is outer)


def _check_count(forms: int) -> None:
    if forms > limits.HUNSPELL_FORMS:
        raise InputError(
            f"the dictionary's affixes make more than the limit of {limits.HUNSPELL_FORMS:,} "
            "forms; use a plain list of this language's words"
        )
