"""The times of races: as a table that grows, as records, and as a plot."""

import csv
import json
from collections.abc import Sequence
from typing import Any, BinaryIO, TextIO

from gridwords._base.text import inert_cell, printable
from gridwords._cli.bench.race import TIMED_OUT, Race

_HEADINGS = "words", "solver, ms", "gridwords, ms", "times faster"


class Table:
    """Its widths are set at the start, so that each row can be written as it is measured."""

    def __init__(self, cases: Sequence[str], solvers: Sequence[str]) -> None:
        self._widths = [
            max(len(printable(text)) for text in [heading, *texts])
            for heading, texts in (("case", cases), ("solver", solvers))
        ]
        self.heading = self._line("case", "solver", *_HEADINGS)

    def row(self, race: Race) -> str:
        slow, fast = race.rival_seconds, race.gridwords_seconds
        return self._line(
            race.case.name,
            race.rival.label,
            "" if race.words is None else f"{race.words:,}",
            _milliseconds(slow) or race.outcome,
            _milliseconds(fast) or TIMED_OUT,
            f"{slow / fast:,.{1 if slow > fast else 2}f}" if slow and fast else "",
        )

    def _line(self, case: str, solver: str, *figures: str) -> str:
        cells = [printable(case).ljust(self._widths[0]), printable(solver).ljust(self._widths[1])]
        cells += [text.rjust(max(len(h), 7)) for text, h in zip(figures, _HEADINGS, strict=True)]
        return "  ".join(cells).rstrip() + "\n"


def _milliseconds(seconds: float | None) -> str:
    return "" if seconds is None else f"{1000 * seconds:,.{3 if seconds < 0.01 else 1}f}"


def write_records(out: TextIO, form: str, races: list[Race], settings: dict[str, Any]) -> None:
    """As `json` or `csv`. Each record also has the settings of the whole command."""
    records = [
        {
            "case": race.case.name,
            "solver": race.rival.label,
            "rows": len(race.case.rows),
            "columns": len(race.case.rows[0]),
            "words": race.words,
            "python_seconds": race.rival_seconds,
            "gridwords_seconds": race.gridwords_seconds,
            **settings,
        }
        for race in races
    ]
    if form == "json":
        print(json.dumps(records, indent=2), file=out)
        return
    rows = [[inert_cell(v) if isinstance(v, str) else v for v in one.values()] for one in records]
    csv.writer(out, lineterminator="\n").writerows([records[0], *rows])


def write_plot(file: BinaryIO, kind: str, races: list[Race]) -> None:
    from gridwords._render.time_plots import Time, write_times

    cases = {race.case.name: race.case for race in races}
    times = {label: list[Time]() for label in [*(r.rival.label for r in races), "gridwords"]}
    for name, case in cases.items():
        own = [race for race in races if race.case.name == name]
        cells = len(case.rows) * len(case.rows[0]) if case.is_random else None
        for race in own:
            times[race.rival.label].append(Time(name, cells, race.rival_seconds, race.outcome))
        best = min((r.gridwords_seconds for r in own if r.gridwords_seconds), default=None)
        times["gridwords"].append(Time(name, cells, best, TIMED_OUT))
    write_times(file, kind, times)
