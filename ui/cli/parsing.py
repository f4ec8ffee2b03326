"""Argument parsing shared by the commands."""

import argparse
import importlib
import pkgutil
from types import ModuleType
from typing import Any, NoReturn, TypeAlias

from ui.cli.errors import BadInput

Commands: TypeAlias = "argparse._SubParsersAction[Any]"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see `{self.prog} --help`)")


def register_all(package: ModuleType, commands: Commands) -> None:
    """Let every module of `package` add its sub-command."""
    for found in pkgutil.iter_modules(package.__path__):
        if not found.name.startswith("_"):
            importlib.import_module(f"{package.__name__}.{found.name}").register(commands)


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number up to 65535, or 0 for any free one")
    return int(text)


def positive_number(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
