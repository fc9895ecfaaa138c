"""Prints a benchmark's tables and, with --save, puts them in the docs."""

import argparse
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGES = ROOT / "README.md", ROOT / "docs" / "performance.md"


def options_parser(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--save", action="store_true", help="rewrite its tables in the docs")
    return parser


def rounded(number):
    """Three significant digits, without an exponent."""
    return f"{float(f'{number:.3g}'):,.8f}".rstrip("0").rstrip(".")


def table(header, rows):
    lines = [header, ["---", *["---:"] * (len(header) - 1)], *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def publish(options, **blocks):
    """Each block replaces what stands between its marks."""
    print("\n\n".join(f"{name}:\n{text}" for name, text in blocks.items()))
    for page in PAGES if options.save else ():
        text = re.sub(
            r"(?s)(<!-- generated: (\w+) -->\n)(.*?)(\n<!-- end -->)",
            lambda block: block[1] + blocks.get(block[2], block[3]) + block[4],
            page.read_text("utf-8"),
        )
        page.write_text(text, "utf-8")
