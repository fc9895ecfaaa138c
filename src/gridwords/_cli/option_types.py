"""Reads the values of options, for argparse."""

import argparse
import re
import sys


def size(text: str) -> tuple[int, int]:
    side = r"\s*0*([1-9][0-9]{0,17})\s*"
    sides = re.fullmatch(f"{side}(?:[xX×,]{side})?", text)
    if not sides:
        raise argparse.ArgumentTypeError(f"{text!r} is no size; write rows and columns as in 4x4")
    return int(sides[1]), int(sides[2] or sides[1])


def column(text: str) -> str | int:
    return int(text) if text.isdecimal() else text


def letter_values(text: str) -> str | dict[str, int]:
    if "=" not in text:
        return text
    values: dict[str, int] = {}
    for pair in re.sub(r"\s*=\s*", "=", text).replace(",", " ").split():
        tile, _, points = pair.rpartition("=")
        if not (tile and points.isdecimal()) or tile in values:
            raise argparse.ArgumentTypeError(f"{pair!r}: name each tile once, as in a=1,qu=8")
        values[tile] = int(points)
    return values


def scoring(text: str) -> str | list[int]:
    if text[:1].isalpha():
        return text
    try:
        return list(map(int, text.replace(",", " ").split()))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is no list of points, as 0,0,1,2 is") from None


def factors(text: str) -> list[float]:
    try:
        return list(map(float, text.replace(",", " ").split()))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is no list of numbers, as 1,1,1.5 is") from None


def count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number, 0 or more")
    return int(text)


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number, 1 or more")
    return int(text)


def count_range(text: str) -> tuple[int, int]:
    if not (
        ends := re.fullmatch(r"\s*([0-9]{1,18})\s*(?:(?:[-–,]|\.\.)\s*([0-9]{1,18})\s*)?", text)
    ):
        raise argparse.ArgumentTypeError(f"{text!r} is no range; write it as in 60-90")
    return int(ends[1]), int(ends[2] or ends[1])


def phrase(text: str) -> tuple[str, str]:
    name, equals, own = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} has no '='; write it as in name=Nombre:")
    return name.strip(), own


def limit(text: str) -> int:
    return min(count(text), sys.maxsize)
