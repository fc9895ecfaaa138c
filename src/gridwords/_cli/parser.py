"""Finds the command that the arguments name, and reads its options."""

import argparse
import importlib
import sys
from collections.abc import Iterable, Sequence
from typing import Any, NoReturn

import gridwords
from gridwords._base.errors import InputError
from gridwords._kernels.core.runtime import INSTRUCTION_SET
from gridwords._search.job import check_vector_form

COMMANDS = (
    *("solve", "find", "count", "score", "cover"),
    *("check", "make", "book", "make-board", "random", "optimize", "compile", "bench"),
)
_EXIT_STATUSES = """exit status: 0 done, 1 not found or puzzle faulty,
  2 bad input, 124 timed out, 130 interrupted"""


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # With abbreviations, a new option could break someone's command.
        layout = argparse.RawDescriptionHelpFormatter
        super().__init__(**settings, formatter_class=layout, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        sys.stdout.flush()  # here a closed pipe can still be handled
        super().exit(status, message)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """The options, with the command's function as `run`."""
    check_vector_form()
    if arguments and arguments[0] in COMMANDS:  # only that one is worth the time to import
        return parser_for(arguments[0]).parse_intermixed_args(arguments[1:])
    examples = _examples(f"{name} {_command(name).EXAMPLES[0]}" for name in COMMANDS)
    parser = _Parser(
        prog="gridwords",
        description="Find every dictionary word in a grid of letters.",
        epilog=f"{examples}\n\n{_EXIT_STATUSES}",
    )
    version = f"gridwords {gridwords.__version__} ({INSTRUCTION_SET})"
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        commands.add_parser(name, help=_command(name).HELP)
    parser.parse_args(arguments)
    raise InputError("the command must come first; see 'gridwords --help'")


def parser_for(name: str) -> argparse.ArgumentParser:
    command = _command(name)
    examples = _examples(f"{name} {example}" for example in command.EXAMPLES)
    parser = _Parser(prog=f"gridwords {name}", description=command.HELP, epilog=examples)
    parser.set_defaults(run=command.run)
    command.add_options(parser)
    return parser


def _command(name: str) -> Any:
    return importlib.import_module(f"gridwords._cli.commands.{name.replace('-', '_')}")


def _examples(commands: Iterable[str]) -> str:
    return "\n  gridwords ".join(["examples:", *commands])
