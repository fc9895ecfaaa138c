"""Rewrites the bundled word list, its traits and its notice from Debian's `scowl` package."""

import gzip
import re
from pathlib import Path

from gridwords._words.english import SCOWL_SIZES, rude_sections
from gridwords._words.folding import fold_text

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
SPELLINGS = ("english", "american", "british", "variant_1", "variant_2")
# For each ending, patterns and the stems that they leave: tries is try, and hopping is hop.
ENDINGS = (
    {"s$": "", "es$": "", "ies$": "y"},
    {"ed$": "", "(?<=e)d$": "", "ied$": "y", r"(.)\1ed$": r"\1"},
    {"ing$": "", "(?<!e)ing$": "e", r"(.)\1ing$": r"\1"},
    {"ly$": "", "ily$": "y"},
)
# Those of SCOWL's abbreviations that people say as words. Model-labelled.
CLIPPED = """admin app bio bot bro cert comp intro mag maths max med morph op para prelim sec stat
tech vocab"""


def sizes_of(category: str) -> dict[str, int]:
    """Each word without its accents, and the smallest size of list that has it."""
    files = [file for spelling in SPELLINGS for file in SCOWL.glob(f"{spelling}-{category}.*")]
    sizes: dict[str, int] = {}
    for file in sorted(files, key=lambda file: int(file.suffix[1:]), reverse=True):
        words = [
            word for word in file.read_text("utf-8").split() if word.isalpha() and word.islower()
        ]
        for word in re.findall(r"(?m)^[a-z]{2,}$", fold_text("\n".join(words), "french")):
            sizes[word] = int(file.suffix[1:])
    return sizes


def ending_of(word: str, listed: set[str]) -> int:
    for number, patterns in enumerate(ENDINGS, 1):
        stems = (re.sub(pattern, rest, word) for pattern, rest in patterns.items())
        if any(stem != word and len(stem) > 2 and stem in listed for stem in stems):
            return 0 if word.endswith("ss") else number
    return 0


def main() -> None:
    sizes, abbreviations = sizes_of("words"), sizes_of("abbreviations")
    if not sizes:
        raise SystemExit(f"no lists in {SCOWL}: run `apt-get install scowl`")
    for word in CLIPPED.split():
        for form in {word, word + "s"} & {*sizes, *abbreviations}:
            sizes[form] = min(sizes.get(form, 100), abbreviations[word])
    for word in sizes.keys() & rude_sections()["English obscenities and slurs"]:
        sizes[word] = max(sizes[word], SCOWL_SIZES[-1])
    words = sorted(word for word, size in sizes.items() if size <= SCOWL_SIZES[-1])
    listed = set(words)
    traits = bytes(SCOWL_SIZES.index(sizes[word]) for word in words)
    traits += bytes(ending_of(word, listed) for word in words)
    here = Path(__file__).parent
    (here / "english.txt.gz").write_bytes(gzip.compress("\n".join([*words, ""]).encode(), mtime=0))
    (here / "english-traits.gz").write_bytes(gzip.compress(traits, mtime=0))
    (here / "SCOWL-NOTICE.txt").write_bytes(NOTICE.read_bytes())
    print(f"{len(words):,} words")


if __name__ == "__main__":
    main()
