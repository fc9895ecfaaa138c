"""`gridwords bench`."""

import contextlib
import importlib
import itertools
from argparse import ArgumentParser, Namespace

import gridwords
from gridwords._base.cores import usable_cores
from gridwords._base.errors import InputError, quote
from gridwords._cli import option_types as kinds, options as shared
from gridwords._cli.bench.advice import advice
from gridwords._cli.bench.cases import ALL_HARD_CASES, Cases
from gridwords._cli.bench.race import FAILED, WRONG, Race, race
from gridwords._cli.bench.reports import Table, write_plot, write_records
from gridwords._cli.bench.rivals import PLAIN_SOLVER, Rival, rival_named
from gridwords._cli.streams import format_for, results_to, tell
from gridwords._io.replacing import ending_of, replacing

HELP = "race gridwords against pure Python, or against solvers of your own"
EXAMPLES = [
    "4x4 50x50",
    "leetcode --against mine.py",
    "4x4 12x12 board.txt --rules snake --against mine.py -o times.csv --plot times.png",
]
_SIZES, _RIVAL_SIZES = ["4x4", "50x50", "250x250"], ["4x4", "5x9", "12x12"]
_SECONDS, _RIVAL_SECONDS = 600, 10
_STATUSES = {WRONG: 1, FAILED: 2}


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "cases",
        metavar="CASE",
        nargs="*",
        help=f"a random board's size; a board's file; or {ALL_HARD_CASES}, for hard cases "
        f"(default: {' '.join(_SIZES)}; with --against, {' '.join(_RIVAL_SIZES)})",
    )
    add(
        "--rules",
        choices=shared.PLAIN_GAMES,
        help=f"the game; snake is LeetCode's (default: boggle; with {ALL_HARD_CASES}, snake)",
    )
    add(
        "--against",
        action="append",
        default=[],
        metavar="FILE.py",
        help="race its Solution().findWords(board, words) or Solution().exist(board, word); "
        "with FILE.py:NAME, that function. It may be repeated",
    )
    add(
        "--timeout",
        type=float,
        metavar="SECONDS",
        help="the limit for each solver on each case "
        f"(default: {_SECONDS}; with --against or {ALL_HARD_CASES}, {_RIVAL_SECONDS})",
    )
    add("--seed", type=kinds.count, default=1, metavar="N", help="choose other boards (default: 1)")
    add("--workers", type=kinds.positive, metavar="N", help="gridwords' threads (default: all)")
    shared.add_format_and_output(parser, ["table", "csv", "json"])
    add("--plot", metavar="FILE", help="also draw the times, as .png or .svg")
    add("--words", **shared.FILES, help="use this word list, not the bundled English one")
    shared.add_list_options(add)


def run(options: Namespace) -> int:
    options.deadline.lift()  # here --timeout is not for the whole command
    form = format_for(options, ["table", "csv", "json"])
    if options.plot is not None:
        if ending_of(options.plot) not in ("png", "svg"):
            raise InputError(f"--plot draws .png or .svg, and {quote(options.plot)} is neither")
        importlib.import_module("gridwords._render.plotting")  # so that no race is run in vain
    rivals = list(map(rival_named, dict.fromkeys(options.against))) or [PLAIN_SOLVER]
    names = dict.fromkeys(options.cases or (_RIVAL_SIZES if options.against else _SIZES))
    has_hard_cases = any(name.partition(":")[0] == ALL_HARD_CASES for name in names)
    is_like_leetcode = has_hard_cases or bool(options.against)
    game = options.rules or ("snake" if has_hard_cases else "boggle")
    if options.timeout is None:
        options.timeout = _RIVAL_SECONDS if is_like_leetcode else _SECONDS
    maker = Cases(options, game, has_trie=not is_like_leetcode)
    cases = list({case.name: case for name in names for case in maker.named(name)}.values())
    table = Table([case.name for case in cases], [rival.label for rival in rivals])
    races, interruption = list[Race](), None
    with contextlib.ExitStack() as files:
        out = files.enter_context(results_to(options.output))
        plot = options.plot and files.enter_context(replacing(options.plot))
        try:
            for case, rival in itertools.product(cases, rivals):
                races.append(race(case, rival, options.workers, options.timeout))
                text = table.heading * (len(races) == 1) + table.row(races[-1])
                if form == "table":
                    print(text, end="", file=out, flush=True)
                elif options.output not in (None, "-"):
                    with results_to(None) as screen:
                        screen.write(text)
        except KeyboardInterrupt as error:
            if not races:
                raise
            interruption = error
        workers, version = options.workers or usable_cores(), gridwords.__version__
        settings = {"rules": game, "seed": options.seed, "workers": workers, "version": version}
        if form != "table":
            write_records(out, form, races, settings)
        if plot:
            write_plot(plot, ending_of(options.plot), races)
    _conclude(races, options.timeout)
    if interruption:
        raise interruption
    return max((_STATUSES.get(result.outcome, 0) for result in races), default=0)


def _conclude(races: list[Race], limit: float) -> None:
    """Only the first of each kind of a rival's faults is explained."""
    faults = dict[tuple[Rival, str], Race]()
    for result in races:
        if result.rival_seconds is None:
            faults.setdefault((result.rival, result.outcome), result)
    for result in faults.values():
        for line in ["", *advice(result, limit)]:
            tell(line)
    if races and not faults:
        tell("All solvers found the same words.")
    for name in dict.fromkeys(result.case.name for result in races if result.words == 0):
        tell(f"warning: {name} holds none of the words, so it says little about a solver")
