"""The tokenizer of lists: each line is some words, and perhaps a hint that runs to its end."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from gridwords._base.deadline import polled
from gridwords._base.errors import InputError, quote, skip_line

NUMBER = r"[-+]?[0-9][0-9.,']*+(?: [0-9]{3})*+(?:[eE][-+]?[0-9]+)?%?"
NO_NUMBER = r"(?i:#?n/?a|nan|null|none|[-?])"  # what programs write for a missing one
# What may stand between words:
COMMA = r",(?!(?<=\d,)(?:\d{3}\b|\d+%?$))|[;\t，、；،]| [/|] "  # but not inside a number
GAP = r"(?<=\S)(?:  +(?=\S)| (?=[0-9]{1,3}[.)] ?[^\W\d]))"  # or one space before a label
SPACE = r" (?![(\[])"
# "Words:", "Find these words:" and the like, with or without words after it.
WORDS_CAPTION = re.compile(
    r"(?i)(?:\w[\w,-]* ){0,6}?(?:words|clues|word list|word bank)(?:,? \w+){0,12}:"
    r'|(?:\w+ ){0,3}(?:list|find):(?=["\s,;]*$|(?: *\w+,)+ *\w*$)'
)
_TITLE = re.compile(r"(?:[^\t,;]|[,;] )*:[\t,;]*+")
_PREFACE = re.compile(r"\s*+([\w']++,? [\w']++,? (?![-–—=] )[^\t\n:]*\.)\n[ \t,;]*+\n")
_LABEL = r"\(?(?:[0-9]{1,7}|[^\W\d_]|[ivx]{2,4})\)|\d{1,7}[.．、](?!\d)|[ivx]{1,4}\. "
MARKER = re.compile(rf"(?:[•‣⁃∙·◦▪▫■□●○☐➢]|[-–—*+][ \t]+(?:\[[ x]\] )?|{_LABEL})[ \t]*")
_ANY_MARKER = re.compile(f"{MARKER.pattern}|[-*]|o\t")  # these count if every line has one
# "7 dwarfs" and "A. Lincoln" start the same way, so these count only in a list that counts up.
_COUNTING = re.compile(r"#?([0-9]{1,7}(?=[-: ])|[a-zA-Z](?=\.))(?:[-.:]| [-–—](?= ))? *(?=\S)")
_QUOTED = r'(?:"[^"\n]*+")++|[“„][^“”„\n]*+[”“]'
_UNBROKEN = re.compile(rf"(?<!\w)(?:{_QUOTED})|\([^()\n]*+\)|\[[^][\n]*+\]|, [JS]r\b")
_BEFORE_HINT = r"(?<=.)(?:(?<=\D):(?=.)|:(?=\D)|[=：](?=.)| [-–=] | -(?=[^\W\d])|(?<=\w)- |—)"
_LINE = re.compile(rf"((?:\w++|{_UNBROKEN.pattern}|(?!{_BEFORE_HINT}).)*+)({_BEFORE_HINT}|)(.*)")
_BOLD = re.compile(rf"^((?:{MARKER.pattern})?)\*\*([^*]++)\*\*")
_NOTE = re.compile(r"(?<=\S) (?:\([^()]*+\)|\[[^][]*+\]|(?:n|v|adj|adv)\.)$")
_BLANK = r" *+_{2}[_/ \t,;]*+"
# An empty line, a ruled one, or fields to fill in, such as `Name: ____  Date: ____`.
DECORATION = re.compile(
    rf"[ \t,;]*+(?:[-=*─_|:][-=*─_|:, ]{{2,}}+|(?:[^\W\d_][^-–—=:_,;\t]*+:[ ,;\t]*+{_BLANK})++"
    rf"|(?:[^\W_]++(?: [^\W_]++)?{_BLANK})++)?[ \t,;]*+"
)
_BLANK_AS_HINT = re.compile(r"(?i)(?!name|date|class|score)\w[^:]*+: __")  # below an entry
_IF_NO_LABEL = "put a name in quotes, or end a label with a bracket"

NumberedText = tuple[int, str]  # the number of a line, from 1, and text from that line


class Line(NamedTuple):
    number: int
    words: str
    mark: str = ""  # what stands before the hint, such as ":"
    hint: str = ""
    had_label: bool = False

    @property
    def text(self) -> str:
        return self.words + self.mark + self.hint

    def ambiguous(self, readings: str, remedy: str) -> InputError:
        return InputError(f"line {self.number:,}, {quote(self.text)}, may be {readings}; {remedy}")


def without_preface(text: str) -> str:
    """A published list may start with a sentence and a blank line."""
    if not (preface := _PREFACE.match(text)):
        return text
    skip_line(text.count("\n", 0, preface.start(1)) + 1, preface[1], "a title")
    return text[: preface.start(1)] + text[preface.end(1) :]


def typed_lines(text: str) -> list[Line]:
    """The lines that hold entries. A hint has no comments, and may go on in an indented line."""
    kept: list[NumberedText] = []
    for number, line in polled(enumerate(text.split("\n"), 1)):
        if "#" in line and len(parts := split("(?:^| )#(?![0-9])", line)) > 1:
            line = line if _hint_in(parts[0] + " #") else parts[0]
        if kept and line.startswith(("  ", "\t")) and _goes_on_with_hint(line, kept[-1][1]):
            kept[-1] = kept[-1][0], f"{kept[-1][1]} {line.strip()}"
        elif not DECORATION.fullmatch(line) or (kept and _BLANK_AS_HINT.match(line)):
            kept.append((number, line))
    return lines_of(kept)


def lines_of(texts: Iterable[NumberedText]) -> list[Line]:
    """Also without labels, titles, and captions such as `Words:`."""
    lines = _tokenized(_without_titles([(at, text.strip()) for at, text in texts]))
    hinted = [line for line in lines if line.mark]
    if all(WORDS_CAPTION.match(line.text) for line in hinted) and not (
        len(lines) > 1 and any(is_sentence(split(COMMA, line.hint)[0]) for line in hinted)
    ):
        lines = [_tokenized([(one.number, one.hint)])[0] if one.mark else one for one in lines]
    last, chain = lines[-1], r"[^\s,]+(?: [-–—] [^\s,]+){2,}"
    if all(re.fullmatch(chain, line.text) for line in lines):
        raise lines[0].ambiguous("several words, or a word and its hint", "use commas, or quotes")
    if not last.mark and has(",", last.words) and has(" (?:and|&) ", split(",", last.words)[-1]):
        raise last.ambiguous("ended by one entry or by two", "use only commas, or quotes")
    return lines


def _tokenized(texts: Iterable[NumberedText]) -> list[Line]:
    lines, marker = _labelled([(at, _BOLD.sub(r"\1\2", text).strip()) for at, text in texts])
    return [split_hint(number, text, marker) for number, text in polled(lines)]


def split_hint(number: int, text: str, marker: re.Pattern[str] = MARKER) -> Line:
    """The line loses its bullet or label."""
    if text.isalnum() and marker is MARKER:
        return Line(number, text)
    words, mark, hint = _LINE.findall(bare := without(marker, text))[0]
    return Line(number, words if mark else words.rstrip(" \t,;"), mark, hint, bare != text)


def looks_typed(text: str) -> bool:
    """Whether a typed line would lose a part of this."""
    has_hint = " " in text and split_hint(0, text).mark
    return bool(has_hint or MARKER.match(text) or _NOTE.search(text) or text.startswith("# "))


def split(separator: str, text: str) -> list[str]:
    """As `re.split`, but not inside quotes or brackets."""
    if text.isalnum() or not re.search(separator, text):
        return [text]
    masked = _UNBROKEN.sub(lambda match: "x" * len(match[0]), text)
    ends = [0, *(end for match in re.finditer(separator, masked) for end in match.span()), None]
    return [text[start:stop] for start, stop in zip(ends[::2], ends[1::2], strict=True)]


def has(separator: str, text: str) -> bool:
    return len(split(separator, text)) > 1


def bare_word(text: str) -> str:
    """Without its last note, and with single spaces; or what stands in quotes."""
    if text.isalnum():
        return text
    text = _NOTE.sub("", text.strip())
    is_quoted = re.fullmatch(f"{_QUOTED}|'.+'", text)
    return text[1:-1].replace('""', '"').strip() if is_quoted else " ".join(text.split())


def bare_hint(text: str) -> str:
    text = " ".join(text.split())
    return text[1:-1].replace('""', '"') if text and re.fullmatch(_QUOTED, text) else text


def is_sentence(text: str) -> bool:
    """Whether a text reads as a definition or a remark, rather than as a word or a name."""
    return re.search(r"[,;] |\S\s\S+\s\S|[，。？！]", text) is not None


def most(truths: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if truth else -1 for truth in truths) > 0


def _hint_in(line: str) -> str:
    return split_hint(0, line.strip(" \t,;")).hint


def _goes_on_with_hint(line: str, above: str) -> bool:
    indent, above_indent = (len(text) - len(text.lstrip()) for text in (line, above))
    is_entry = MARKER.match(line.strip()) or (_hint_in(line) and not MARKER.match(above.strip()))
    return indent > above_indent and " " in line.strip() and not is_entry and bool(_hint_in(above))


def _without_titles(texts: list[NumberedText]) -> list[NumberedText]:
    """Those that end in a colon, unless the last line does too."""
    ends = (at for at, (_, t) in enumerate(texts) if ":" in t and _TITLE.fullmatch(t.strip("*")))
    if len(texts) - 1 in (titles := {at for at in ends if not _hint_in(texts[at][1].strip("*"))}):
        return texts
    for at in sorted(titles):
        if texts[at - 1][0] == texts[at][0] - 1 and _hint_in(texts[at - 1][1]):
            remedy = "put a blank line above a title, or drop the colon"
            raise Line(*texts[at]).ambiguous("a title, or a word without its hint", remedy)
        skip_line(*texts[at], "a title")
    return [text for at, text in enumerate(texts) if at not in titles]


def _labelled(texts: list[NumberedText]) -> tuple[list[NumberedText], re.Pattern[str]]:
    """The entries, and their kind of label. A line above the first label is a title."""
    for titles, rest in ([], texts), (texts[:1], texts[1:]):
        marker = _ANY_MARKER if all(_ANY_MARKER.match(text) for _, text in rest) else _COUNTING
        is_later = titles and rest and re.match(r"\(?[2b][.)]", rest[0][1])
        if len(rest) > 1 and not is_later and (marker is _ANY_MARKER or _count_up(rest)):
            if all(re.match(r"[A-Z]\. ?[^\Wa-z]", text) for _, text in rest):
                raise Line(*rest[0]).ambiguous("a name, or have a label", _IF_NO_LABEL)
            names = [without(marker, text) for _, text in rest]
            is_bare = all(re.match(r"[0-9]+ +[^\W\da-z]", text) for _, text in rest)
            if is_bare and (len(names) == 2 or len(set(names)) < len(names)):  # 1 Kings, 2 Kings
                raise Line(*rest[0]).ambiguous("a name, or have a label", _IF_NO_LABEL)
            for title in titles:
                skip_line(*title, "a title")
            return rest, marker
    numbered = [Line(*text) for text in texts if re.match(r"[0-9]+\. (?!.* [0-9]+\. )", text[1])]
    if len(numbered) == 1 < len(texts):  # such as 1. FC Köln
        raise numbered[0].ambiguous("a name, or have a label", _IF_NO_LABEL)
    return texts, MARKER


def _count_up(texts: list[NumberedText]) -> bool:
    labels = enumerate((_COUNTING.match(text) for _, text in texts), 1)
    return all(label and label[1].lower() in (str(n), chr(96 + min(n, 27))) for n, label in labels)


def without(marker: re.Pattern[str], text: str) -> str:
    return text[found.end() :] if (found := marker.match(text)) else text
