"""Reads a program's commands and options from its --help, as CLI11 prints that."""

import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

SPECIFICATION = re.compile(
    r"(?:(?P<short>-\w),)?(?P<name>--[a-z-]+|[A-Z]+)"
    r"(?: (?!REQUIRED|Needs:|Excludes:)(?P<value>[A-Z][^\s=]*))?"
    r"(?:(?:=| \[)(?P<default>[^\s\]]+)\]?)?"
    r"(?: \.\.\.)?(?: REQUIRED)?(?P<constraints>(?: (?:Needs|Excludes):(?: --\S+)+)*)"
)
LIST_OF_WORDS = re.compile(r"(?:^|: )((?:[a-z-]+, )*[a-z-]+) or ([a-z-]+)$")


@dataclass
class Argument:
    """An option, or a positional argument such as CODE."""

    name: str
    help: str
    short: str = ""
    # What stands for its value. A flag has none.
    value: str = ""
    choices: list[str] = field(default_factory=list)
    # Sentences on its default, and on what it needs or excludes.
    notes: list[str] = field(default_factory=list)

    @property
    def is_option(self) -> bool:
        return self.name.startswith("-")

    @property
    def takes_file(self) -> bool:
        return (self.value or self.name) in ("FILE", "RECORD")

    @property
    def takes_folder(self) -> bool:
        return self.value == "DIR"


@dataclass
class Command:
    # Like ["ladders", "board", "show"].
    words: list[str]
    summary: str
    usage: str = ""
    # By their headings in the help.
    arguments: dict[str, list[Argument]] = field(default_factory=dict)
    subcommands: list["Command"] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return " ".join(self.words)

    @property
    def options(self) -> list[Argument]:
        return [each for group in self.arguments.values() for each in group if each.is_option]

    @property
    def takes_file(self) -> bool:
        return any(each.takes_file for each in self.arguments.get("Positionals", []))

    def walk(self) -> Iterator["Command"]:
        yield self
        for subcommand in self.subcommands:
            yield from subcommand.walk()


def read_argument(specification: str, help: str) -> Argument:
    parts = SPECIFICATION.fullmatch(specification)
    if not parts:
        raise ValueError(f"Cannot read this line of the help: {specification}")
    argument = Argument(parts["name"], help, parts["short"] or "", parts["value"] or "")
    if members := re.fullmatch(r"\w+:\{(.+)\}", argument.value):
        argument.choices = members[1].split(",")
        argument.value = "|".join(argument.choices)
    elif argument.value and (words := LIST_OF_WORDS.search(help)):
        argument.choices = [*words[1].split(", "), words[2]]
    if argument.value and parts["default"]:
        argument.notes.append(f"The default is {parts['default']}.")
    for verb, others in re.findall(r"(\w+):((?: --\S+)+)", parts["constraints"]):
        argument.notes.append(f"{verb}{others}.")
    return argument


def rows(section: str, column: int) -> Iterator[tuple[str, str]]:
    """Each name and its help, which is on the next line if the name reaches its column."""
    for line, below in re.findall(r"^  (\S.*)(?:\n {3,}(.*))?", section, re.MULTILINE):
        name, help = (line, below) if below else (line[:column - 2], line[column - 2:])
        yield name.strip(), help.strip()


def read_command(program: Path, *words: str) -> Command:
    text = subprocess.check_output([program, *words, "--help"], encoding="utf-8")
    body, _, footer = text.partition("\nExamples:\n")
    head = re.match(r"(.+)\nUsage: (.+)\n", body)
    first_row = re.search(r"^  -h,--help +", body, re.MULTILINE)
    if not head or not first_row:
        raise ValueError(f"Cannot read this help:\n{text}")

    examples, *notes = footer.strip("\n").split("\n\n")
    command = Command([program.name, *words], head[1].rstrip("."), head[2], notes=notes)
    command.examples = [line.removeprefix("  ") for line in examples.splitlines()]
    for heading, section in re.findall(r"^(\w.*):\n((?:  .*\n)+)", body, re.MULTILINE):
        entries = rows(section, len(first_row[0]))
        if heading == "Subcommands":
            command.subcommands = [read_command(program, *words, name) for name, _ in entries]
        else:
            command.arguments[heading] = [read_argument(*entry) for entry in entries]
    return command
