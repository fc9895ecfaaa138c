"""Lists written as text: JSON, or Python's form with single quotes."""

import re
from typing import Any

from gridwords._errors import InputError

_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""


def unwrapped(text: str) -> str:
    """Text without a Markdown code fence around it, or comments above a nested list."""
    if fenced := re.fullmatch(r"(?s)\s*```\w*\n(.*\n)```\s*", text):
        text = fenced[1]
    comments = re.match(r"(?:\s*(?://|#) .*\n)+", text)
    return text[comments.end() :] if comments and looks_nested(text[comments.end() :]) else text


def looks_nested(text: str) -> bool:
    return bool(re.match(r"""\s*(\[\s*([\["'“‘\]]|[\w.-]+\s*,)|\{\s*["'])""", text))


def parse_nested(text: str) -> list[Any]:
    if text.lstrip().startswith("{"):
        raise InputError("this is a JSON object; give just the array")
    items = list(parse_json(text))
    inner = (value for item in items if isinstance(item, list) for value in item)
    if any(isinstance(item, dict) for item in items) or not {list, dict}.isdisjoint(
        map(type, inner)
    ):
        raise _too_deep()
    return items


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
