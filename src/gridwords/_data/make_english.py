"""Rewrites the bundled word list and its notice from Debian's `scowl` package."""

import gzip
import re
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
SPELLINGS = ("english", "american", "british", "variant_1", "variant_2")
LARGEST_SIZE = 80


def main() -> None:
    words = {
        word
        for spelling in SPELLINGS
        for file in SCOWL.glob(f"{spelling}-words.*")
        if int(file.suffix[1:]) <= LARGEST_SIZE
        for word in re.findall(rb"(?m)^[a-z]{2,}\n", file.read_bytes())
    }
    if not words:
        raise SystemExit(f"no lists in {SCOWL}: run `apt-get install scowl`")
    here = Path(__file__).parent
    (here / "english.txt.gz").write_bytes(gzip.compress(b"".join(sorted(words)), mtime=0))
    (here / "SCOWL-NOTICE.txt").write_bytes(NOTICE.read_bytes())
    print(f"{len(words):,} words")


if __name__ == "__main__":
    main()
