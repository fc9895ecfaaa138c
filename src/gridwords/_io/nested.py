"""Lists written as text: JSON, JSON lines, or an array as a program's code or output has it."""

import re
from typing import Any

from gridwords._base.errors import InputError

_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
_TOKEN = rf"""({_STRING}|[]}}])((?=\s*+["'[{{]))?|{{|,(?=\s*+(?:[]}}]|\Z))"""
_ASSIGNMENT = r"(?:\s*+(?://|#) .*\n)*+(?:\s*+\w[][\w$.:<>* ]*+=\s*+)?"


def unwrapped(text: str) -> str:
    """Text without a Markdown code fence around it, or the code around a nested list."""
    if fenced := re.fullmatch(r"(?s)\s*```\w*\n(.*\n)```\s*", text):
        text = fenced[1]
    rest = re.sub(_ASSIGNMENT, lambda code: "\n" * code[0].count("\n"), text, count=1)
    return rest.rstrip().removesuffix(";") if looks_nested(rest) else text


def looks_nested(text: str) -> bool:
    return bool(re.match(r"""\s*+(\[\s*+([\["'“‘\]]|[\w.-]++\s*+,)|([{[]\s*+)?\{\s*+["'])""", text))


def parse_board(text: str) -> list[Any] | str:
    """A list of rows, by itself or as the `grid` of an object."""
    if not isinstance(grid := parse_json(text), list) and (grid := grid_in(grid)) is None:
        raise InputError("the JSON object has no 'grid'; add one, or give just the array of rows")
    return grid if isinstance(grid, str) else two_deep(grid)


def grid_in(fields: dict[str, Any]) -> list[Any] | str | None:
    grid = field_of(fields, "grid", "board", "puzzle", "rows")
    return grid if isinstance(grid, list | str) else None


def field_of(fields: dict[str, Any], *names: str) -> Any:
    """The value under the first of some names that an object has, in any case."""
    lowered = {name.lower(): value for name, value in fields.items()}
    return next((lowered[name] for name in names if name in lowered), None)


def parse_json(text: str) -> Any:
    """Several values in a row make a list."""
    import json

    try:
        try:
            return json.loads(text)
        except json.JSONDecodeError:
            values = json.loads(f"[{_as_json(text)}]")
            return values[0] if len(values) == 1 else values
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        raise InputError(
            f"line {error.lineno}: the list is malformed ({error.msg}); "
            "check its quotes, commas and brackets"
        ) from None
    except ValueError:  # a number of thousands of digits
        raise InputError("the list holds a number; put each entry in quotes") from None


def two_deep(items: list[Any]) -> list[Any]:
    inner = (value for item in items if isinstance(item, list) for value in item)
    if dict in map(type, items) or not {list, dict}.isdisjoint(map(type, inner)):
        raise _too_deep()
    return items


def _as_json(code: str) -> str:
    """With double quotes, commas just between values, and brackets for the braces of an array."""
    replacements = {",": " ", "\\'": "'", '"': '\\"'}
    if ":" not in re.sub(_STRING, "", code):
        replacements |= {"{": "[", "}": "]"}

    def replaced(match: re.Match[str]) -> str:
        return replacements.get(match[0], match[0])

    def mended(token: re.Match[str]) -> str:
        text = replaced(token)
        if text[0] == "'":
            text = '"' + re.sub(r'\\.|"', replaced, text[1:-1]) + '"'
        return text + "," * (token[2] is not None)

    return re.sub(_TOKEN, mended, code)


def _too_deep() -> InputError:
    return InputError("the list is nested too deep; give a list of rows, or a list of words")
