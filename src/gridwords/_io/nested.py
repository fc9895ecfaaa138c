"""Lists written as text: JSON, or Python's form with single quotes."""

import re
from typing import Any

from gridwords._base.errors import InputError

_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""


def unwrapped(text: str) -> str:
    """Text without a Markdown code fence around it, or comments or a name before a nested list."""
    if fenced := re.fullmatch(r"(?s)\s*```\w*\n(.*\n)```\s*", text):
        text = fenced[1]
    comments = re.match(r"(?:\s*(?://|#) .*\n)*(?:\s*\w+ *= *)?", text)
    return text[comments.end() :] if comments and looks_nested(text[comments.end() :]) else text


def looks_nested(text: str) -> bool:
    return bool(re.match(r"""\s*(\[\s*([\["'“‘\]]|\{\s*["']|[\w.-]+\s*,)|\{\s*["'])""", text))


def parse_board(text: str) -> list[Any] | str:
    """A list of rows, by itself or as the `grid` of an object."""
    if not isinstance(grid := parse_json(text), list) and (grid := grid_in(grid)) is None:
        raise InputError("the JSON object has no 'grid'; add one, or give just the array of rows")
    return grid if isinstance(grid, str) else _two_deep(grid)


def parse_words(text: str) -> list[Any]:
    if not isinstance(words := parse_json(text), list):
        raise InputError(
            "this is a JSON object; give an array of words, or of objects with a 'word'"
        )
    is_table = all(isinstance(record, dict) for record in words)
    _two_deep([list(record.values()) for record in words] if is_table else words)
    return words


def grid_in(fields: dict[str, Any]) -> list[Any] | str | None:
    grid = field_of(fields, "grid", "board", "puzzle", "rows")
    return grid if isinstance(grid, list | str) else None


def field_of(fields: dict[str, Any], *names: str) -> Any:
    """The value under the first of some names that an object has, in any case."""
    lowered = {name.lower(): value for name, value in fields.items()}
    return next((lowered[name] for name in names if name in lowered), None)


def parse_json(text: str) -> Any:
    import json

    try:
        try:
            return json.loads(text)
        except json.JSONDecodeError:
            return json.loads(re.sub(rf"{_STRING}|,(?=\s*\])", _as_json, text))
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        raise InputError(
            f"line {error.lineno}, column {error.colno}: the list is malformed ({error.msg}); "
            "check its quotes, commas and brackets"
        ) from None
    except ValueError:  # a number of thousands of digits
        raise InputError("the list holds a number; put each entry in quotes") from None


def _two_deep(items: list[Any]) -> list[Any]:
    inner = (value for item in items if isinstance(item, list) for value in item)
    if dict in map(type, items) or not {list, dict}.isdisjoint(map(type, inner)):
        raise _too_deep()
    return items


def _as_json(match: re.Match[str]) -> str:
    token = match[0]
    if token == ",":
        return " "
    if token[0] == '"':
        return token
    escapes = {"\\'": "'", '"': '\\"'}
    return '"' + re.sub(r'\\.|"', lambda part: escapes.get(part[0], part[0]), token[1:-1]) + '"'


def _too_deep() -> InputError:
    return InputError("the list is nested too deep; give a list of rows, or a list of words")
